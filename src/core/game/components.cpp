#include "game/components.hpp"

namespace snortlab::game {
namespace {

/// Whether a move at one of these two neighbours can take the other from the opponent.
bool in_conflict(const Position& position, Vertex u, Vertex v) {
  return (position.may_colour(Player::left, u) && position.may_colour(Player::right, v)) ||
         (position.may_colour(Player::right, u) && position.may_colour(Player::left, v));
}

}  // namespace

Decomposition::Decomposition(const Position& position, base::Budget& budget)
    : memory_(budget, (sizeof(Vertex) + 1) * position.graph().size()) {
  const graph::Graph& graph = position.graph();
  std::vector<bool> seen(graph.size());
  // The components point into it, so it must never move.
  vertices_.reserve(graph.size());
  for (Vertex start = 0; start < graph.size(); ++start) {
    if (seen[start]) continue;
    seen[start] = true;
    const std::size_t first = vertices_.size();
    vertices_.push_back(start);
    for (std::size_t k = first; k < vertices_.size(); ++k) {
      const Vertex u = vertices_[k];
      budget.step(1 + graph.neighbours(u).size());
      for (const Vertex v : graph.neighbours(u))
        if (!seen[v] && in_conflict(position, u, v)) {
          seen[v] = true;
          vertices_.push_back(v);
        }
    }
    const bool left = position.may_colour(Player::left, start);
    const bool right = position.may_colour(Player::right, start);
    if (vertices_.size() > first + 1 || (left && right)) {
      if (components.size() == components.capacity())
        memory_.add(2 * components.size() * sizeof(Component));
      components.push_back(Component(vertices_).subspan(first));
    } else {
      vertices_.pop_back();
      spare += int{left} - int{right};
    }
  }
}

}  // namespace snortlab::game
