#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "game/position.hpp"

namespace snortlab::outcome {

/// A name for the game on some vertices. Two with the same `words` are equal if their signs are,
/// and otherwise each other's negatives.
struct Identity {
  std::vector<std::uint64_t> words;
  /// 0 for a game that is its own negative.
  int sign = 0;

  auto operator<=>(const Identity&) const = default;
};

/// Isomorphic conflict graphs get the same identity. For at most 1,024 vertices.
Identity identity_of(const game::Position& position, std::span<const game::Vertex> vertices);

}  // namespace snortlab::outcome
