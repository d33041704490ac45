#pragma once

#include <optional>
#include <span>
#include <vector>

#include "cgt/store.hpp"
#include "cgt/thermography.hpp"
#include "snortlab/outcome.hpp"

namespace snortlab::values {

/// The numbers that describe a value, however long it is.
struct Summary {
  Outcome outcome;
  Dyadic temperature;
  Dyadic mean;
  Dyadic left_stop;
  Dyadic right_stop;
};

inline Outcome outcome_of(cgt::Store& store, cgt::Value g) {
  return snortlab::outcome_of(!store.at_least({}, g), !store.at_least(g, {}));
}

inline Summary summarise(cgt::Store& store, cgt::Thermography& thermography, cgt::Value g) {
  return {outcome_of(store, g), thermography.temperature(g), thermography.mean(g),
          store.left_stop(g), store.right_stop(g)};
}

/// For the value after each of a player's moves, the first undominated move that is strictly better
/// for that player, if there is one.
std::vector<std::optional<std::size_t>> better_moves(cgt::Store& store,
                                                     std::span<const cgt::Value> after,
                                                     Player player);

}  // namespace snortlab::values
