#include "formats/writers.hpp"

#include <fmt/core.h>

#include "formats/table.hpp"
#include "graph/graph6.hpp"
#include "snortlab/errors.hpp"

namespace snortlab::formats {
namespace {

std::string write_graph(const graph::Graph& graph, Format format) {
  switch (format) {
    case Format::graph6:
      return graph::to_graph6(graph) + '\n';
    case Format::sparse6:
      return graph::to_sparse6(graph) + '\n';
    case Format::edges:
      return write_edge_list(graph, blanks);
    case Format::csv:
      return write_edge_list(graph, ',');
    case Format::adjlist:
      return write_adjacency_lists(graph);
    case Format::matrix:
      return write_matrix(graph);
    default:
      return write_numbered_edges(graph, format);
  }
}

}  // namespace

std::string write_board(const graph::MarkedGraph& board, Format format) {
  const graph::MarkedGraph kept = without_removed(board);
  if (format == Format::dot) return write_dot(kept);
  if (format == Format::graphml) return write_graphml(kept);
  if (format == Format::json) return write_json(kept);
  if (format == Format::picture || format == Format::tri_picture || format == Format::grid_picture)
    return write_picture(kept, format);
  if (kept.has_marks())
    throw InputError(
        fmt::format("{} cannot hold stones or tints; dot, graphml and json can", name_of(format)));
  return write_graph(kept.graph, format);
}

graph::MarkedGraph without_removed(const graph::MarkedGraph& board) {
  const graph::Graph& whole = board.graph;
  std::vector<graph::Vertex> index(whole.size());
  std::vector<std::string> names;
  std::vector<std::uint8_t> marks;
  std::vector<graph::Point> points;
  for (graph::Vertex v = 0; v < whole.size(); ++v) {
    if (board.has(v, graph::removed)) continue;
    index[v] = static_cast<graph::Vertex>(names.size());
    names.push_back(whole.name(v));
    marks.push_back(board.marks[v]);
    if (!whole.points().empty()) points.push_back(whole.points()[v]);
  }
  std::vector<graph::Edge> edges;
  for (const auto& [u, v] : whole.edges())
    if (!board.has(u, graph::removed) && !board.has(v, graph::removed))
      edges.emplace_back(index[u], index[v]);
  graph::MarkedGraph kept(graph::Graph(std::move(names), edges));
  kept.graph.place(whole.lattice(), std::move(points));
  kept.marks = std::move(marks);
  return kept;
}

}  // namespace snortlab::formats
