#pragma once

#include <utility>
#include <vector>

#include "graph/graph.hpp"

namespace snortlab::draw {

/// Springs for a host that has none: distances on the page come near to those in the graph. Takes
/// time and memory quadratic in the number of vertices.
std::vector<std::pair<double, double>> least_stress(const graph::Graph& connected, int attempt,
                                                    base::Budget& budget);

}  // namespace snortlab::draw
