#pragma once
// The order of moves and the star bound for a position of any size. They walk the board's edges and
// need no bit sets, so they serve where a search cannot hold the position.

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/budget.hpp"
#include "game/position.hpp"

namespace snortlab::stars {

/// The player's options among these vertices, those with the most kills first.
std::vector<game::Vertex> by_kills(const game::Position& position, Player player,
                                   std::span<const game::Vertex> among, base::Budget& budget);

/// How many more moves than her opponent a player is sure to make, by the bound of star_bound.hpp.
struct Margin {
  std::int64_t moving_first = 0;
  std::int64_t moving_second = 0;
  /// The centre of her best star, if she has any conflict.
  std::optional<game::Vertex> first_move;
};

Margin star_margin(const game::Position& position, Player she, base::Budget& budget);

}  // namespace snortlab::stars
