#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>

#include "graph/marked_graph.hpp"

// What the reader and the writer of pictures agree on.
namespace snortlab::formats {

/// The word on a picture's first line, and the steps along which its points are joined.
struct PictureLattice {
  std::string_view name;
  graph::Lattice lattice;
  std::size_t step_count;

  [[nodiscard]] std::span<const graph::Point> steps() const {
    static constexpr std::array<graph::Point, 4> all{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};
    return std::span(all).first(step_count);
  }
};

inline constexpr std::array<PictureLattice, 3> picture_lattices{{
    {"tri", graph::Lattice::triangular, 3},
    {"grid", graph::Lattice::square, 2},
    {"king", graph::Lattice::square, 4},
}};

/// Where a mark has several symbols, the first is the one that is written.
inline constexpr std::array<std::pair<char, std::uint8_t>, 8> picture_symbols{{
    {'.', 0},
    {'L', graph::left_stone},
    {'R', graph::right_stone},
    {'l', graph::left_tint},
    {'r', graph::right_tint},
    {'!', graph::left_tint | graph::right_tint},
    {'o', 0},
    {'O', 0},
}};

inline constexpr std::string_view picture_holes = "-_#xX";

}  // namespace snortlab::formats
