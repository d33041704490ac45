#pragma once

#include <array>
#include <utility>

#include "graph/marked_graph.hpp"
#include "snortlab/board.hpp"

namespace snortlab::graph {

/// The mark that each list of the public interface stands for.
inline constexpr std::array<std::pair<std::vector<std::string> Marks::*, Mark>, 5> mark_lists{{
    {&Marks::left, left_stone},
    {&Marks::right, right_stone},
    {&Marks::tint_left, left_tint},
    {&Marks::tint_right, right_tint},
    {&Marks::remove, removed},
}};

}  // namespace snortlab::graph
