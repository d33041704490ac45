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

/// On three rows, a table for every length of two runs takes hours.
bool is_worth_two_runs(std::span<const Wanted> wanted, Goal goal) {
  return std::ranges::any_of(wanted,
                             [](const Wanted& one) { return one.segment.lengths[1] != 0; }) &&
         (!goal.for_all_lengths || height_of(wanted) < 3);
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
  bool has_two_runs = false;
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
        has_two_runs = has_two_runs || lengths[1] != 0;
      }
  // To win she may choose a first move that leaves one run in each part. A temperature depends on
  // all moves.
  if (goal.question != Goal::temperature) scopes_.push_back({.long_runs = 1});
  if (scopes_.empty() || has_two_runs) scopes_.push_back({.long_runs = columns::most_runs});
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
  if (!sampled_) sampled_.emplace(*idle_plans(scopes_[0]), Scale(), patterns_, budget_);
  if (!samples_) samples_ = sample_temperatures(*sampled_, patterns_);
  const std::vector<Wanted> wanted = wanted_by(open);
  // A floor at or above every temperature in question shows nothing new.
  std::optional<Dyadic> hottest = -1;
  for (const check::Layouts* board : open) {
    const std::optional<Dyadic> greatest = findings(*board).greatest_temperature;
    hottest = hottest && greatest ? std::max(hottest, greatest) : std::nullopt;
  }
  for (; next_ < scopes_.size() * rungs.size(); ++next_) {
    const Scale scale = scale_for(*samples_, height_of(wanted), rungs[next_ % rungs.size()]);
    const Scope& scope = scopes_[next_ / rungs.size()];
    if (hottest && *hottest <= check::in_moves(scale.tax_of_switches())) continue;
    if (&scope != scopes_.data() && !is_worth_two_runs(wanted, goal_)) continue;
    if (std::ranges::count(tried_, std::pair(scope, scale)) != 0) continue;
    tried_.emplace_back(scope, scale);
    running_.push_back(std::make_unique<Attempt>(idle_plans(scope), scale, wanted, budget_));
    ++next_;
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
