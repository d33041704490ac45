#pragma once

#include <cstdint>
#include <span>

#include "game/bit_set.hpp"

namespace snortlab::stars {

inline constexpr int most_rows = 64;

/// One player's side of the conflict graph: for each option, the opponent's options that it kills.
/// An option *protects* those that have no conflict left once it is played, itself among them.
template <class Mask>
struct Rows {
  /// Vector code reads a whole register at a time, so `count` rows are followed by empty ones.
  static constexpr int padding = 64 / sizeof(Mask);

  alignas(64) Mask kills[most_rows + padding];
  std::uint16_t vertex[most_rows];
  int count;
};

/// A vertex in the low bits and a score above, so that comparing two compares their scores.
using Scored = std::int32_t;
inline constexpr int vertex_bits = 10;

SNORTLAB_INLINE constexpr int vertex_of(Scored scored) { return scored & ((1 << vertex_bits) - 1); }
SNORTLAB_INLINE constexpr int score_of(Scored scored) { return scored >> vertex_bits; }
SNORTLAB_INLINE constexpr Scored scored(int score, int vertex) {
  return score << vertex_bits | vertex;
}

// The two heuristics of the searches. They choose what is tried first and never change an answer.
// Their weights were fitted to node counts on seeded random boards, and both are positive for up to
// 1,024 options. `Number` is an integer or a vector of them.

/// `nearly` counts the options left with at most one conflict, and `touched` those that lose one.
template <class Number>
SNORTLAB_INLINE Number move_score(Number kills, Number protects, Number nearly, Number touched) {
  return 15 * kills + 10 * protects + 3 * nearly + 2 * touched;
}

/// A star shuts out the stars of all the options that it touches. `unwanted` counts its kills that
/// the caller would rather keep out of the zone.
template <class Number>
SNORTLAB_INLINE Number star_priority(Number kills, Number protects, Number touched,
                                     Number unwanted) {
  return 8 * kills + 4 * protects - 5 * touched - 3 * unwanted + 8192;
}

/// The vertex of the best of the moves that are `among` these, of which there must be one.
template <class Set>
SNORTLAB_INLINE int best_move(std::span<const Scored> moves, const Set& among) {
  Scored best = 0;
  for (const Scored move : moves) {
    const Scored open = move & -Scored{among.contains(vertex_of(move))};
    best = open > best ? open : best;
  }
  return vertex_of(best);
}

/// Inserts into a list of `count` that is kept in decreasing order.
SNORTLAB_INLINE void insert_sorted(Scored* list, int count, Scored item) {
  for (int k = 0; k < count; ++k) {
    const Scored held = list[k];
    list[k] = held > item ? held : item;
    item = held > item ? item : held;
  }
  list[count] = item;
}

}  // namespace snortlab::stars
