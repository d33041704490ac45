#pragma once

#include "graph/kinds.hpp"

namespace snortlab::graph {

/// What a family's builder is given. The sizes are within the family's range.
struct Order {
  std::vector<std::int64_t> sizes;
  std::span<const EndVertex> ends;
  Moves moves;
  base::Budget& budget;
};

// Lattice points, numbered column by column: the rectangle first and then its end vertices.
Graph build_rectangle(const Order& order);
/// With one size it is the whole triangle.
Graph build_trapezoid(const Order& order);
Graph build_hexagon(const Order& order);

// Boards without coordinates.
Graph build_path(const Order& order);
Graph build_cycle(const Order& order);
Graph build_complete(const Order& order);
Graph build_bipartite(const Order& order);
Graph build_petersen(const Order& order);
Graph build_star(const Order& order);
Graph build_wheel(const Order& order);
Graph build_hypercube(const Order& order);
Graph build_caterpillar(const Order& order);
Graph build_apollonian(const Order& order);

}  // namespace snortlab::graph
