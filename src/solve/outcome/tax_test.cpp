#include "outcome/tax_test.hpp"

#include <algorithm>

#include "outcome/cuts.hpp"
#include "outcome/identity.hpp"

namespace snortlab::outcome {

TaxTest::TaxTest(const Summands& sum, Player mover, int lead, base::Budget& budget,
                 const Settings& settings)
    : engine_(walls::Engine::make(sum.position, sum.vertices(), budget, {})),
      mover_(mover),
      threshold_(1 - lead * walls::one) {
  const Cuts cuts(sum, mover, budget);
  MoveKinds kinds(sum.position, sum.whole, mover, budget, settings);
  for (const game::Vertex v : kinds.one_of_each(engine_->moves(mover))) {
    // A low tax leaves much hot, and is dear. The first is the temperature of the move's star, or
    // on dense boards a little less. The weights were fitted on seeded random strips and trees.
    int effort = cuts.effort_after(v);
    for (int halves = std::min(cuts.kills(v) - 1, 5);; halves = halves * 2 / 3, effort += 12) {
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
    if (engine_->scaffold(mover_, {&next.move, 1}, {next.tax, threshold_, true}).bound > threshold_)
      return next.move;
  }
  return std::nullopt;
}

}  // namespace snortlab::outcome
