#include "support/naive.hpp"

#include <algorithm>
#include <stdexcept>

namespace snortlab::testing {

using graph::Vertex;

bool NaiveGame::legal(Player player, Vertex v) const {
  const bool left = player == Player::left;
  const int closed = graph::left_stone | graph::right_stone | graph::removed |
                     (left ? graph::right_tint : graph::left_tint);
  return (marks_[v] & closed) == 0 &&
         std::ranges::none_of(board_->graph.neighbours(v), [&](Vertex u) {
           return (marks_[u] & (left ? graph::right_stone : graph::left_stone)) != 0;
         });
}

std::vector<Vertex> NaiveGame::moves(Player player) const {
  std::vector<Vertex> result;
  for (Vertex v = 0; v < marks_.size(); ++v)
    if (legal(player, v)) result.push_back(v);
  return result;
}

void NaiveGame::play(Player player, Vertex v) {
  if (!legal(player, v)) throw std::logic_error("illegal move at " + board_->graph.name(v));
  marks_[v] |= player == Player::left ? graph::left_stone : graph::right_stone;
}

NaiveSolver::NaiveSolver(const graph::MarkedGraph& board) : neighbours_(board.graph.size()) {
  if (board.graph.size() > 32) throw std::logic_error("too large for the naive solver");
  for (Vertex v = 0; v < board.graph.size(); ++v) {
    for (const Vertex u : board.graph.neighbours(v)) neighbours_[v] |= 1U << u;
    if (board.has(v, graph::left_stone)) stones_[0] |= 1U << v;
    if (board.has(v, graph::right_stone)) stones_[1] |= 1U << v;
    if (board.has(v, graph::removed) || board.has(v, graph::right_tint)) forbidden_[0] |= 1U << v;
    if (board.has(v, graph::removed) || board.has(v, graph::left_tint)) forbidden_[1] |= 1U << v;
  }
}

bool NaiveSolver::legal(int side, Stones own, Stones other, Vertex v) const {
  return ((own | other | forbidden_[side]) >> v & 1) == 0 && (neighbours_[v] & other) == 0;
}

bool NaiveSolver::wins(int side, Stones own, Stones other) {
  const std::uint64_t key = std::uint64_t{own} << 32 | other;
  if (const auto found = known_[side].find(key); found != known_[side].end()) return found->second;
  bool won = false;
  for (Vertex v = 0; v < neighbours_.size() && !won; ++v)
    won = legal(side, own, other, v) && !wins(1 - side, other, own | 1U << v);
  return known_[side][key] = won;
}

bool NaiveSolver::wins(Player mover) {
  const int side = mover == Player::left ? 0 : 1;
  return wins(side, stones_[side], stones_[1 - side]);
}

std::vector<Vertex> NaiveSolver::winning_moves(Player mover) {
  const int side = mover == Player::left ? 0 : 1;
  const Stones own = stones_[side];
  const Stones other = stones_[1 - side];
  std::vector<Vertex> result;
  for (Vertex v = 0; v < neighbours_.size(); ++v)
    if (legal(side, own, other, v) && !wins(1 - side, other, own | 1U << v)) result.push_back(v);
  return result;
}

}  // namespace snortlab::testing
