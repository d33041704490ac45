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

}  // namespace snortlab
