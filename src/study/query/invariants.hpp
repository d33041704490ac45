#pragma once

#include <cstdint>

#include "base/budget.hpp"
#include "graph/graph.hpp"

namespace snortlab::query {

struct Connectivity {
  std::int64_t components = 0;
  bool bipartite = true;
};

/// In linear time.
Connectivity connectivity_of(const graph::Graph& graph);

/// With nauty's conventions for graphs that have none.
struct Distances {
  std::int64_t girth = 0;
  std::int64_t diameter = 0;
};

/// Searches from every vertex.
Distances distances_of(const graph::Graph& graph, base::Budget& budget);

}  // namespace snortlab::query
