#include "query/invariants.hpp"

#include <algorithm>
#include <vector>

namespace snortlab::query {
namespace {

using graph::unreached;
using graph::Vertex;

/// The length of a closed walk through the start and `v` that holds a cycle, or 0. From a start on
/// a shortest cycle, the vertex opposite gives that cycle.
int cycle_through(const graph::Graph& graph, Vertex v, const std::vector<int>& depth) {
  const auto neighbours_at = [&](int level) {
    return std::ranges::count_if(graph.neighbours(v), [&](Vertex u) { return depth[u] == level; });
  };
  if (neighbours_at(depth[v] - 1) > 1) return 2 * depth[v];
  return neighbours_at(depth[v]) > 0 ? 2 * depth[v] + 1 : 0;
}

}  // namespace

Connectivity connectivity_of(const graph::Graph& graph) {
  Connectivity result;
  std::vector<int> depth(graph.size(), unreached);
  for (Vertex v = 0; v < graph.size(); ++v) {
    if (depth[v] == unreached) {
      explore(graph, v, depth);
      ++result.components;
    }
    for (const Vertex u : graph.neighbours(v))
      if (depth[u] == depth[v]) result.bipartite = false;
  }
  return result;
}

Distances distances_of(const graph::Graph& graph, base::Budget& budget) {
  Distances result;
  bool connected = graph.size() > 0;
  std::vector<int> depth(graph.size(), unreached);
  for (Vertex start = 0; start < graph.size(); ++start) {
    const std::vector<Vertex> order = explore(graph, start, depth);
    budget.step(order.size());
    connected = connected && order.size() == graph.size();
    result.diameter = std::max<std::int64_t>(result.diameter, depth[order.back()]);
    for (const Vertex v : order)
      if (const int length = cycle_through(graph, v, depth);
          length > 0 && (result.girth == 0 || length < result.girth))
        result.girth = length;
    for (const Vertex v : order) depth[v] = unreached;
  }
  if (!connected) result.diameter = -1;
  return result;
}

}  // namespace snortlab::query
