#pragma once

// A profile settles most comparisons without looking at any option.
//
// The *cut* of G is the odd number c such that, for each multiple x of 1/2, Left wins G - x moving
// first exactly when 4x < c. It is about four times the Left stop. The profile of G holds the cuts
// of G + X and of -G + X for eight fixed games X, each its own negative. If G >= H then G + X >= H
// + X, so one cut out of order refutes it; and if a number lies between G + X and H + X, that
// proves it.

#include <algorithm>
#include <array>
#include <cstdint>

#include "cgt/value.hpp"

namespace snortlab::cgt {

constexpr std::size_t lane_count = 8;
using Lanes = std::int16_t __attribute__((vector_size(2 * lane_count)));
using PackedLanes = std::int8_t __attribute__((vector_size(lane_count)));

/// The game X of each lane after the first, which is 0: the switch +-heat added to the cooler game
/// of lane `rest`.
struct Probe {
  std::int16_t heat;
  std::size_t rest;
};
constexpr std::array<Probe, lane_count> probes{{
    {0, 0},         // 0
    {0, 0},         // *
    {unit, 0},      // +-1
    {unit, 1},      // +-1 + *
    {2 * unit, 0},  // +-2
    {2 * unit, 1},  // +-2 + *
    {2 * unit, 2},  // +-2 +-1
    {2 * unit, 3},  // +-2 +-1 + *
}};

inline bool any(Lanes mask) {
  const auto words = std::bit_cast<std::array<std::uint64_t, 2>>(mask);
  return (words[0] | words[1]) != 0;
}

inline Lanes max(Lanes a, Lanes b) { return a > b ? a : b; }

/// Whether an offset is a multiple of 1/2 and so small that no arithmetic on lanes can overflow.
constexpr bool fits_lanes(Offset offset) {
  return ((static_cast<std::uint32_t>(offset) + 0x1000U) & ~0x1ffeU) == 0;
}

enum class Settled : std::uint8_t { no, yes, unknown };

struct Profile {
  Lanes own;       ///< The cuts of G + X.
  Lanes negative;  ///< The cuts of -G + X.

  Profile operator-() const { return {negative, own}; }
  Profile shifted(Offset offset) const {
    const auto by = static_cast<std::int16_t>(offset);
    return {own + by, negative - by};
  }

  /// Completes cuts that count only the moves in G with the moves in X. G is not a number, or is 0.
  void add_moves_in_probes() {
    for (std::size_t i = 1; i < lane_count; ++i) {
      const auto [heat, rest] = probes[i];
      own[i] = std::max<std::int16_t>(own[i], static_cast<std::int16_t>(heat - negative[rest]));
      negative[i] =
          std::max<std::int16_t>(negative[i], static_cast<std::int16_t>(heat - own[rest]));
    }
  }
};

inline bool refutes_at_least(const Profile& g, const Profile& h) {
  return any((g.own < h.own) | (g.negative > h.negative));
}

inline bool proves_at_least(const Profile& g, const Profile& h) {
  return any(g.negative + h.own < 0);
}

/// What the profiles say about G >= H.
inline Settled at_least(const Profile& g, const Profile& h) {
  if (refutes_at_least(g, h)) return Settled::no;
  return proves_at_least(g, h) ? Settled::yes : Settled::unknown;
}

}  // namespace snortlab::cgt
