#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>

#include "finite/wins.hpp"
#include "window/recipe.hpp"

namespace snortlab::prove {

inline constexpr int default_max_window = 44;
inline constexpr int largest_window = 60;
/// With more, the frontier alone is too large to search.
inline constexpr int most_window_rows = 32;

struct WindowWin {
  Recipe recipe;
  check::Win win;
};

struct WindowLimits {
  int max_window = default_max_window;
  std::uint64_t most_nodes = std::numeric_limits<std::uint64_t>::max();
  /// Whether to try other slants than the lattice's own, two pairs in one strip, and rings.
  bool thorough = true;
  /// For one candidate.
  std::uint64_t most_nodes_each = std::numeric_limits<std::uint64_t>::max();
  /// If set, it is given every win in turn, and the search goes on.
  std::function<void(WindowWin)> each = {};
  /// A pair whose board an induction has taken, and the spare moves that this leaves her.
  std::optional<PairRecipe> aside = {};
  int spare = 0;
};

struct FoundWindow {
  std::optional<WindowWin> found;
  /// The nodes that ran out before every candidate was tried, or 0.
  std::uint64_t gave_up_after = 0;
};

/// Tries stretches and first moves on `board`, which is the member with any marks, roughly in order
/// of the window's size. If the member has a step, the win can be lengthened by 2 or by 4. The
/// result does not depend on the number of threads unless the nodes run out.
FoundWindow find_window(const Member& member, const graph::MarkedGraph& board, Player starter,
                        const WindowLimits& limits, base::Budget& budget);

/// For a strip, alone or with a few vertices beside it.
std::optional<check::Win> win_by_window(const graph::MarkedGraph& board, Player starter,
                                        const WindowLimits& limits, base::Budget& budget);

/// The same members, from a base on which every window of up to this size leaves long stretches.
check::Progression long_members(const graph::Family& family, check::Progression members,
                                int max_window);

/// Why the lengthening lemma does not apply to the recipe on this member. Empty if it does.
std::optional<std::string> lengthening_fault(const Recipe& recipe, const graph::Family& family,
                                             const check::Progression& members,
                                             const graph::Graph& base, base::Budget& budget);

/// Why the attempt breaks the terms of the window lemma. Empty if it does not.
std::optional<std::string> window_fault(const graph::MarkedGraph& board, Player starter,
                                        const Attempt& attempt);

}  // namespace snortlab::prove
