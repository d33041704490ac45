#include "outcome/identity.hpp"

#include <unordered_map>

#include "value/keys.hpp"

namespace snortlab::outcome {

Identity identity_of(const game::Position& position, std::span<const game::Vertex> vertices) {
  std::unordered_map<game::Vertex, std::uint16_t> right_number;
  bool untinted = true;
  for (const game::Vertex v : vertices) {
    const bool right = position.may_colour(Player::right, v);
    if (right) right_number.emplace(v, right_number.size());
    untinted = untinted && right == position.may_colour(Player::left, v);
  }

  values::ConflictGraph graph{static_cast<int>(right_number.size()), {0}, {}};
  const auto add_conflict = [&](game::Vertex v) {
    if (const auto found = right_number.find(v); found != right_number.end())
      graph.conflicts.push_back(found->second);
  };
  for (const game::Vertex v : vertices) {
    if (!position.may_colour(Player::left, v)) continue;
    add_conflict(v);
    for (const game::Vertex u : position.graph().neighbours(v)) add_conflict(u);
    graph.starts.push_back(static_cast<std::uint32_t>(graph.conflicts.size()));
  }

  values::KeyMaker maker;
  values::Key key;
  if (!maker.refined_key(graph, key)) maker.canonical_key(graph, key);
  return {std::move(key.words), untinted ? 0 : key.swapped ? -1 : 1};
}

}  // namespace snortlab::outcome
