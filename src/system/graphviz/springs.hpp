#pragma once

#include <utility>
#include <vector>

#include "base/budget.hpp"
#include "graph/graph.hpp"

namespace snortlab::graphviz {

/// Places a connected graph, as api::System describes it.
std::vector<std::pair<double, double>> springs(const graph::Graph& graph, int attempt,
                                               base::Budget& budget);

}  // namespace snortlab::graphviz
