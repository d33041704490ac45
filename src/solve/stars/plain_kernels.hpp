#pragma once

#include <algorithm>
#include <array>

#include "game/options.hpp"
#include "stars/rows.hpp"

// The two inner loops of a search, for any number of options on any processor. The vector kernels
// give the same results.
namespace snortlab::stars::plain {

/// Options that all have a conflict, from the side of the player who is looked at.
template <class Set>
struct Conflicts : game::Options<Set> {
  const game::Neighbourhoods<Set>& closed;

  [[nodiscard]] SNORTLAB_INLINE Set kills(int v) const { return closed[v] & this->theirs; }
  /// The player's options that lose a conflict when `v` is played.
  [[nodiscard]] SNORTLAB_INLINE Set touched(int v) const {
    return closed.of(kills(v)) & this->mine;
  }
};

/// Greedily picks options whose kills are disjoint. Writes them to `stars`, scored by their gain
/// (kills and protected options) in decreasing order, and returns their number.
template <class Set>
SNORTLAB_HOT int pick_stars(const Conflicts<Set>& conflicts, const Set& unwanted, Scored* stars) {
  std::array<Scored, Set::capacity> priority;
  std::array<int, Set::capacity> gain;
  for (const int v : conflicts.mine) {
    const Set kills = conflicts.kills(v);
    const Set touched = conflicts.touched(v);
    int protects = 0;
    for (const int u : touched) protects += conflicts.kills(u).is_subset_of(kills);
    gain[v] = kills.size() + protects;
    priority[v] =
        scored(star_priority(kills.size(), protects, touched.size(), (kills & unwanted).size()), v);
  }
  int count = 0;
  for (Set candidates = conflicts.mine; !candidates.empty(); ++count) {
    Scored best = 0;
    for (const int v : candidates) best = std::max(best, priority[v]);
    const int v = vertex_of(best);
    candidates -= conflicts.touched(v);
    insert_sorted(stars, count, scored(gain[v], v));
  }
  return count;
}

/// Writes the undominated options to `moves` with their scores, and returns their number. An option
/// that kills all that another does is at least as good: it leaves the opponent less, and once it
/// is played the other is a spare move. Of options with equal kills the first is kept.
template <class Set>
SNORTLAB_HOT int list_moves(const Conflicts<Set>& conflicts, Scored* moves) {
  Set leaves;
  for (const int v : conflicts.mine)
    if (conflicts.kills(v).size() == 1) leaves.insert(v);
  int count = 0;
  for (const int v : conflicts.mine) {
    const Set kills = conflicts.kills(v);
    const Set touched = conflicts.touched(v);
    int protects = 0;
    int nearly = (leaves - touched).size();
    bool dominated = false;
    for (const int u : touched) {
      const int remaining = (conflicts.kills(u) - kills).size();
      protects += remaining == 0;
      nearly += remaining <= 1;
      dominated |= kills.is_subset_of(conflicts.closed[u]) & ((remaining > 0) | (u < v));
    }
    if (!dominated)
      moves[count++] = scored(move_score(kills.size(), protects, nearly, touched.size()), v);
  }
  return count;
}

}  // namespace snortlab::stars::plain
