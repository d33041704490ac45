#pragma once
// The numbers of the wall search, in fixed point. A height t, a wall's value and every bound on one
// are even. A *threshold* is odd, so that every value is above it or below it.

#include <cstdint>

#include "game/bit_set.hpp"
#include "snortlab/dyadic.hpp"
#include "snortlab/errors.hpp"

namespace snortlab::walls {

using Fixed = std::int32_t;

inline constexpr int fraction_bits = 17;
inline constexpr Fixed one = 1 << fraction_bits;
inline constexpr Fixed half = one / 2;
/// The distance between neighbouring values.
inline constexpr Fixed grain = 2;
/// Beyond every value and height of a search, with room to add two.
inline constexpr Fixed far = 4096 * one;

inline Dyadic to_dyadic(Fixed number) { return {number, fraction_bits}; }
/// For a multiple of the grain that is not `far`.
inline Fixed to_fixed(Dyadic number) {
  return static_cast<Fixed>(number.numerator() * (one >> number.exponent()));
}

/// Both walls of a game at one height, in one player's favour.
struct Walls {
  /// When she starts.
  Fixed first;
  Fixed second;

  /// What she is sure to get in the sum of the two: she starts in one, and answers in both.
  SNORTLAB_INLINE friend Walls operator+(Walls a, Walls b) {
    const Fixed here = a.first + b.second;
    const Fixed there = a.second + b.first;
    return {here > there ? here : there, a.second + b.second};
  }
};

/// The rules settle nothing: a wall has a corner finer than the grain, or a position is a number
/// in which neither player wants to move.
class Undecided : public LimitReached {
 public:
  Undecided()
      : LimitReached("the wall search cannot tell, and the canonical form is out of reach") {}
};

/// The value from `low` to `high` that has the smallest denominator, down to a half, and among
/// those is nearest to `aim`. Coarse heights recur, and so the table knows them.
inline Fixed simplest(Fixed low, Fixed high, Fixed aim) {
  aim = aim < low ? low : aim > high ? high : aim;
  for (Fixed step = half;; step /= 2) {
    const Fixed below = aim & -step;
    if (below >= low) return below;
    if (below + step <= high) return below + step;
  }
}

/// Closes in on a value, by tests that each compare it with a threshold and return a bound.
///
/// Most values are simple, so it guesses a simple one and tests it from both sides.
class Bracket {
 public:
  Bracket(Fixed least, Fixed most, Fixed aim) : low(least), high(most), aim_(aim) { guess(); }

  [[nodiscard]] bool is_closed() const { return low >= high; }
  [[nodiscard]] bool expects_above() const { return guess_ > low; }
  [[nodiscard]] Fixed threshold() const { return expects_above() ? guess_ - 1 : guess_ + 1; }

  /// A lower bound if it is above the threshold, and otherwise an upper one.
  void learn(Fixed bound) {
    (bound > threshold() ? low : high) = bound;
    if (!is_closed() && (guess_ < low || guess_ > high)) guess();
  }

  Fixed low;
  Fixed high;

 private:
  void guess() { guess_ = simplest(low, high, aim_); }

  Fixed aim_;
  Fixed guess_ = 0;
};

}  // namespace snortlab::walls
