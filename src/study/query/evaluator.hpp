#pragma once

#include <optional>
#include <string>

#include "query/item.hpp"
#include "query/plan.hpp"
#include "query/small_graph.hpp"
#include "segments/board_bounds.hpp"
#include "value/solver.hpp"

namespace snortlab::query {

/// A value that is longer is unknown in a census.
inline constexpr std::size_t longest_value = 100'000;

/// Works out the fields of one board after another, each only when it is needed. A thread has its
/// own, and keeps its caches from board to board.
class Evaluator final : private Subject {
 public:
  /// It uses at most `memory_bytes` of the run's memory.
  Evaluator(const Plan& plan, base::Budget& run, std::size_t memory_bytes);

  /// Throws InputError on a bad item, and LimitReached only for a limit of the whole run.
  void evaluate(const Item& item, Record& record, std::uint64_t most_nodes = UINT64_MAX);
  /// Of the last board.
  [[nodiscard]] std::uint64_t nodes() const { return budget_ ? budget_->nodes() : 0; }

 private:
  const Cell& cell(Field field) override;
  std::optional<cgt::Order> compare_value(Field field, const std::string& game) override;

  /// False if the board reached one of its own limits.
  template <class Work>
  bool attempt(Work work);

  void compute(Field field);
  void compute_names(Field field);
  void compute_sizes();
  void compute_summary(Field field);
  void compute_outcome();
  void compute_pairing();
  void compute_moves();
  void compute_value_text(Field field);
  void set(Field field, std::int64_t number) { (*record_)[field].set(number); }
  void set(Field field, Dyadic number);

  base::Budget& budget();
  const graph::MarkedGraph& board();
  const graph::MarkedGraph& board_to_search();
  Outcome outcome();
  const values::StreamSolver::Result& solved(cgt::Precision precision, base::Budget& clock);
  const values::Summary& summary(base::Budget& clock);
  [[nodiscard]] bool needs_form() const;

  const Plan& plan_;
  base::Budget& run_;
  std::size_t search_bytes_;
  std::optional<values::StreamSolver> values_;
  segments::Shelf shelf_;

  // The board at hand. Each part is made when it is first needed.
  const Item* item_ = nullptr;
  Record* record_ = nullptr;
  std::uint64_t most_nodes_ = UINT64_MAX;
  SmallGraph small_;
  bool is_small_ = false;
  std::optional<base::Budget> budget_;
  std::optional<graph::MarkedGraph> board_;
  std::optional<values::StreamSolver::Result> solved_;
  cgt::Precision solved_to_ = cgt::Precision::exact;
  /// By precision.
  std::array<bool, 2> value_failed_{};
  bool form_is_slow_ = false;
};

}  // namespace snortlab::query
