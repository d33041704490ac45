#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <optional>

#include "window/rules.hpp"

namespace snortlab::prove {

/// A recipe's win on the base of `members`.
struct WindowWin {
  Recipe recipe;
  check::Win win;
  check::Progression members = {};
};

/// The candidate that held out longest, since a wider window like it may win.
struct NearestMiss {
  std::mutex mutex;
  std::uint64_t nodes = 0;
  std::optional<Recipe> recipe;
  int window = 0;
};

struct WindowRequest {
  const WindowRules& rules;
  int max_window = effort.window.for_a_board;
  std::uint64_t most_nodes = endless_nodes;
  /// Whether to try other slants than the lattice's own, two pairs in one strip, and rings.
  bool thorough = true;
  /// For one candidate.
  std::uint64_t most_nodes_each = endless_nodes;
  /// If set, it is given every win in turn, and the search goes on.
  std::function<void(WindowWin)> each = {};
  /// A pair whose board an induction has taken, and the spare moves that this leaves her.
  std::optional<PairRecipe> aside = {};
  int spare = 0;
  /// What messages call the case.
  std::string name = "the board";
  /// If set, no other start is tried.
  std::optional<Vertex> first_move = {};
  std::shared_ptr<NearestMiss> nearest_miss = {};
};

/// The nodes after which a search for windows of up to this size ends in any case.
std::uint64_t most_nodes_for(int max_window);

/// Tries stretches and first moves on the member, roughly in order of the window's size. If the
/// member has a step, the win can be lengthened by 2 or by 4. The recipe does not depend on the
/// turns or the threads unless the nodes run out.
Work<WindowWin> window_search(std::shared_ptr<const Member> member, Player starter,
                              const WindowRequest& request, base::Budget& budget);

}  // namespace snortlab::prove
