#include "segments/ladder.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace snortlab::segments {
namespace {

/// The height of the tallest long run, or else of the tallest run, or else 1.
int height_of(std::span<const Wanted> wanted) {
  std::pair<bool, int> tallest{false, 0};
  for (const auto& [segment, is_free] : wanted) {
    const check::RunHeights heights = check::run_heights(segment.pattern);
    for (int run = 0; run < columns::most_runs; ++run)
      tallest = std::max(tallest, {segment.lengths[run] >= Scale().long_run, heights[run]});
  }
  return tallest.second + 1;
}

/// A table for every length of two runs takes a minute if they have four rows between them, and
/// hours if they have more.
bool is_worth_two_runs(std::span<const Wanted> wanted, Goal goal) {
  constexpr int most_rows = 4;
  int rows = 0;
  for (const Wanted& one : wanted) {
    check::RunHeights heights = check::run_heights(one.segment.pattern);
    std::ranges::sort(heights, std::greater());
    if (one.segment.lengths[1] != 0) rows = std::max(rows, heights[0] + 1 + heights[1] + 1);
  }
  return rows > 0 && (!goal.for_all_lengths || rows <= most_rows);
}

/// The columns before the first long run of a segment, and after its last. Both are 0 if it has
/// none.
std::array<int, 2> ends_of(const columns::Segment& segment) {
  const std::vector<columns::Run> runs = columns::runs_of(segment.pattern);
  std::optional<std::array<int, 2>> ends;
  for (std::size_t run = 0; run < runs.size(); ++run)
    if (segment.lengths[run] >= Scale().long_run)
      ends = {ends ? ends->front() : runs[run].first,
              segment.pattern.width() - runs[run].first - columns::shortest_run};
  return ends.value_or(std::array{0, 0});
}

/// The scope of the first tables. No stone cuts an irregular end, so whatever play makes of it must
/// be listed for being short, together with a few more columns.
Scope first_scope(std::span<const check::Layouts* const> boards, Goal goal) {
  constexpr int further_columns = 3;
  constexpr int most_columns = 7;
  // To win she may choose a first move that leaves one run in each part. A temperature depends on
  // all moves.
  const bool may_choose = goal.question != Goal::temperature;
  Scope scope{.long_runs = may_choose ? 1 : columns::most_runs};
  // The longest boards are listed last. On a shorter one, a run may look like a part of an end.
  const std::vector<columns::Segment>& parts = boards.back()->front().parts;
  for (const columns::Segment& part : parts) {
    const auto [narrow, wide] = std::ranges::minmax(ends_of(part));
    scope.short_columns = std::clamp(wide + further_columns, scope.short_columns, most_columns);
    scope.starts_in_a_run = may_choose && goal.for_all_lengths && narrow > 0 && parts.size() == 1 &&
                            part.pattern.mine == part.pattern.theirs;
  }
  return scope;
}

}  // namespace

bool Goal::is_met_by(const check::Findings& findings) const {
  if (question == temperature)
    return findings.greatest_temperature == findings.least_temperature && findings.mean &&
           findings.mean->least == findings.mean->greatest;
  return question == outcome ? findings.outcome().has_value()
                             : findings.starter_wins[question].has_value();
}

Ladder::Ladder(std::span<const check::Layouts* const> boards, Goal goal, base::Budget& budget)
    : goal_(goal), budget_(budget) {
  // A run is free if the boards show it at two long lengths, or if it is the only one.
  std::vector<columns::Lengths> seen;
  for (const check::Layouts* board : boards)
    for (const columns::Layout& layout : *board)
      for (const auto& [pattern, lengths] : layout.parts) {
        const auto k =
            static_cast<std::size_t>(std::ranges::find(patterns_, pattern) - patterns_.begin());
        if (k == patterns_.size()) {
          patterns_.push_back(pattern);
          is_free_.emplace_back();
          seen.emplace_back();
        }
        for (int run = 0; run < columns::most_runs && goal.for_all_lengths; ++run) {
          if (lengths[run] < Scale().long_run) continue;
          const int before = std::exchange(seen[k][run], lengths[run]);
          if (lengths[1] == 0 || (before != 0 && before != lengths[run])) is_free_[k][run] = true;
        }
      }
  const auto add = [&](const Scope& scope, std::span<const Rung> rungs) {
    for (const Rung& rung : rungs) steps_.emplace_back(scope, rung);
  };
  const Scope first = first_scope(boards, goal);
  const Scope wider{first.short_columns + 2, first.long_runs};
  const Scope with_two_runs{wider.short_columns, columns::most_runs};
  add(first, usual_rungs);
  add(wider, std::span(usual_rungs).last(1));
  add(with_two_runs, std::span(usual_rungs).first(1));
  add(with_two_runs, std::span(usual_rungs).last(1));
  add(wider, fine_rungs);
  add(with_two_runs, usual_rungs);
  add(with_two_runs, fine_rungs);
}

