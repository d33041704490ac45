#include "graph/graph.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "base/text.hpp"
#include "snortlab/errors.hpp"

namespace snortlab::graph {

void require_size(std::int64_t vertices, std::int64_t edges) {
  if (vertices > max_vertices)
    throw InputError(fmt::format("the board is too large: the limit is {} vertices",
                                 base::with_commas(max_vertices)));
  if (edges > max_edges)
    throw InputError(
        fmt::format("the board is too large: the limit is {} edges", base::with_commas(max_edges)));
}

std::size_t bytes_for(std::int64_t vertices, std::int64_t edges) {
  return static_cast<std::size_t>(64 * vertices + 16 * edges);
}

std::string to_string(Point point) { return fmt::format("({},{})", point.i, point.j); }

Graph::Graph(std::vector<std::string> names, std::span<const Edge> edges)
    : names_(std::move(names)) {
  require_size(std::ssize(names_), std::ssize(edges));
  starts_.assign(names_.size() + 1, 0);
  for (const auto& [u, v] : edges) {
    if (std::max(u, v) >= size())
      throw InputError(fmt::format("an edge names vertex number {}, but the board has {}",
                                   std::max(u, v), base::counted(size(), "vertex", "vertices")));
    if (u == v)
      throw InputError(fmt::format("vertex {} has a loop, and Snort is played on simple graphs",
                                   base::quote(names_[u])));
    ++starts_[u];
    ++starts_[v];
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  neighbours_.resize(2 * edges.size());
  for (const auto& [u, v] : edges) {
    neighbours_[--starts_[u]] = v;
    neighbours_[--starts_[v]] = u;
  }

  std::uint32_t kept = 0;
  for (Vertex v = 0; v < size(); ++v) {
    const auto list = std::span(neighbours_).subspan(starts_[v], starts_[v + 1] - starts_[v]);
    std::ranges::sort(list);
    starts_[v] = kept;
    for (const Vertex u : list)
      if (kept == starts_[v] || neighbours_[kept - 1] != u) neighbours_[kept++] = u;
  }
  starts_.back() = kept;
  neighbours_.resize(kept);
}

Graph Graph::numbered(std::size_t count, std::span<const Edge> edges, int first) {
  require_size(static_cast<std::int64_t>(count));
  std::vector<std::string> names(count);
  for (std::size_t v = 0; v < count; ++v) names[v] = std::to_string(v + first);
  return {std::move(names), edges};
}

bool Graph::adjacent(Vertex u, Vertex v) const {
  return std::ranges::binary_search(neighbours(u), v);
}

std::vector<Edge> Graph::edges() const {
  std::vector<Edge> result;
  result.reserve(edge_count());
  for (Vertex u = 0; u < size(); ++u)
    for (const Vertex v : neighbours(u))
      if (u < v) result.emplace_back(u, v);
  return result;
}

void Graph::place(Lattice lattice, std::vector<Point> points) {
  lattice_ = lattice;
  points_ = std::move(points);
}

}  // namespace snortlab::graph
