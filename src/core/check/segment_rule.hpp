#pragma once
// The terms of Lemma 7: each bound of a table follows from those of shorter segments.

#include <map>
#include <unordered_map>

#include "base/budget.hpp"
#include "certificate/segment_table.hpp"

namespace snortlab::check {

/// Throws Refuted unless the table meets the terms, or LimitReached. It uses all threads.
void verify(const SegmentTable& table, base::Budget& budget);

/// Finds segments of any length in a table, which must outlive it.
class TableIndex {
 public:
  /// Throws Refuted if the table is not well formed.
  explicit TableIndex(const SegmentTable& table);

  [[nodiscard]] const SegmentTable& table() const { return *table_; }
  /// Null if there is none.
  [[nodiscard]] const SegmentTable::Entry* find(const columns::Segment& segment) const;

  /// The entries of one pattern.
  struct Row {
    RunHeights heights;
    std::map<columns::Lengths, const SegmentTable::Entry*> entries;
  };
  using Rows = std::unordered_map<columns::Pattern, Row, columns::PatternHash>;
  [[nodiscard]] const Rows& rows() const { return rows_; }

 private:
  const SegmentTable* table_;
  Rows rows_;
};

}  // namespace snortlab::check
