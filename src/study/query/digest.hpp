#pragma once

#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "query/row_writer.hpp"

namespace snortlab::query {

/// How a census's rows are summed up, as its options say. All may be empty.
struct Digesting {
  std::string maximum;
  std::string by;
  std::string group_by;
  std::string pivot;
  /// The parameters of a family.
  std::vector<Field> parameters;

  [[nodiscard]] bool is_wanted() const {
    return !maximum.empty() || !by.empty() || !group_by.empty() || !pivot.empty();
  }
};

struct Table {
  std::vector<Column> columns;
  std::vector<std::vector<Cell>> rows;

  [[nodiscard]] std::string text(RowFormat format) const;
};

/// The best rows, a row for each group, or a pivot. It takes rows and no records, so the store and
/// the chunks are those of a plain census. Its memory grows with its own table alone.
class Digest {
 public:
  /// Adds the columns that it needs to the plan. Throws InputError.
  Digest(const Digesting& how, Plan& plan, base::Budget& budget);

  /// Rows of boards that match, in the format `cells`. Throws LimitReached.
  void add(std::string_view rows);
  /// Of the rows so far.
  [[nodiscard]] Table table() const;

 private:
  /// What orders keys: whether one is unknown, and then its number, or how early its text was met.
  using Rank = std::pair<bool, Rational>;

  /// The rows that agree in the keys.
  struct Group {
    std::vector<Cell> keys;
    std::vector<Rank> ranks;
    std::int64_t count = 0;
    std::optional<Rational> best;
    /// Those with the best score, or the one of a family's member.
    std::string rows;
    std::string rows_without_score;
    /// For each of `others_`, its first few different texts.
    std::vector<std::vector<std::string>> samples;
  };

  void choose_pivot(const Digesting& how, Plan& plan, base::Budget& budget);
  Group& group_of(std::span<const std::string_view> cells);
  void add_scored(Group& group, std::string_view row, std::string_view score);
  void add_samples(Group& group, std::span<const std::string_view> cells);
  [[nodiscard]] std::vector<const Group*> sorted_groups() const;
  [[nodiscard]] std::vector<Cell> other_cells(std::string_view row) const;
  [[nodiscard]] Table best_rows() const;
  [[nodiscard]] Table groups() const;
  [[nodiscard]] Table pivoted() const;

  base::Reservation memory_;
  std::vector<Column> columns_;
  // Places among those columns. A pivot is the last key.
  std::vector<std::size_t> keys_;
  std::vector<std::size_t> others_;
  std::optional<std::size_t> score_;
  bool counts_ = false;
  bool pivots_ = false;
  std::unordered_map<std::string, Group> groups_;
  std::unordered_map<std::string, std::int64_t> first_met_;
  std::set<Rank> pivot_ranks_;
};

}  // namespace snortlab::query
