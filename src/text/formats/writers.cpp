#include "formats/writers.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "graph/graph6.hpp"
#include "snortlab/errors.hpp"

namespace snortlab::formats {
namespace {

void write(const graph::MarkedGraph& board, Format format, Output& out) {
  if (format == Format::dot) return write_dot(board, out);
  if (format == Format::graphml) return write_graphml(board, out);
  if (format == Format::json) return write_json(board, out);
  if (format == Format::picture || format == Format::tri_picture || format == Format::grid_picture)
    return write_picture(board, format, out);
  if (board.has_marks())
    throw InputError(
        fmt::format("{} cannot hold stones or tints; dot, graphml and json can", name_of(format)));
  if (format == Format::adjlist) return write_adjacency_lists(board.graph, out);
  if (format == Format::matrix) return write_matrix(board.graph, out);
  if (format == Format::dimacs || format == Format::counted_edges)
    return write_numbered_edges(board.graph, format, out);
  if (!has_one_graph_a_line(format)) return write_edge_list(board.graph, format, out);
  out.text = format == Format::graph6 ? graph::to_graph6(board.graph, out.meter.budget())
                                      : graph::to_sparse6(board.graph, out.meter.budget());
  out.put('\n');
}

}  // namespace

std::string write_board(const graph::MarkedGraph& board, Format format, base::Budget& budget) {
  Output out{Meter(budget)};
  out.meter.spend(board.graph.bytes());
  const graph::MarkedGraph kept = without_removed(board, budget);
  if (kept.graph.size() < board.graph.size()) out.meter.spend(kept.graph.bytes());
  write(kept, format, out);
  return std::move(out.text);
}

graph::MarkedGraph without_removed(const graph::MarkedGraph& board, base::Budget& budget) {
  if (std::ranges::none_of(board.marks,
                           [](std::uint8_t bits) { return (bits & graph::removed) != 0; }))
    return board;
  const graph::Graph& whole = board.graph;
  graph::require_room(budget, whole.size(), static_cast<std::int64_t>(whole.edge_count()));
  std::vector<graph::Vertex> index(whole.size());
  std::vector<std::string> names;
  std::vector<std::uint8_t> marks;
  std::vector<graph::Point> points;
  for (graph::Vertex v = 0; v < whole.size(); ++v, budget.step()) {
    if (board.has(v, graph::removed)) continue;
    index[v] = static_cast<graph::Vertex>(names.size());
    names.push_back(whole.name(v));
    marks.push_back(board.marks[v]);
    if (!whole.points().empty()) points.push_back(whole.points()[v]);
  }
  std::vector<graph::Edge> edges;
  for_each_edge(whole, [&](graph::Vertex u, graph::Vertex v) {
    budget.step();
    if (!board.has(u, graph::removed) && !board.has(v, graph::removed))
      edges.emplace_back(index[u], index[v]);
  });
  graph::MarkedGraph kept(graph::Graph(std::move(names), edges, budget));
  kept.graph.place(whole.lattice(), std::move(points));
  kept.marks = std::move(marks);
  return kept;
}

}  // namespace snortlab::formats
