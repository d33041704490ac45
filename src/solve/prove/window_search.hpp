#pragma once

#include <cstdint>
#include <limits>
#include <optional>

#include "prove/board_prover.hpp"
#include "prove/recipe.hpp"

namespace snortlab::prove {

struct WindowLimits {
  int max_window = default_max_window;
  std::uint64_t most_nodes = std::numeric_limits<std::uint64_t>::max();
};

struct WindowWin {
  Recipe recipe;
  check::Win win;
};

/// Tries isometries, stretches and first moves on this very board, roughly in order of the window's
/// size. The result does not depend on the number of threads unless the nodes run out.
std::optional<WindowWin> find_window(const StripBoard& board, const game::Position& position,
                                     Player starter, WindowLimits limits, base::Budget& budget);

struct FoundRecipe {
  std::optional<Recipe> recipe;
  /// The nodes that ran out before every candidate was tried, or 0.
  std::uint64_t gave_up_after = 0;
};

/// A recipe that wins when Left starts on the long untinted boards of this parity.
FoundRecipe find_recipe(const check::Strip& strip, int parity, WindowLimits limits,
                        base::Budget& budget);

/// The n, of this parity, from which every window of up to this size leaves long stretches.
int long_length(const check::Strip& strip, int parity, int max_window);

}  // namespace snortlab::prove
