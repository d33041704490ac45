#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "query/plan.hpp"

namespace snortlab::query {

enum class RowFormat : std::uint8_t {
  table,
  csv,
  jsonl,
  latex,
  graph6,
  /// For callers that want the cells: tabs between them, and nothing for what is unknown.
  cells,
};

/// Throws InputError.
RowFormat row_format_named(std::string_view name);

struct Column {
  std::string name;
  Type type = Type::text;
  /// In a table.
  std::size_t width = 0;
  /// Whether a cell that was not computed is a gap, rather than unknown.
  bool has_gaps = false;
};

/// Rows are written as they come, so these have widths that suit usual boards.
std::vector<Column> columns_of(const Plan& plan);

/// As a table shows it.
std::string plain_text(Type type, const Cell& cell);
/// From the format `cells`.
Cell read_cell(Type type, std::string_view text);

class RowWriter {
 public:
  /// Throws InputError if the format needs a column that is not there.
  RowWriter(std::vector<Column> columns, RowFormat format);

  [[nodiscard]] std::string header() const;
  void append_row(std::span<const Cell* const> cells, std::string& text,
                  base::Budget& budget) const;
  [[nodiscard]] std::string footer() const;

  /// Whether a row would show that something in it is unknown.
  [[nodiscard]] bool shows_unknown() const { return format_ != RowFormat::graph6; }

 private:
  void append_cell(const Column& column, const Cell& cell, std::string& text,
                   base::Budget& budget) const;
  /// What follows the k-th cell, which began at `start`.
  void end_cell(std::size_t k, std::size_t start, std::string& text) const;

  std::vector<Column> columns_;
  RowFormat format_;
  std::size_t graph6_column_ = 0;
};

}  // namespace snortlab::query
