#include "graph/removal.hpp"

#include <algorithm>

namespace snortlab::graph {

MarkedGraph without_removed(const MarkedGraph& board, base::Budget& budget) {
  if (std::ranges::none_of(board.marks, [](std::uint8_t bits) { return (bits & removed) != 0; }))
    return board;
  const Graph& whole = board.graph;
  require_room(budget, whole.size(), static_cast<std::int64_t>(whole.edge_count()));
  std::vector<Vertex> index(whole.size());
  std::vector<std::string> names;
  std::vector<std::uint8_t> marks;
  std::vector<Point> points;
  for (Vertex v = 0; v < whole.size(); ++v, budget.step()) {
    if (board.has(v, removed)) continue;
    index[v] = static_cast<Vertex>(names.size());
    names.push_back(whole.name(v));
    marks.push_back(board.marks[v]);
    if (!whole.points().empty()) points.push_back(whole.points()[v]);
  }
  std::vector<Edge> edges;
  for (const auto& [u, v] : whole.edges()) {
    budget.step();
    if (!board.has(u, removed) && !board.has(v, removed)) edges.emplace_back(index[u], index[v]);
  }
  MarkedGraph kept(Graph(std::move(names), edges, budget));
  kept.graph.place(whole.lattice(), std::move(points));
  kept.marks = std::move(marks);
  return kept;
}

}  // namespace snortlab::graph
