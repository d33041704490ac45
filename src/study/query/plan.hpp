#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "query/expression.hpp"

namespace snortlab::query {

/// What decides a store's content. Runs that share a store must agree in it.
struct Settings {
  std::string fields;
  std::string filter;

  bool operator==(const Settings&) const = default;
  /// As options of the command.
  [[nodiscard]] std::string text() const;
};

/// Exact shortcuts, which tests switch off.
struct Shortcuts {
  bool small_graphs = true;
  bool strategies = true;
  /// A hot game has the stops, the mean and the temperature of its reduced form.
  bool reduced_forms = true;
  /// Once a form has taken this many nodes, those four numbers come from the wall search.
  std::uint64_t nodes_before_walls = 4000;
};

/// Fields and expressions, with commas between them. Between fields a space will do. Throws as
/// Expression does.
std::vector<Expression> columns_in(std::string_view list, base::Budget& budget);

/// What a census is to find out about each board.
struct Plan {
  /// Throws as Expression does.
  Plan(std::span<const std::string> lists, std::string_view where, base::Budget& budget);
  Plan(const Settings& settings, base::Budget& budget);

  /// Adds the column unless it is there, and returns its place.
  std::size_t place_of(const Expression& column);

  [[nodiscard]] Settings settings() const;
  [[nodiscard]] bool needs(Method method) const;

  /// In the order asked for. A store keeps the fields that they read, and not their results.
  std::vector<Expression> columns;
  /// The fields that the columns read.
  std::vector<Field> printed;
  Filter filter;
  /// Those that are printed or filtered on, in the order of `field_table`, without `line`.
  std::vector<Field> stored;
  /// 0: no limit.
  double board_seconds = 0;
  /// If it is not empty, all that needs a search is unknown, for this reason.
  std::string no_search;
  Shortcuts shortcuts;
};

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

/// The plan's columns for one record after another.
class Row final : private Subject {
 public:
  Row(const Plan& plan, base::Budget& budget)
      : plan_(plan), budget_(budget), results_(plan.columns.size()), cells_(plan.columns.size()) {}

  /// Returns whether all of it is known. The cells last as long as the record does.
  bool fill(const Record& record);
  [[nodiscard]] std::span<const Cell* const> cells() const { return cells_; }

 private:
  const Cell& cell(Field field) override { return (*record_)[field]; }
  std::optional<cgt::Order> compare_value(Field field, const std::string& game) override;

  const Plan& plan_;
  base::Budget& budget_;
  const Record* record_ = nullptr;
  std::vector<Cell> results_;
  std::vector<const Cell*> cells_;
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
