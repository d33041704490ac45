#include "outcome/stop_finder.hpp"

#include <algorithm>

namespace snortlab::outcome {

StopFinder::StopFinder(Dyadic guess, std::optional<Dyadic> most) : first_(2 * guess.floor()) {
  if (!most) return;
  first_ = -2 * (-*most).floor();
  lost_ = first_ + 1;
}

std::int64_t StopFinder::next_question() const {
  // A question is the harder the closer it comes to the stop, so steps grow only after a while.
  const auto step = [&](std::int64_t from) { return 2 + std::abs(from - first_) / 16 * 2; };
  if (!won_) return lost_ && *lost_ <= first_ ? *lost_ - step(*lost_) : first_;
  if (!lost_) return *won_ == first_ ? first_ + 1 : *won_ + step(*won_);
  return *won_ + (*lost_ - *won_) / 2;
}

std::optional<Dyadic> StopFinder::find(OutcomeSolver& solver, const game::Position& position,
                                       Player mover) {
  while (!won_ || !lost_ || *lost_ - *won_ > 1) {
    const std::int64_t question = next_question();
    const bool wins = solver.wins(position, mover, -(question >> 1), question % 2 == 0 ? 1 : -1);
    (wins ? won_ : lost_) = question;
  }
  return *won_ % 2 == 0 ? std::optional<Dyadic>(*won_ / 2) : std::nullopt;
}

}  // namespace snortlab::outcome
