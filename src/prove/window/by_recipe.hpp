#pragma once
// The question about the long members of a case, and its answer where the recipe is known.
// A recipe is put on the least base that the checker's rules accept.

#include <functional>

#include "window/window_search.hpp"

namespace snortlab::prove {

/// Gives a pairing or a split of Left's for the untinted board of this n, if it has one.
using PairingSource = std::function<std::optional<check::Win>(const BoardPointer&, int n)>;

/// Who wins all the long members of a case when `starter` starts.
struct CaseQuestion {
  /// On a base that is no less than that of `members`. Its steps may be 4 where those are 2.
  using Answer = WindowWin;

  const WindowRules& rules;
  const graph::Family& family;
  check::Progression members;
  /// "odd n".
  std::string name;
  Player starter;
  int max_window;
  std::uint64_t most_nodes;
  /// If set, only its pairings are wanted, and check::Refuted is thrown if none lengthens.
  PairingSource pairings;
  /// One that is likely to win, or the only one that is wanted if the user has stated it.
  std::optional<Recipe> recipe = {};
  bool is_stated = false;
  /// If set, the starter must win by this move, in a window.
  std::optional<graph::Spot> first_move = {};
  /// Is told of the windows that lose.
  std::shared_ptr<NearestMiss> nearest_miss = {};

  [[nodiscard]] bool may_search() const { return !is_stated && !pairings; }
  /// The least base from that of `members` on that a recipe fits. Empty if there is none, but that
  /// throws InputError if the recipe was stated.
  [[nodiscard]] std::optional<check::Progression> base_for(const Recipe& one,
                                                           base::Budget& budget) const;
};

/// It suits a question with a recipe that needs no induction.
Work<WindowWin> case_by_recipe(CaseQuestion& question, base::Budget& budget);
/// Solves the recipe's finite game on this member, where she has so many spare moves beside it.
Work<WindowWin> solve_recipe(const CaseQuestion& question, Recipe recipe, const Member& member,
                             int spare, base::Budget& budget);
/// "for odd n the recipe", and then the fault.
std::string recipe_failure(const CaseQuestion& question, std::string_view fault);

/// The same members, from a base on which every window of up to this size leaves long stretches.
check::Progression long_members(const graph::Family& family, check::Progression members,
                                int max_window);
/// The same members, or the finest, from the least base on which the recipe can be lengthened.
/// Throws InputError if there is none.
check::Progression fitted(const graph::Family& family, check::Progression members,
                          const Recipe& recipe, const WindowRules& rules, base::Budget& budget);
/// The same win on another base that its recipe fits.
WindowWin moved_to(const graph::Family& family, WindowWin found, const check::Progression& members,
                   base::Budget& budget);

}  // namespace snortlab::prove
