#include "outcome/identity.hpp"

#include "value/keys.hpp"

namespace snortlab::outcome {

Identity identity_of(const game::Position& position, std::span<const game::Vertex> vertices) {
  using Set = game::BitSet<16>;
  const game::Numbering numbering(vertices);
  const auto options = game::Options<Set>::of(position, Player::left, numbering);
  values::ConflictGraph graph;
  graph.assign(options, game::Neighbourhoods<Set>(position.graph(), numbering));

  values::KeyMaker maker;
  values::Key key;
  if (!maker.refined_key(graph, key)) maker.canonical_key(graph, key);
  return {std::move(key.words), options == -options ? 0 : key.swapped ? -1 : 1};
}

}  // namespace snortlab::outcome
