#pragma once

#include <string_view>

#include "snortlab/outcome.hpp"

namespace snortlab {

constexpr std::string_view name_of(Player player) {
  return player == Player::left ? "Left" : "Right";
}

/// As JSON spells it.
constexpr std::string_view key_of(Player player) {
  return player == Player::left ? "left" : "right";
}

constexpr std::string_view meaning_of(Outcome outcome) {
  if (outcome == Outcome::next) return "the first player wins";
  if (outcome == Outcome::previous) return "the second player wins";
  return outcome == Outcome::left ? "Left wins, whoever starts" : "Right wins, whoever starts";
}

}  // namespace snortlab
