#include "play/greedy.hpp"

namespace snortlab::play {

GreedyQueue::Rank GreedyQueue::rank_of(const game::Position& position, Vertex v) const {
  int reserved = 0;
  int taken = position.may_colour(opponent(player_), v) ? 1 : 0;
  for (const Vertex u : position.graph().neighbours(v)) {
    if (!position.may_colour(opponent(player_), u)) continue;
    ++taken;
    if (position.may_colour(player_, u)) ++reserved;
  }
  return {-reserved, -taken, v};
}

GreedyQueue::GreedyQueue(const game::Position& position, Player player) : player_(player) {
  for (const Vertex v : position.options(player)) ranks_.push(rank_of(position, v));
}

// Play only takes options away, so no move's rank improves, and a stale rank is a bound.
std::optional<Vertex> GreedyQueue::best(const game::Position& position) {
  while (!ranks_.empty()) {
    const Vertex v = std::get<Vertex>(ranks_.top());
    if (position.may_colour(player_, v)) {
      const Rank rank = rank_of(position, v);
      if (rank == ranks_.top()) return v;
      ranks_.push(rank);
    }
    ranks_.pop();
  }
  return std::nullopt;
}

std::vector<Vertex> GreedyQueue::order() && {
  std::vector<Vertex> moves;
  for (; !ranks_.empty(); ranks_.pop()) moves.push_back(std::get<Vertex>(ranks_.top()));
  return moves;
}

std::optional<Vertex> greedy_move(const game::Position& position, Player player) {
  return GreedyQueue(position, player).best(position);
}

}  // namespace snortlab::play
