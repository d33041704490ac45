#pragma once

#include <string>

#include "formats/format.hpp"
#include "formats/limits.hpp"
#include "graph/marked_graph.hpp"

namespace snortlab::formats {

/// The board as a file that reads back to the same position. Removed vertices are left out. Throws
/// InputError if the format cannot hold the board, and LimitReached.
std::string write_board(const graph::MarkedGraph& board, Format format,
                        base::Budget& budget = base::unlimited());

graph::MarkedGraph without_removed(const graph::MarkedGraph& board,
                                   base::Budget& budget = base::unlimited());

/// In quotes, with JSON's escapes.
std::string json_string(std::string_view text);

/// A file while it is being written, within the limits.
struct Output {
  template <class... Parts>
  void put(const Parts&... parts) {
    const std::size_t size = text.size();
    ((text += parts), ...);
    // The text is copied as it grows.
    meter.spend(2 * (text.size() - size));
  }

  /// Each vertex's name as `write` gives it.
  template <class Write>
  std::vector<std::string> names(const graph::Graph& graph, Write write) {
    std::vector<std::string> all;
    all.reserve(graph.size());
    for (const std::string& name : graph.names())
      meter.spend(sizeof(std::string) + all.emplace_back(write(name)).size());
    return all;
  }

  Meter meter;
  std::string text;
};

template <class Visit>
void for_each_edge(const graph::Graph& graph, Visit visit) {
  for (graph::Vertex u = 0; u < graph.size(); ++u)
    for (const graph::Vertex v : graph.neighbours(u))
      if (u < v) visit(u, v);
}

// The parts of `write_board`, for boards without removed vertices.
void write_edge_list(const graph::Graph& graph, Format format, Output& out);
void write_adjacency_lists(const graph::Graph& graph, Output& out);
void write_matrix(const graph::Graph& graph, Output& out);
void write_numbered_edges(const graph::Graph& graph, Format format, Output& out);
void write_picture(const graph::MarkedGraph& board, Format format, Output& out);
void write_dot(const graph::MarkedGraph& board, Output& out);
void write_graphml(const graph::MarkedGraph& board, Output& out);
void write_json(const graph::MarkedGraph& board, Output& out);

}  // namespace snortlab::formats
