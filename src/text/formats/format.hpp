#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace snortlab::formats {

enum class Format : std::uint8_t {
  graph6,
  sparse6,
  edges,
  csv,
  counted_edges,
  adjlist,
  matrix,
  dimacs,
  dot,
  graphml,
  json,
  picture,
  tri_picture,
  grid_picture,
  pairs,
};

constexpr bool has_one_graph_a_line(Format format) {
  return format == Format::graph6 || format == Format::sparse6;
}

std::string_view name_of(Format format);
std::vector<std::string> format_names();

/// By its name or a usual ending, in any letter case. Throws InputError with the nearest names.
Format format_named(std::string_view name);

/// What follows the last dot, in lower case, not counting a last ".gz".
std::string ending_of(std::string_view path);
/// The format that a file's ending stands for.
std::optional<Format> format_by_ending(std::string_view path);

}  // namespace snortlab::formats
