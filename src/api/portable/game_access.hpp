#pragma once

#include <span>
#include <string>
#include <vector>

#include "cgt/printer.hpp"
#include "cgt/thermography.hpp"
#include "snortlab/value.hpp"

namespace snortlab::api {

/// Carries games between the public type and a working store. A Game keeps a small store of its
/// own that never changes, so it needs no lock and does not hold on to a search's memory.
class GameAccess {
 public:
  /// The games share one copy of their common parts.
  static std::vector<Game> keep(const cgt::Store& from, std::span<const cgt::Value> values);
  static Game keep(const cgt::Store& from, cgt::Value value) {
    return keep(from, std::span(&value, 1)).front();
  }
  static cgt::Value load(const Game& game, cgt::Store& to);
};

cgt::Style style_of(Notation notation);
inline bool has_shared_parts(Notation notation) {
  return notation == Notation::shared || notation == Notation::cgsuite_shared;
}
std::string write_value(const cgt::Store& store, cgt::Value g, Notation notation,
                        base::Budget& budget);

/// Fills in all of a summary but its game, the cheapest parts first, so that a limit leaves them.
void describe(cgt::Store& store, cgt::Thermography& thermography, cgt::Value g, Writing writing,
              ValueSummary& summary);

}  // namespace snortlab::api
