#pragma once

#include <string_view>

#include "base/budget.hpp"
#include "graph/marked_graph.hpp"

// The lines of files with one graph to a line: graph6, sparse6 or the board syntax.
namespace snortlab::formats {

/// The graph's code, without blanks or a header. Empty for a line that holds none.
std::string_view code_on(std::string_view line);

/// Whether the bytes and the length are those of graph6 or sparse6. It builds nothing.
bool has_shape_of_code(std::string_view code);

/// Whether it is meant as the board syntax, even if that refuses it.
bool is_board_line(std::string_view code);

inline bool is_graph_line(std::string_view code) {
  return has_shape_of_code(code) || is_board_line(code);
}

/// Throws InputError, and LimitReached if the graph would not fit the memory limit.
graph::MarkedGraph decode(std::string_view code, base::Budget& budget);
/// The same for the board syntax.
graph::MarkedGraph decode_board(std::string_view code, base::Budget& budget);

}  // namespace snortlab::formats
