#include "explorer/typed_family.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "explorer/setups.hpp"
#include "graph/mark_kinds.hpp"

namespace snortlab::explorer {
namespace {

constexpr std::string_view before_an_option = " --";

std::string unquoted(std::string_view text) {
  text = base::trim(text);
  const bool is_quoted =
      text.size() >= 2 && text.front() == text.back() && (text[0] == '"' || text[0] == '\'');
  return std::string(is_quoted ? text.substr(1, text.size() - 2) : text);
}

void read_option(std::string_view option, TypedFamily& family) {
  const std::string_view name = option.substr(0, option.find_first_of(" ="));
  const std::string value = unquoted(option.substr(std::min(name.size() + 1, option.size())));
  std::string key(name);
  std::ranges::replace(key, '-', '_');
  const auto mark = std::ranges::find(graph::mark_kinds, key, &graph::MarkKind::key);
  if (mark != graph::mark_kinds.end())
    (family.options.marks.*mark->list).push_back(value);
  else if (name == "add" || name == "leaf")
    (name == "add" ? family.points : family.stems).push_back(value);
  else if (name == "first-move")
    family.options.first_move = value;
  else
    throw InputError(
        fmt::format("the page takes --add, --leaf, --remove, --left, --right, --tint-left, "
                    "--tint-right and --first-move, but not {}",
                    base::quote("--" + std::string(name))));
  if (value.empty()) throw InputError(fmt::format("--{} needs a place, such as 1,2", name));
}

}  // namespace

TypedFamily::TypedFamily(std::string_view typed) {
  std::size_t end = typed.find(before_an_option);
  board = syntax_of(unquoted(typed.substr(0, end)));
  while (end != std::string_view::npos) {
    typed.remove_prefix(end + before_an_option.size());
    end = typed.find(before_an_option);
    read_option(typed.substr(0, end), *this);
  }
}

}  // namespace snortlab::explorer
