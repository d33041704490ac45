#include "graph/marked_graph.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "snortlab/errors.hpp"

namespace snortlab::graph {
namespace {

void place_side_by_side(Graph& whole, std::span<const MarkedGraph* const> parts,
                        base::Budget& budget) {
  // A lone vertex is a point of any lattice.
  const auto is_lone = [](const MarkedGraph* part) {
    return part->graph.size() == 1 && part->graph.points().empty();
  };
  const auto first_placed = std::ranges::find_if_not(parts, is_lone);
  const Lattice lattice =
      first_placed == parts.end() ? Lattice::none : (*first_placed)->graph.lattice();
  const auto on_lattice = [&](const MarkedGraph* part) {
    return is_lone(part) || (part->graph.lattice() == lattice && part->graph.size() > 0);
  };
  if (lattice == Lattice::none || !std::ranges::all_of(parts, on_lattice)) return;
  const std::vector<Point> lone{{1, 1}};
  std::vector<Point> points;
  points.reserve(whole.size());
  std::vector<Graph::Summand> summands;
  int free_column = 1;
  for (int number = 1; const MarkedGraph* part : parts) {
    budget.step(part->graph.size());
    const std::vector<Point>& own = is_lone(part) ? lone : part->graph.points();
    const auto [first, last] = std::ranges::minmax(own);
    const int moved = free_column - first.i;
    const std::vector<Graph::Summand>& inner = part->graph.summands();
    for (const Graph::Summand& one : inner.empty() ? std::vector<Graph::Summand>(1) : inner)
      summands.push_back({static_cast<Vertex>(points.size()) + one.first,
                          fmt::format("{}:{}", number, one.prefix), moved + one.moved});
    ++number;
    for (const Point point : own) points.push_back({point.i + moved, point.j});
    free_column += last.i - first.i + 2;
  }
  whole.place(lattice, std::move(points), std::move(summands));
}

/// A part that is itself a sum has names such as "1:2:v", which the flat syntax would not give.
std::string name_of_sum(std::span<const MarkedGraph* const> parts) {
  std::string name;
  for (const MarkedGraph* part : parts) {
    if (part->name.empty() || part->name.find(" + ") != std::string::npos) return {};
    name += (name.empty() ? "" : " + ") + part->name;
  }
  return name;
}

}  // namespace

MarkedGraph::MarkedGraph(Graph unmarked, std::string syntax)
    : graph(std::move(unmarked)), name(std::move(syntax)), marks(graph.size()) {}

bool MarkedGraph::has_marks() const {
  return std::ranges::any_of(marks, [](std::uint8_t bits) { return bits != 0; });
}

void MarkedGraph::validate() const {
  for (Vertex v = 0; v < graph.size(); ++v) {
    if (!has(v, left_stone) && !has(v, right_stone)) continue;
    const auto refuse = [&](std::string_view fault) {
      throw InputError(fmt::format("vertex {} is {}", base::quote(graph.name(v)), fault));
    };
    if (has(v, removed)) refuse("both coloured and removed");
    if (has(v, left_stone) && has(v, right_stone)) refuse("coloured both blue and red");
    if (has(v, left_stone) && has(v, right_tint)) refuse("coloured blue but tinted for Right");
    if (has(v, right_stone) && has(v, left_tint)) refuse("coloured red but tinted for Left");
    for (const Vertex u : graph.neighbours(v))
      if (has(v, left_stone) && has(u, right_stone))
        refuse(fmt::format("blue and next to the red vertex {}", base::quote(graph.name(u))));
  }
}

MarkedGraph sum(std::span<const MarkedGraph* const> parts, base::Budget& budget) {
  if (parts.empty()) return {};
  if (parts.size() == 1) return *parts.front();
  std::int64_t vertex_count = 0;
  std::int64_t edge_count = 0;
  for (const MarkedGraph* part : parts) {
    vertex_count += part->graph.size();
    edge_count += static_cast<std::int64_t>(part->graph.edge_count());
  }
  require_room(budget, vertex_count, edge_count);

  std::vector<std::string> names;
  std::vector<Edge> edges;
  std::vector<Graph::Alias> aliases;
  std::vector<std::uint8_t> marks;
  names.reserve(vertex_count);
  edges.reserve(edge_count);
  for (std::size_t k = 0; k < parts.size(); ++k) {
    const Graph& graph = parts[k]->graph;
    const auto offset = static_cast<Vertex>(names.size());
    const std::string prefix = fmt::format("{}:", k + 1);
    for (Vertex u = 0; u < graph.size(); ++u) {
      budget.step(1 + graph.neighbours(u).size());
      names.push_back(prefix + graph.name(u));
      for (const Vertex v : graph.neighbours(u))
        if (u < v) edges.emplace_back(u + offset, v + offset);
    }
    for (const auto& [alias, v] : graph.aliases()) aliases.emplace_back(prefix + alias, v + offset);
    marks.insert(marks.end(), parts[k]->marks.begin(), parts[k]->marks.end());
  }
  MarkedGraph whole(Graph(std::move(names), edges, budget), name_of_sum(parts));
  for (auto& [alias, v] : aliases) whole.graph.add_alias(std::move(alias), v);
  whole.marks = std::move(marks);
  place_side_by_side(whole.graph, parts, budget);
  return whole;
}

}  // namespace snortlab::graph
