#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <queue>
#include <tuple>
#include <vector>

#include "base/budget.hpp"
#include "game/position.hpp"

// The paper's greedy strategy: reserve as many vertices as possible with each move. A move reserves
// its untinted neighbours. Ties go to the move that takes most options from the opponent, and then
// to the first vertex.
namespace snortlab::play {

using graph::Vertex;

/// One player's options, the greediest first, through the course of a game.
class GreedyQueue {
 public:
  GreedyQueue(const game::Position& position, Player player);

  /// The position must have arisen by play from the last one given. Empty if she has no move.
  std::optional<Vertex> best(const game::Position& position);
  /// All of them, as they were ranked at the start.
  std::vector<Vertex> order() &&;

 private:
  /// Smaller is greedier.
  using Rank = std::tuple<int, int, Vertex>;

  [[nodiscard]] Rank rank_of(const game::Position& position, Vertex v) const;

  Player player_;
  std::priority_queue<Rank, std::vector<Rank>, std::greater<>> ranks_;
};

/// Empty if the player has no move.
std::optional<Vertex> greedy_move(const game::Position& position, Player player);

/// Does greedy play win against every defence, when it starts? If not, the result is a whole game
/// that it loses, beginning with its own move. Throws LimitReached. `shortcuts` is for tests.
std::optional<std::vector<Vertex>> line_that_beats_greedy(const game::Position& position,
                                                          Player greedy, base::Budget& budget,
                                                          bool shortcuts = true);

/// Can the starter win if each of her moves must reserve as many vertices as possible, but she
/// breaks ties as she likes? Throws LimitReached.
bool greedy_wins_with_best_ties(const game::Position& position, Player greedy, base::Budget& budget,
                                bool shortcuts = true);

}  // namespace snortlab::play
