#pragma once

#include <cstdint>

namespace snortlab {

enum class Player : std::uint8_t { left, right };

constexpr Player opponent(Player player) {
  return player == Player::left ? Player::right : Player::left;
}

/// Who wins: the next (first) player, the previous (second) one, or Left or Right whoever starts.
enum class Outcome : char { next = 'N', previous = 'P', left = 'L', right = 'R' };

constexpr char letter(Outcome outcome) { return static_cast<char>(outcome); }

constexpr Outcome outcome_of(bool left_wins_first, bool right_wins_first) {
  if (left_wins_first) return right_wins_first ? Outcome::next : Outcome::left;
  return right_wins_first ? Outcome::right : Outcome::previous;
}

}  // namespace snortlab
