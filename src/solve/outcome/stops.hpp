#pragma once

#include "base/budget.hpp"
#include "game/position.hpp"
#include "outcome/settings.hpp"
#include "snortlab/dyadic.hpp"

namespace snortlab::outcome {

struct Stops {
  Dyadic left;
  Dyadic right;
};

/// The exact stops, by outcome search. Only a stop that is not a whole number needs the canonical
/// form. Throws LimitReached.
Stops stops(const game::Position& position, base::Budget& budget, const Settings& settings = {});

}  // namespace snortlab::outcome
