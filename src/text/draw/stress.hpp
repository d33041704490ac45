#pragma once

#include <vector>

#include "draw/scene.hpp"
#include "graph/graph.hpp"

namespace snortlab::draw {

/// Places at which distances on the page come near to those in the graph. Each `attempt` starts
/// differently, and always gives the same. Takes time quadratic in the vertices.
std::vector<Spot> least_stress(const graph::Graph& connected, int attempt, base::Budget& budget);

}  // namespace snortlab::draw
