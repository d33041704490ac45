#include "game/components.hpp"

namespace snortlab::game {
namespace {

/// Whether a move at one of these two neighbours can take the other from the opponent.
bool in_conflict(const Position& position, Vertex u, Vertex v) {
  return (position.may_colour(Player::left, u) && position.may_colour(Player::right, v)) ||
         (position.may_colour(Player::right, u) && position.may_colour(Player::left, v));
}

}  // namespace

Decomposition decompose(const Position& position) {
  const graph::Graph& graph = position.graph();
  Decomposition result;
  std::vector<bool> seen(graph.size());
  std::vector<Vertex> found;
  for (Vertex start = 0; start < graph.size(); ++start) {
    if (seen[start]) continue;
    seen[start] = true;
    found.assign(1, start);
    for (std::size_t k = 0; k < found.size(); ++k)
      for (const Vertex v : graph.neighbours(found[k]))
        if (!seen[v] && in_conflict(position, found[k], v)) {
          seen[v] = true;
          found.push_back(v);
        }
    const bool left = position.may_colour(Player::left, start);
    const bool right = position.may_colour(Player::right, start);
    if (found.size() > 1 || (left && right)) {
      result.components.push_back({found});
    } else if (left != right) {
      result.spare += left ? 1 : -1;
    }
  }
  return result;
}

}  // namespace snortlab::game
