#include "formats/format.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "snortlab/errors.hpp"

namespace snortlab::formats {
namespace {

struct Names {
  std::string_view name;
  std::string_view endings;
  std::string_view comment = {};
};

/// In the order of Format.
constexpr std::array<Names, 15> names{{
    {"graph6", "g6 graph6"},
    {"sparse6", "s6 sparse6"},
    {"edges", "edges edgelist el", "# source target"},
    {"csv", "csv"},
    {"counted-edges", "", "# counted edges"},
    {"adjlist", "adjlist", "# adjacency lists"},
    {"matrix", "matrix mat", "# adjacency matrix"},
    {"dimacs", "dimacs col clq"},
    {"dot", "dot gv"},
    {"graphml", "graphml"},
    {"json", "json"},
    {"picture", "picture"},
    {"tri-picture", ""},
    {"grid-picture", ""},
    {"pairs", "", "# pairs of names"},
}};

std::optional<Format> with_ending(std::string_view ending) {
  for (std::size_t k = 0; k < names.size(); ++k)
    if (std::ranges::count(base::words(names[k].endings), ending) > 0)
      return static_cast<Format>(k);
  return std::nullopt;
}

}  // namespace

std::string_view name_of(Format format) { return names[static_cast<int>(format)].name; }
std::string_view own_comment(Format format) { return names[static_cast<int>(format)].comment; }

std::optional<Format> format_by_comment(std::string_view line) {
  const auto found = std::ranges::find(names, base::lower(base::trim(line)), &Names::comment);
  if (found == names.end() || found->comment.empty()) return std::nullopt;
  return static_cast<Format>(found - names.begin());
}

std::vector<std::string> format_names() {
  std::vector<std::string> all(names.size());
  std::ranges::transform(names, all.begin(), &Names::name);
  return all;
}

Format format_named(std::string_view name) {
  const std::string wanted = base::lower(name);
  if (const auto found = std::ranges::find(names, wanted, &Names::name); found != names.end())
    return static_cast<Format>(found - names.begin());
  if (const auto format = with_ending(wanted)) return *format;
  throw InputError(fmt::format("unknown format {}; nearest names: {}", base::quote(name),
                               base::nearest(name, format_names())));
}

std::optional<Format> format_by_ending(std::string_view path) {
  std::string name = base::lower(path);
  if (name.ends_with(".gz")) name.resize(name.size() - 3);
  const std::size_t dot = name.rfind('.');
  return dot == std::string::npos ? std::nullopt : with_ending(name.substr(dot + 1));
}

}  // namespace snortlab::formats
