#pragma once

#include <functional>
#include <string>

#include "cgt/thermography.hpp"
#include "snortlab/value.hpp"

namespace snortlab::api {

/// Fills in all of a summary but its game, the cheapest parts first, so that a limit leaves them.
void describe(cgt::Store& store, cgt::Thermography& thermography, cgt::Value g, Writing writing,
              ValueSummary& summary);

/// Runs `work`, and returns the limit that stopped it, or nothing.
std::string limit_of(const std::function<void()>& work);

}  // namespace snortlab::api
