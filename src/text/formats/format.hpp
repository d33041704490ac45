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

constexpr bool is_picture(Format format) {
  return format == Format::picture || format == Format::tri_picture ||
         format == Format::grid_picture;
}

std::string_view name_of(Format format);
std::vector<std::string> format_names();

/// By its name or a usual ending, in any letter case. Throws InputError with the nearest names.
Format format_named(std::string_view name);

/// The format that a file's ending stands for, not counting a last ".gz".
std::optional<Format> format_by_ending(std::string_view path);

/// The comment that is written above a list or a matrix, and names its format.
std::string_view own_comment(Format format);
std::optional<Format> format_by_comment(std::string_view line);

/// How firmly a file's format is named. Each step settles more doubts about its rows.
enum class Naming : std::uint8_t { none, ending, option, comment };

}  // namespace snortlab::formats
