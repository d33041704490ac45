#pragma once

#include <string>

#include "formats/format.hpp"
#include "graph/marked_graph.hpp"

namespace snortlab::formats {

/// The board as a file that reads back to the same position. Removed vertices are left out. Throws
/// InputError if the format cannot hold the board.
std::string write_board(const graph::MarkedGraph& board, Format format);

graph::MarkedGraph without_removed(const graph::MarkedGraph& board);

/// In quotes, with JSON's escapes.
std::string json_string(std::string_view text);

// The parts of `write_board`, for boards without removed vertices.
std::string write_edge_list(const graph::Graph& graph, char separator);
std::string write_adjacency_lists(const graph::Graph& graph);
std::string write_matrix(const graph::Graph& graph);
std::string write_numbered_edges(const graph::Graph& graph, Format format);
std::string write_picture(const graph::MarkedGraph& board, Format format);
std::string write_dot(const graph::MarkedGraph& board);
std::string write_graphml(const graph::MarkedGraph& board);
std::string write_json(const graph::MarkedGraph& board);

}  // namespace snortlab::formats
