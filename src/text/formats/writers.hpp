#pragma once

#include "formats/format.hpp"
#include "formats/limits.hpp"
#include "graph/marked_graph.hpp"

namespace snortlab::formats {

/// The board as a file that reads back to the same position. Removed vertices are left out. Throws
/// InputError if the format cannot hold the board, and LimitReached.
std::string write_board(const graph::MarkedGraph& board, Format format,
                        base::Budget& budget = base::unlimited());

/// For `write_board`.
std::string write_picture(const graph::MarkedGraph& board, Format format, Meter& meter);

/// In quotes, with JSON's escapes.
std::string json_string(std::string_view text);

}  // namespace snortlab::formats
