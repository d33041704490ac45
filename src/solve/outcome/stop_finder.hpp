#pragma once

#include <cstdint>
#include <optional>

#include "outcome/outcome_solver.hpp"
#include "snortlab/dyadic.hpp"

namespace snortlab::outcome {

/// Closes in on the mover's stop, counted in her favour, by outcome search.
///
/// She wins G - x when the stop is above x, and loses when it is below. With ε too small to pass
/// any stop, she therefore wins G - k + ε exactly when the stop is at least k, and G - k - ε
/// exactly when it is above k. Those are the questions 2k and 2k + 1.
class StopFinder {
 public:
  /// Once the stop is known to be at least `most`, any number that is at least `most` is returned.
  explicit StopFinder(Dyadic guess = 0, std::optional<Dyadic> most = {});

  /// Empty if the stop is no whole number. After LimitReached it may be asked again, about the same
  /// position, and goes on.
  std::optional<Dyadic> find(OutcomeSolver& solver, const game::Position& position, Player mover);

 private:
  [[nodiscard]] std::int64_t next_question() const;

  std::int64_t first_;
  /// The greatest question that she is known to win, and the least that she loses.
  std::optional<std::int64_t> won_;
  std::optional<std::int64_t> lost_;
};

}  // namespace snortlab::outcome
