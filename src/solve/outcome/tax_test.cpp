#include "outcome/tax_test.hpp"

#include <algorithm>

#include "outcome/cuts.hpp"
#include "outcome/identity.hpp"

namespace snortlab::outcome {
namespace {

// The taxes that are tried, in half moves.
constexpr int most_halves = 5;
int lower(int halves) { return halves * 2 / 3; }

}  // namespace

TaxTest::TaxTest(const Summands& sum, Player mover, int lead, base::Budget& budget,
                 const Settings& settings)
    : engine_(walls::Engine::make(sum.position, sum.vertices(), budget, {})),
      mover_(mover),
      threshold_(1 - lead * walls::one) {
  const Cuts cuts(sum, mover, budget);
  // Among many parts, a tax that leaves few of them hot is worth its greater risk.
  const int top = sum.is_scattered(settings) ? 4 * most_halves : most_halves;
  MoveKinds kinds(sum.position, sum.whole, mover, budget, settings);
  for (const game::Vertex v : kinds.one_of_each(engine_->moves(mover))) {
    // A low tax leaves much hot, and is dear. The first is the temperature of the move's star, or
    // on dense boards a little less. The weights were fitted on seeded random strips and trees.
    int effort = cuts.effort_after(v);
    for (int halves = std::min(cuts.kills(v) - 1, top);; halves = lower(halves), effort += 12) {
      attempts_.push_back({v, halves * walls::half, effort});
      if (halves == 0) break;
    }
  }
  std::ranges::stable_sort(attempts_, {}, &Attempt::effort);
  std::ranges::reverse(attempts_);
}

std::optional<game::Vertex> TaxTest::winning_move() {
  for (; !attempts_.empty(); attempts_.pop_back()) {
    const Attempt& next = attempts_.back();
    tax_ = next.tax;
    if (engine_->scaffold(mover_, {&next.move, 1}, {tax_, threshold_, true}).bound > threshold_)
      return next.move;
  }
  return std::nullopt;
}

bool TaxTest::loses() {
  for (int halves = most_halves;; halves = lower(halves)) {
    tax_ = halves * walls::half;
    const walls::Fixed behind = threshold_ - walls::grain - tax_;
    if (engine_->wall(mover_, {tax_, behind, false}) < behind) return true;
    if (halves == 0) return false;
  }
}

}  // namespace snortlab::outcome
