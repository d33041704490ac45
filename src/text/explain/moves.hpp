#pragma once
// Which of his moves need a row of a diagram.

#include "explain/argument.hpp"

namespace snortlab::explain {

/// His moves that no other dominates, each with its place, in the order of the board. One is like
/// an earlier one if a symmetry of the position, with one of these `turns`, says so.
std::vector<std::pair<Line, int>> lines_of(const Rules& rules,
                                           std::span<const graph::Isometry> turns,
                                           const Position& position, base::Budget& budget);

}  // namespace snortlab::explain
