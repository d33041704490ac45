#include <algorithm>

#include "base/text.hpp"
#include "formats/document.hpp"
#include "formats/readers.hpp"

namespace snortlab::formats {
namespace {

constexpr auto none = std::string_view::npos;

std::string_view after_comments(std::string_view text) {
  for (text = base::trim(text); !text.empty();) {
    const std::size_t end = dot_comment_end(text, 0);
    if (end == 0) break;
    text = base::trim(text.substr(std::min(end, text.size())));
  }
  return text;
}

bool looks_like_dot(std::string_view text) {
  text = after_comments(text);
  const auto take = [&](std::string_view keyword) {
    if (base::lower(text.substr(0, keyword.size())) != keyword) return false;
    text = after_comments(text.substr(keyword.size()));
    return true;
  };
  take("strict");
  if (!take("graph") && !take("digraph")) return false;
  // The graph's name may follow.
  const std::size_t name_end =
      text.starts_with('"') ? text.find('"', 1) + 1 : text.find_first_of(" \t\n{");
  return after_comments(text.substr(std::min(name_end, text.size()))).starts_with('{');
}

}  // namespace

std::size_t dot_comment_end(std::string_view text, std::size_t at) {
  const std::string_view rest = text.substr(at);
  if (rest.starts_with('#') || rest.starts_with("//"))
    return std::min(text.find('\n', at), text.size());
  if (!rest.starts_with("/*")) return at;
  const std::size_t end = text.find("*/", at + 2);
  return end == none ? none : end + 2;
}

std::optional<Format> format_by_signature(std::string_view text, base::Budget& budget) {
  text = base::trim(text);
  if (const auto format = format_by_comment(text.substr(0, text.find('\n')))) return format;
  if (looks_like_dot(text)) return Format::dot;
  if (text.starts_with("<?xml") || text.starts_with("<!") ||
      (text.starts_with('<') && text.find("graphml") != none))
    return Format::graphml;
  const std::string_view inner = text.starts_with('[') ? base::trim(text.substr(1)) : text;
  // As Python prints a list of edges.
  if (text.starts_with('[') ? inner.starts_with('(') : text.starts_with("{(")) return Format::pairs;
  if (inner.starts_with('{') && (text.find(':') != none || inner == "{}")) return Format::json;
  if (looks_like_picture(text, budget)) return Format::picture;
  return std::nullopt;
}

}  // namespace snortlab::formats
