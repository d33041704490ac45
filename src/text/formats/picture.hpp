#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

#include "graph/lattice.hpp"
#include "graph/marked_graph.hpp"

// What the reader and the writer of pictures agree on.
namespace snortlab::formats {

/// Their names are the words that may stand on a picture's first line.
inline constexpr std::array picture_lattices{graph::tri, graph::grid, graph::king};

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

// A comment that says which way up the rows are. Drawings have row 1 at the top.
inline constexpr std::string_view rows_upwards = "# row 1 at the bottom";
inline constexpr std::string_view rows_downwards = "# row 1 at the top";

inline constexpr std::string_view picture_holes = "-_#xX";

}  // namespace snortlab::formats
