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

/// Rows are written as they come, so a table's columns have widths that suit usual boards.
class RowWriter {
 public:
  RowWriter(const Plan& plan, RowFormat format) : fields_(plan.printed), format_(format) {}

  [[nodiscard]] std::string header() const;
  void append_row(const Record& record, std::string& text, base::Budget& budget) const;
  [[nodiscard]] std::string footer() const;

  /// Whether the record's row would show that something in it is unknown.
  [[nodiscard]] bool shows_unknown(const Record& record) const;

 private:
  void append_cell(Field field, const Cell& cell, std::string& text, base::Budget& budget) const;
  /// What follows the k-th cell, which began at `start`.
  void end_cell(std::size_t k, std::size_t start, std::string& text) const;

  std::vector<Field> fields_;
  RowFormat format_;
};

}  // namespace snortlab::query
