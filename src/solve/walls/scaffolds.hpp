#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "game/bit_set.hpp"
#include "walls/heights.hpp"

namespace snortlab::walls {

/// What is known of one player's *scaffold*: for each height t, the best that she can get by a move
/// that is taxed by t. It never rises with t, and falls no faster than t grows, so a bound at one
/// height is a bound at all.
struct Scaffold {
  struct Bound {
    Fixed height;
    Fixed value;
  };

  Bound lower{0, -far};
  Bound upper{0, far};
  /// A lower bound on the mean, in her favour.
  Fixed mean = -far;

  [[nodiscard]] SNORTLAB_INLINE Fixed least(Fixed t) const {
    return lower.value - std::max(0, t - lower.height);
  }
  [[nodiscard]] SNORTLAB_INLINE Fixed most(Fixed t) const {
    return upper.value + std::max(0, upper.height - t);
  }

  /// The greatest height at which it is known to be above the threshold, or less than 0.
  [[nodiscard]] SNORTLAB_INLINE Fixed above_until(Fixed x) const {
    return lower.value > x ? lower.height + (lower.value - x - 1) : -grain;
  }
  /// The least height at which it is known to be below the threshold, or `far`.
  [[nodiscard]] SNORTLAB_INLINE Fixed below_from(Fixed x) const {
    return upper.value < x ? std::max(0, upper.height - (x - 1 - upper.value)) : far;
  }

  SNORTLAB_INLINE void learn(Fixed t, Fixed x, Fixed bound) {
    (bound > x ? lower : upper) = {t, bound};
  }

  /// At every height the mean lies between the two scaffolds. Says whether it is known to be above
  /// the threshold.
  SNORTLAB_INLINE bool has_mean_above(Fixed x, const Scaffold& other) {
    if (mean < x && above_until(x) >= other.below_from(-x)) {
      const Fixed hers = lower.value;
      const Fixed his = -other.upper.value;
      const Fixed where_they_meet =
          (hers + his - (other.upper.height - lower.height)) >> 1 & -grain;
      mean = std::min(std::min(hers, his), where_they_meet);
    }
    return mean > x;
  }
};

/// The table keeps both players' scaffolds of a position. The note is the sum beside it.
struct Scaffolds {
  using Data = std::array<Scaffold, 2>;
  static constexpr std::uint32_t key_bits = ~std::uint32_t{0};
  static constexpr std::uint32_t hashed_bits = key_bits;
};

}  // namespace snortlab::walls
