#pragma once

#include <optional>
#include <string>

#include "strategy/attempt.hpp"
#include "window/recipe.hpp"

namespace snortlab::prove {

/// The checker's rules, by which the search for a window drops candidates. The prover hands them
/// in, so this folder does not see the checker. Each says why it refuses, or nothing if it accepts.
struct WindowRules {
  using Fault = std::optional<std::string>;

  /// Whether the lengthening lemma applies to the recipe on the base of `members`.
  Fault (*lengthening_fault)(const Recipe& recipe, const graph::Family& family,
                             const check::Progression& members, const graph::Graph& base,
                             base::Budget& budget);
  /// Whether the attempt meets the terms of the window lemma.
  Fault (*window_fault)(const graph::MarkedGraph& board, Player starter, const Attempt& attempt);
  Fault (*win_fault)(const graph::MarkedGraph& board, Player starter, const check::Win& win,
                     base::Budget& budget);
};

}  // namespace snortlab::prove
