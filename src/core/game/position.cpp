#include "game/position.hpp"

#include <algorithm>

namespace snortlab::game {

Position::Position(const graph::Graph& graph)
    : graph_(&graph), open_(graph.size(), bit(Player::left) | bit(Player::right)) {}

Position::Position(const graph::MarkedGraph& board) : Position(board.graph) {
  for (Vertex v = 0; v < board.graph.size(); ++v) {
    if (board.has(v, graph::removed)) open_[v] = 0;
    if (board.has(v, graph::left_tint)) open_[v] &= bit(Player::left);
    if (board.has(v, graph::right_tint)) open_[v] &= bit(Player::right);
    if (board.has(v, graph::left_stone)) play(Player::left, v);
    if (board.has(v, graph::right_stone)) play(Player::right, v);
  }
}

std::vector<Vertex> Position::options(Player player) const {
  std::vector<Vertex> result;
  for (Vertex v = 0; v < graph_->size(); ++v)
    if (may_colour(player, v)) result.push_back(v);
  return result;
}

std::vector<Vertex> Position::free_vertices() const {
  std::vector<Vertex> result;
  for (Vertex v = 0; v < graph_->size(); ++v)
    if (is_free(v)) result.push_back(v);
  return result;
}

void Position::play(Player player, Vertex v) {
  open_[v] = 0;
  for (const Vertex u : graph_->neighbours(v)) open_[u] &= bit(player);
}

Position Position::after(Player player, Vertex v) const {
  Position next = *this;
  next.play(player, v);
  return next;
}

bool Position::is_untinted() const {
  return std::ranges::none_of(open_, [](std::uint8_t open) {
    return open == bit(Player::left) || open == bit(Player::right);
  });
}

}  // namespace snortlab::game
