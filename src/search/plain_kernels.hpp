#pragma once

#include <array>

#include "search/rows.hpp"

// The two inner loops of the search, for any number of options on any processor. The vector kernels
// give the same results.
namespace snortlab::search::plain {

template <class Set>
using WideRows = Rows<Set, Set::capacity>;

/// Greedily picks options whose kills are disjoint. Writes them to `stars`, scored by their gain
/// (kills and protected options) in decreasing order, and returns their number.
template <class Set>
SNORTLAB_HOT int pick_stars(const WideRows<Set>& rows, const Set& unwanted, Scored* stars) {
  std::array<Scored, Set::capacity> priority;
  std::array<int, Set::capacity> gain;
  for (int i = 0; i < rows.count; ++i) {
    const Set& kills = rows.kills[i];
    int protects = 0;
    int touched = 0;
    for (int j = 0; j < rows.count; ++j) {
      protects += rows.kills[j].is_subset_of(kills);
      touched += rows.kills[j].meets(kills);
    }
    gain[i] = kills.size() + protects;
    priority[i] =
        scored(star_priority(kills.size(), protects, touched, (kills & unwanted).size()), i);
  }
  Set used;
  for (int count = 0;; ++count) {
    Scored best = 0;
    for (int i = 0; i < rows.count; ++i)
      if (priority[i] > best && !rows.kills[i].meets(used)) best = priority[i];
    if (best == 0) return count;
    const int row = vertex_of(best);
    used |= rows.kills[row];
    insert_sorted(stars, count, scored(gain[row], rows.vertex[row]));
  }
}

/// Writes the undominated options to `moves` with their scores, and returns their number. An option
/// that kills all that another does is at least as good: it leaves the opponent less, and once it
/// is played the other is a spare move. Of options with equal kills the first is kept.
template <class Set>
SNORTLAB_HOT int list_moves(const WideRows<Set>& rows, Scored* moves) {
  int count = 0;
  for (int i = 0; i < rows.count; ++i) {
    const Set& kills = rows.kills[i];
    int protects = 0;
    int nearly = 0;
    int touched = 0;
    bool dominated = false;
    for (int j = 0; j < rows.count; ++j) {
      const int remaining = (rows.kills[j] - kills).size();
      protects += remaining == 0;
      nearly += remaining <= 1;
      touched += rows.kills[j].meets(kills);
      dominated |= kills.is_subset_of(rows.kills[j]) && (remaining > 0 || j < i);
    }
    if (!dominated)
      moves[count++] = scored(move_score(kills.size(), protects, nearly, touched), rows.vertex[i]);
  }
  return count;
}

}  // namespace snortlab::search::plain
