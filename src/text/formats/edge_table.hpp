#pragma once

#include "formats/list_draft.hpp"

namespace snortlab::formats {

/// An edge list, cut into its parts.
struct EdgeTable {
  /// Throws InputError if a known header may as well be an edge.
  explicit EdgeTable(const TableText& text);

  /// Whether the header is the one that is written above CSV, and so names the format.
  [[nodiscard]] bool has_own_header() const;

  Meter meter;
  char separator = blanks;
  /// The lines above the header.
  std::span<const Line> titles;
  std::optional<Row> header;
  /// The columns of the two ends.
  std::size_t source = 0;
  std::size_t target = 1;
  std::vector<Row> rows;
  bool has_arrows = false;
};

/// Doubts the rows and columns that could be something else than edges and their ends.
void doubt_edge_rows(const EdgeTable& table, const TableText& text, ListDraft& draft);

}  // namespace snortlab::formats
