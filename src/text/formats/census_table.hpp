#pragma once

#include "formats/table.hpp"

namespace snortlab::formats {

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
