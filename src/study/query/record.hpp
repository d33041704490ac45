#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "query/plan.hpp"

namespace snortlab::query {

/// What is known of one board. A worker uses one for all its boards, so that it keeps its buffers.
struct Record {
  /// The filter's answer.
  std::optional<bool> matches;
  /// Why a printed field or the filter's answer is unknown. Empty when the record is complete.
  std::string unknown;
  /// Another try is of use only with a time limit above this.
  double tried_seconds = 0;
  std::array<Cell, field_table.size()> cells;

  Cell& operator[](Field field) { return cells[static_cast<std::size_t>(field)]; }
  const Cell& operator[](Field field) const { return cells[static_cast<std::size_t>(field)]; }

  void clear();
  /// Whether a run with this plan can learn no more.
  [[nodiscard]] bool is_final(const Plan& plan) const;
};

// Between workers and the store, a record is a line with a tab between its columns:
//   board, matches, unknown, tried_seconds, and then the plan's stored fields.
// An empty column stands for SQL's NULL.
inline constexpr std::size_t leading_columns = 4;

void append_record(std::string& lines, std::string_view board, const Record& record,
                   const Plan& plan);
/// Throws InputError if the line is no record for this plan.
void read_record(std::string_view line, Record& record, const Plan& plan);

}  // namespace snortlab::query