std::vector<Wanted> Ladder::wanted_by(std::span<const check::Layouts* const> open) const {
  std::vector<Wanted> all;
  for (const check::Layouts* board : open)
    for (const columns::Layout& layout : *board)
      for (const columns::Segment& part : layout.parts) {
        Wanted wanted{part};
        const auto& is_free =
            is_free_[std::ranges::find(patterns_, part.pattern) - patterns_.begin()];
        for (int run = 0; run < columns::most_runs; ++run) {
          int& length = wanted.segment.lengths[run];
          wanted.is_free[run] = is_free[run] && length >= Scale().long_run;
          if (wanted.is_free[run]) length = Scale().long_run;
        }
        if (std::ranges::count(all, wanted) == 0) all.push_back(wanted);
      }
  return all;
}

std::shared_ptr<Plans> Ladder::idle_plans(const Scope& scope) {
  for (const std::shared_ptr<Plans>& plans : plans_)
    if (plans->scope() == scope && std::ranges::none_of(running_, [&](const auto& attempt) {
          return &attempt->table().sites() == &plans->sites();
        }))
      return plans;
  return plans_.emplace_back(std::make_shared<Plans>(patterns_, scope, budget_));
}

bool Ladder::start_next(std::span<const check::Layouts* const> open) {
  if (!sampled_) sampled_.emplace(*idle_plans(steps_.front().first), Scale(), patterns_, budget_);
  if (!samples_) samples_ = sample_temperatures(*sampled_, patterns_);
  const std::vector<Wanted> wanted = wanted_by(open);
  // A floor at or above every temperature in question shows nothing new.
  std::optional<Dyadic> hottest = -1;
  for (const check::Layouts* board : open) {
    const std::optional<Dyadic> greatest = findings(*board).greatest_temperature;
    hottest = hottest && greatest ? std::max(hottest, greatest) : std::nullopt;
  }
  for (; !steps_.empty(); steps_.pop_front()) {
    const auto [scope, rung] = steps_.front();
    const Scale scale = scale_for(*samples_, height_of(wanted), rung);
    if (hottest && *hottest <= check::in_moves(scale.tax_of_switches())) continue;
    if (scope.long_runs > 1 && goal_.question != Goal::temperature &&
        !is_worth_two_runs(wanted, goal_))
      continue;
    if (std::ranges::count(tried_, std::pair(scope, scale)) != 0) continue;
    tried_.emplace_back(scope, scale);
    running_.push_back(std::make_unique<Attempt>(idle_plans(scope), scale, wanted, budget_));
    return true;
  }
  return false;
}

bool Ladder::descend(std::span<const check::Layouts* const> open) {
  // The first table is quick, and shows which of the others are worth filling.
  const std::size_t width = finished_.empty() ? 1 : budget_.threads();
  while (running_.size() < width && start_next(open)) {
  }
  if (running_.empty()) return false;
  if (goal_.for_all_lengths)
    budget_.set_stage(fmt::format("table {} of segments", finished_.size() + 1));
  std::atomic<bool> stop = false;
  budget_.run_workers(static_cast<int>(running_.size()), [&](int worker) {
    running_[worker]->run(stop);
    if (worker == 0) stop = true;
  });
  finished_.push_back(std::move(running_.front()));
  running_.erase(running_.begin());
  return true;
}

check::Findings Ladder::findings(const check::Layouts& board) {
  std::array<std::vector<check::Reading>, 2> readings;
  for (const int side : {0, 1})
    for (const std::unique_ptr<Attempt>& attempt : finished_)
      if (auto reading = attempt->read(board[side])) readings[side].push_back(std::move(*reading));
  return check::findings_of(board, readings);
}

}  // namespace snortlab::segments
