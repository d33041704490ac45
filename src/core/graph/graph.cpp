#include "graph/graph.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "base/text.hpp"
#include "snortlab/errors.hpp"

namespace snortlab::graph {
namespace {

/// Touching fresh memory for the first time is slow enough to need the budget's eye.
std::vector<std::uint32_t> zeros(std::size_t count, base::Budget& budget) {
  constexpr std::size_t batch = 1 << 20;
  std::vector<std::uint32_t> result;
  result.reserve(count);
  for (; count - result.size() > batch; budget.check()) result.resize(result.size() + batch);
  result.resize(count);
  return result;
}

}  // namespace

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

void require_room(const base::Budget& budget, std::int64_t vertices, std::int64_t edges) {
  require_size(vertices, edges);
  // A small board fits in what the process takes anyway.
  constexpr std::size_t negligible = 1 << 20;
  if (const auto needed = bytes_for(vertices, edges);
      needed > std::max(budget.memory_left(), negligible))
    throw LimitReached(fmt::format("the board alone needs {}, more than the memory limit leaves",
                                   base::memory_text(needed)));
}

std::string to_string(Point point) { return fmt::format("({},{})", point.i, point.j); }

Graph::Graph(std::vector<std::string> names, std::span<const Edge> edges, base::Budget& budget) {
  require_size(std::ssize(names), std::ssize(edges));
  data_->names = std::move(names);
  auto& starts = data_->starts = zeros(size() + 1, budget);
  for (const auto& [u, v] : edges) {
    budget.step();
    if (std::max(u, v) >= size())
      throw InputError(fmt::format("an edge names vertex number {}, but the board has {}",
                                   std::max(u, v), base::counted(size(), "vertex", "vertices")));
    if (u == v)
      throw InputError(fmt::format("vertex {} has a loop, and Snort is played on simple graphs",
                                   base::quote(name(u))));
    ++starts[u];
    ++starts[v];
  }
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  auto& all = data_->neighbours = zeros(2 * edges.size(), budget);
  for (const auto& [u, v] : edges) {
    budget.step();
    all[--starts[u]] = v;
    all[--starts[v]] = u;
  }

  std::uint32_t kept = 0;
  for (Vertex v = 0; v < size(); ++v) {
    const auto list = std::span(all).subspan(starts[v], starts[v + 1] - starts[v]);
    budget.step(1 + list.size());
    // The lists were filled from their ends, and often come in order.
    std::ranges::reverse(list);
    if (!std::ranges::is_sorted(list)) std::ranges::sort(list);
    starts[v] = kept;
    for (const Vertex u : list)
      if (kept == starts[v] || all[kept - 1] != u) all[kept++] = u;
  }
  starts.back() = kept;
  all.resize(kept);
}

Graph Graph::numbered(std::size_t count, std::span<const Edge> edges, int first,
                      base::Budget& budget) {
  require_size(static_cast<std::int64_t>(count));
  std::vector<std::string> names;
  names.reserve(count);
  for (std::size_t v = 0; v < count; ++v, budget.step()) names.push_back(std::to_string(v + first));
  return {std::move(names), edges, budget};
}

std::size_t Graph::bytes() const {
  return bytes_for(size(), static_cast<std::int64_t>(edge_count()));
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

std::vector<std::string> Graph::names_of(std::span<const Vertex> vertices) const {
  std::vector<std::string> names;
  names.reserve(vertices.size());
  for (const Vertex v : vertices) names.push_back(name(v));
  return names;
}

void Graph::place(Lattice lattice, std::vector<Point> points, std::vector<Summand> summands) {
  own_data().lattice = lattice;
  data_->summands = std::move(summands);
  data_->points = std::move(points);
}

void Graph::add_alias(std::string alias, Vertex v) {
  own_data().aliases.emplace_back(std::move(alias), v);
}

Graph::Data& Graph::own_data() {
  if (data_.use_count() > 1) data_ = std::make_shared<Data>(*data_);
  return *data_;
}

std::vector<Vertex> explore(const Graph& graph, Vertex start, std::vector<int>& distances) {
  std::vector<Vertex> order{start};
  distances[start] = 0;
  for (std::size_t k = 0; k < order.size(); ++k) {
    const Vertex v = order[k];
    for (const Vertex next : graph.neighbours(v)) {
      if (distances[next] != unreached) continue;
      distances[next] = distances[v] + 1;
      order.push_back(next);
    }
  }
  return order;
}

}  // namespace snortlab::graph
