#pragma once

#include "formats/table.hpp"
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

/// A table with a column `graph6` or `board`, as a census writes it in CSV or for the eye.
struct CensusTable {
  /// If the text begins with such a table's header, or with a title and then the header.
  static std::optional<CensusTable> find(const TableText& text);

  /// Takes the text's next lines, and gives the graph of each on a line of its own. A row that does
  /// not fit the header stays whole.
  std::string graphs_in(std::string_view lines, base::Budget& budget);

  std::string header;
  char separator = blanks;
  std::size_t columns = 0;
  std::size_t graph_column = 0;
  /// As against graph6.
  bool has_boards = false;
  bool is_below_header = false;
};

}  // namespace snortlab::formats
