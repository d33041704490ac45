#pragma once

#include <string>
#include <vector>

#include "graph/marked_graph.hpp"

// Boards grow where the lattice says what a new point's edges are: on pieces of the triangular
// lattice, and of the square grid.
namespace snortlab::explorer {

/// The empty lattice points next to the board. None if it cannot grow.
std::vector<graph::Point> vacant_points(const graph::MarkedGraph& board);

/// The board with those of the points, each written "(i,j)", that it lacks. Throws InputError.
graph::MarkedGraph with_points(const graph::MarkedGraph& board,
                               const std::vector<std::string>& points);

}  // namespace snortlab::explorer
