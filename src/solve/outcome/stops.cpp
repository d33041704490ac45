#include "outcome/stops.hpp"

#include <optional>

#include "outcome/outcome_solver.hpp"
#include "value/solver.hpp"

namespace snortlab::outcome {
namespace {

/// The mover's stop, counted in the mover's favour, if it is a whole number.
///
/// The mover wins G - x when the stop is above x, and loses when it is below. With ε too small to
/// pass any stop, she therefore wins G - k - ε exactly when the stop is above k, and G - k + ε
/// exactly when it is at least k.
std::optional<std::int64_t> whole_stop(OutcomeSolver& solver, const game::Position& position,
                                       Player mover) {
  const auto stop_is_above = [&](std::int64_t k) { return solver.wins(position, mover, -k, -1); };
  // A question is the harder the closer it comes to the stop, so steps grow only after a while.
  const auto step = [](std::int64_t k) { return 1 + std::abs(k) / 8; };
  std::int64_t below = 0;
  std::int64_t above = 0;
  if (stop_is_above(0)) {
    while (stop_is_above(above = below + step(below))) below = above;
  } else {
    while (!stop_is_above(below = above - step(above))) above = below;
  }
  while (above - below > 1) {
    const std::int64_t middle = below + (above - below) / 2;
    (stop_is_above(middle) ? below : above) = middle;
  }
  return solver.wins(position, mover, -above, 1) ? std::optional(above) : std::nullopt;
}

std::optional<Stops> whole_stops(const game::Position& position, base::Budget& budget,
                                 const Settings& settings) {
  OutcomeSolver solver(position, budget, settings);
  budget.set_stage("left stop");
  const auto left = whole_stop(solver, position, Player::left);
  if (!left) return std::nullopt;
  budget.set_stage("right stop");
  const auto right = position.is_untinted() ? left : whole_stop(solver, position, Player::right);
  if (!right) return std::nullopt;
  return Stops{*left, -*right};
}

}  // namespace

Stops stops(const game::Position& position, base::Budget& budget, const Settings& settings) {
  if (const auto found = whole_stops(position, budget, settings)) return *found;
  budget.set_stage("a stop is a fraction");
  values::Solver solver(budget);
  const cgt::Value value = solver.value(position);
  return {solver.store().left_stop(value), solver.store().right_stop(value)};
}

}  // namespace snortlab::outcome
