#pragma once
// The method's one door: tables at lower and lower floors, until some boards are settled.

#include <deque>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "check/findings.hpp"
#include "segments/attempt.hpp"
#include "segments/scales.hpp"

namespace snortlab::segments {

struct Goal {
  enum Question : std::uint8_t { left_starts, right_starts, outcome, temperature };
  Question question = outcome;
  /// Whether each long run stands for all lengths, as in a family.
  bool for_all_lengths = false;

  [[nodiscard]] bool is_met_by(const check::Findings& findings) const;
};

/// After LimitReached any call may be made again, and goes on from where it was.
class Ladder {
 public:
  /// `boards` must show every pattern that will be asked about.
  Ladder(std::span<const check::Layouts* const> boards, Goal goal, base::Budget& budget);

  /// Finishes the next table that could settle these boards, while other threads start on the
  /// ones after it. False if there are no more to try.
  bool descend(std::span<const check::Layouts* const> open);

  /// From the finished tables.
  [[nodiscard]] check::Findings findings(const check::Layouts& board);
  /// In the order in which they were finished.
  [[nodiscard]] std::span<const std::unique_ptr<Attempt>> finished() const { return finished_; }

 private:
  /// Starts the next table that could help, if there is one.
  bool start_next(std::span<const check::Layouts* const> open);
  [[nodiscard]] std::vector<Wanted> wanted_by(std::span<const check::Layouts* const> open) const;
  /// Plans that no unfinished table is using.
  std::shared_ptr<Plans> idle_plans(const Scope& scope);

  Goal goal_;
  base::Budget& budget_;
  std::vector<columns::Pattern> patterns_;
  /// For each of those, the runs that stand for every length.
  std::vector<std::array<bool, columns::most_runs>> is_free_;
  /// The tables that are still to be tried, in order.
  std::deque<std::pair<Scope, Rung>> steps_;
  std::vector<std::shared_ptr<Plans>> plans_;
  std::optional<Table> sampled_;
  std::optional<Samples> samples_;
  std::vector<std::pair<Scope, Scale>> tried_;
  std::vector<std::unique_ptr<Attempt>> running_;
  std::vector<std::unique_ptr<Attempt>> finished_;
};

}  // namespace snortlab::segments
