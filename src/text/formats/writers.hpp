#pragma once

#include <string>

#include "formats/format.hpp"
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

}  // namespace snortlab::formats
