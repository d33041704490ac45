#include "segments/plans.hpp"

#include <algorithm>

namespace snortlab::segments {
namespace {

using columns::first_columns;
using columns::Pattern;

/// So many columns at each end of a piece may differ from the board's.
constexpr int end_columns = 2;

/// A ring with one run is that run, however often it goes round.
Pattern unrolled(const Pattern& ring) {
  Pattern twice = ring.each_row([&](std::uint64_t row) { return row | row << ring.ring; });
  twice.ring = 0;
  return twice;
}

/// Whether some columns of the board are just those of `inner`, which may lie in higher rows.
bool holds(const Pattern& board, const Pattern& inner, int width) {
  for (int up = 0; up + inner.height() <= board.height(); ++up) {
    Pattern raised{{}, {}, board.steps};
    for (int j = 0; j < inner.height(); ++j) {
      raised.mine.rows[j + up] = inner.mine.rows[j];
      raised.theirs.rows[j + up] = inner.theirs.rows[j];
    }
    for (int first = 0; first + width <= board.width(); ++first)
      if (raised ==
          board.each_row([&](std::uint64_t row) { return row >> first & first_columns(width); }))
        return true;
  }
  return false;
}

}  // namespace

Plans::Plans(std::span<const Pattern> boards, const Scope& scope, base::Budget& budget)
    : scope_(scope), sites_(budget), memory_(budget) {
  for (const Pattern& board : boards) {
    boards_.push_back(board.ring != 0 ? unrolled(board) : board);
    boards_.push_back(boards_.back().half_turned());
  }
}

bool Plans::is_piece(const Pattern& pattern) const {
  const int width = pattern.width() - 2 * end_columns;
  Pattern inner = pattern.each_row(
      [&](std::uint64_t row) { return row >> end_columns & first_columns(width); });
  // Only its ends may reach into the lowest rows.
  while (width > 0 && inner.points().rows[0] == 0)
    for (columns::Points* points : {&inner.mine, &inner.theirs})
      std::ranges::rotate(points->rows, points->rows.begin() + 1);
  return width <= 0 || std::ranges::any_of(boards_, [&](const Pattern& board) {
           return holds(board, inner, width);
         });
}

bool Plans::is_listed(const columns::Term& term) {
  const Pattern& pattern = sites_.pattern(term.key.pattern());
  int width = pattern.width();
  int long_runs = 0;
  for (int run = 0; run < columns::most_runs && term.key.length(run) != 0; ++run) {
    width += term.key.length(run) - columns::shortest_run;
    long_runs += std::ranges::count(term.run_at, run) != 0 ? 1 : 0;
  }
  if (long_runs == 0 && width <= scope_.short_columns) return true;
  if (pattern.ring != 0 || long_runs > scope_.long_runs) return false;
  if (verdicts_.size() <= term.key.pattern()) verdicts_.resize(2 * term.key.pattern() + 1);
  Verdict& verdict = verdicts_[term.key.pattern()];
  if (verdict == Verdict::unknown) verdict = is_piece(pattern) ? Verdict::piece : Verdict::no_piece;
  return verdict == Verdict::piece;
}

std::vector<columns::Sum> Plans::listed(std::span<const columns::Sum> sums) {
  std::vector<columns::Sum> all;
  for (const columns::Sum& sum : sums)
    if (std::ranges::all_of(sum.terms, [&](const columns::Term& term) { return is_listed(term); }))
      all.push_back(sum);
  return all;
}

Plan& Plans::plan_of(const columns::Site& site) {
  if (plans_.size() <= site.number) plans_.resize(site.number + 1);
  std::optional<Plan>& plan = plans_[site.number];
  if (!plan) {
    constexpr std::size_t bytes_of_plan = 500;
    memory_.add(bytes_of_plan);
    plan = {listed(site.hers)};
  }
  return *plan;
}

Plan& Plans::with_replies(columns::Site& site) {
  Plan& plan = plan_of(site);
  if (plan.his) return plan;
  std::vector<std::vector<columns::Sum>> his;
  for (columns::HisMove& move : site.his) {
    if (listed(move.results).empty()) sites_.add_replies(site, move);
    his.push_back(listed(move.results));
  }
  plan.his = std::move(his);
  return plan;
}

}  // namespace snortlab::segments
