#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/table.hpp"

namespace snortlab::formats {

/// A table with a graph in each row, as a census writes it in CSV or in columns.
class CensusTable {
 public:
  /// If the text begins with such a table's header, or with a title and then the header. Throws
  /// InputError if it is a census's, but has no column of graphs.
  static std::optional<CensusTable> find(const TableText& table);

  /// As against graph6.
  [[nodiscard]] bool has_boards() const { return has_boards_; }
  /// The graph of each line, on a line of its own. A row that does not fit the header stays whole.
  [[nodiscard]] std::string graphs_in(std::string_view lines) const;

 private:
  /// With the columns that this line would head.
  explicit CensusTable(std::string_view header);

  [[nodiscard]] bool has_graph_in(std::string_view row) const;
  [[nodiscard]] std::vector<std::string_view> cells_of(std::string_view line) const;

  std::string header_;
  /// In lower case.
  std::vector<std::string> names_;
  std::vector<std::string> titles_;
  /// What stands between two cells.
  std::string_view gap_;
  std::size_t graph_column_ = 0;
  bool has_boards_ = false;
};

}  // namespace snortlab::formats
