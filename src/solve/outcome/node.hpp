#pragma once

#include "game/options.hpp"

namespace snortlab::outcome {

/// The mover's advantage beside the board: whole spare moves, and perhaps a *tilt*, which is a
/// number 1/2^k so small that only its sign matters. Stops are found with a tilt.
class Lead {
 public:
  constexpr explicit Lead(int spare = 0, int tilt = 0) : rank_(3 * spare + tilt) {}

  /// Orders leads as the numbers that they stand for.
  [[nodiscard]] constexpr int rank() const { return rank_; }
  [[nodiscard]] constexpr int floor() const { return (rank_ + 3 * offset) / 3 - offset; }
  [[nodiscard]] constexpr int tilt() const { return (rank_ + 1 + 3 * offset) % 3 - 1; }

  [[nodiscard]] constexpr Lead plus(int spare) const { return Lead(spare, rank_); }
  [[nodiscard]] constexpr Lead without_tilt() const { return Lead(0, rank_ - tilt()); }
  constexpr Lead operator-() const { return Lead(0, -rank_); }

 private:
  /// More than any count of spare moves in a search, so that divisions are of positive numbers.
  static constexpr int offset = 1 << 14;

  int rank_;
};

/// A position as the player to move sees it.
template <class Set>
struct ToMove : game::Options<Set> {
  Lead lead;

  /// After her move at `v`, as the next player sees it.
  [[nodiscard]] SNORTLAB_INLINE ToMove after(int v, const game::Neighbourhoods<Set>& closed) const {
    return {-this->after_mine(v, closed), -lead};
  }
};

/// Who wins, and the *zone* of the proof: a set of the loser's options such that the winner still
/// wins if she gives up every option that conflicts with one outside it.
template <class Set>
struct Finding {
  bool mover_wins = false;
  Set zone;
};

}  // namespace snortlab::outcome
