#pragma once
// The one way in which a position's temperature is found.

#include <optional>

#include "base/budget.hpp"
#include "game/position.hpp"
#include "snortlab/thermograph.hpp"

namespace snortlab::decide {

/// What is known of a position's thermograph.
struct Heat {
  /// Bounds on the temperature, equal once it is known.
  Dyadic least = -1;
  Dyadic most;
  std::optional<Dyadic> mean;
  std::optional<Thermograph> thermograph;
};

/// Fills in `heat` step by step, so that LimitReached leaves what is proved in place.
void find_heat(const game::Position& position, base::Budget& budget, Heat& heat);

}  // namespace snortlab::decide
