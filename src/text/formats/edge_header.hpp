#pragma once

#include <optional>

#include "formats/table.hpp"

namespace snortlab::formats {

/// A line that names the columns of an edge list, such as `source,target,weight`.
struct EdgeHeader {
  /// In TableText::lines.
  std::size_t index = 0;
  char separator = blanks;
  std::size_t source_column = 0;
  std::size_t target_column = 1;
  std::size_t columns = 2;
  /// Names such as `node1,node2`, which could be vertices too.
  bool doubtful = false;
};

/// The first known header near the top. Throws InputError if it may as well be an edge.
std::optional<EdgeHeader> find_edge_header(const TableText& table);

/// Whether a comment names the columns, as `# source target` does.
bool has_commented_header(const TableText& table);

}  // namespace snortlab::formats
