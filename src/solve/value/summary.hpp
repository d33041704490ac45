#pragma once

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

}  // namespace snortlab::values
