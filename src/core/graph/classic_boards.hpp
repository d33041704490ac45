#pragma once

#include "graph/families.hpp"

// Boards without coordinates.
namespace snortlab::graph {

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
