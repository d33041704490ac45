#include "outcome/identity.hpp"

#include <algorithm>
#include <numeric>

#include "cgt/value.hpp"
#include "value/keys.hpp"

namespace snortlab::outcome {
namespace {

using game::Vertex;

/// Beyond this, a search that ends at all is quicker than finding an identity for each move.
constexpr std::size_t most_vertices_to_identify = 256;

/// Whether swapping the two leaves the position as it is.
bool are_twins(const game::Position& position, Player other, Vertex u, Vertex v) {
  const auto others_next_to = [&](Vertex centre) {
    std::vector<Vertex> found;
    for (const Vertex w : position.graph().neighbours(centre))
      if (w != u && w != v && position.is_free(w)) found.push_back(w);
    return found;
  };
  return position.may_colour(other, u) == position.may_colour(other, v) &&
         others_next_to(u) == others_next_to(v);
}

}  // namespace

Identity identity_of(const game::Position& position, std::span<const Vertex> vertices,
                     base::Budget& budget, Player player, std::optional<Vertex> move) {
  const game::Numbering numbering(vertices);
  values::ConflictGraph graph;
  const bool untinted = game::at_width<1, 16>(vertices.size(), [&]<int Words>() {
    const game::Neighbourhoods<game::BitSet<Words>> closed(position.graph(), numbering);
    auto options = game::Options<game::BitSet<Words>>::of(position, player, numbering);
    if (move) options = options.after_mine(*numbering.find(*move), closed);
    graph.assign(options, closed);
    return options == -options;
  });

  values::KeyMaker maker;
  values::Key key;
  if (!maker.refined_key(graph, key) && !graph.conflicts.empty())
    maker.canonical_key(graph, key, budget);
  return {std::move(key.words), untinted ? 0 : key.swapped ? -1 : 1};
}

MoveKinds::MoveKinds(const game::Position& position, const game::Decomposition& parts,
                     Player player, base::Budget& budget, const Settings& settings)
    : position_(position),
      player_(player),
      budget_(budget),
      memory_(budget, std::size_t{32} * position.graph().size()),
      several_parts_(parts.components.size() > 1),
      like_(position.graph().size()),
      to_identify_(like_.size()) {
  std::iota(like_.begin(), like_.end(), 0);
  if (!settings.symmetry) return;
  for (const game::Component& part : parts.components)
    for (const Vertex v : part) to_identify_[v] = &part;
  join_twins();
  for (const game::Component*& part : to_identify_)
    if (part != nullptr && (part->size() > most_vertices_to_identify ||
                            parts.vertex_count() < settings.vertices_to_simplify))
      part = nullptr;
}

/// Twins have the same neighbours if they are apart, and the same closed neighbourhoods if they are
/// joined. Each option is compared with the latest whose hash fell in the same slot.
void MoveKinds::join_twins() {
  struct Latest {
    std::uint32_t hash = 0;
    Vertex move = 0;
  };
  std::vector<Latest> slots(2 * like_.size());
  std::optional<Vertex> spare_move;
  const auto hash_of = [](Vertex v) { return cgt::mix(v + 2); };
  for (Vertex v = 0; v < like_.size(); ++v) {
    if (!position_.may_colour(player_, v)) continue;
    budget_.step(1 + position_.graph().neighbours(v).size());
    if (to_identify_[v] == nullptr) {
      spare_move = like_[v] = spare_move.value_or(v);
      continue;
    }
    std::uint64_t open = position_.may_colour(opponent(player_), v) ? 1 : 0;
    for (const Vertex u : position_.graph().neighbours(v))
      if (position_.is_free(u)) open += hash_of(u);
    for (const std::uint64_t hash : {open, open + hash_of(v)}) {
      const Latest own{static_cast<std::uint32_t>(hash >> 32) | 1, v};
      const Latest latest = std::exchange(slots[hash % slots.size()], own);
      if (latest.hash == own.hash && are_twins(position_, opponent(player_), latest.move, v))
        like_[v] = like_[latest.move];
    }
  }
}

Vertex MoveKinds::kind_of(Vertex move) {
  const Vertex twin = like_[move];
  if (const game::Component* part = std::exchange(to_identify_[twin], nullptr)) {
    budget_.check();
    const std::pair change{
        several_parts_ ? identity_of(position_, *part, budget_, player_) : Identity(),
        identity_of(position_, *part, budget_, player_, twin)};
    const auto [kind, is_new] = kinds_.try_emplace(change, twin);
    if (is_new) memory_.add(change.first.bytes() + change.second.bytes());
    like_[twin] = kind->second;
  }
  return like_[twin];
}

std::vector<Vertex> MoveKinds::one_of_each(std::span<const Vertex> among, std::size_t enough) {
  std::vector<bool> seen(like_.size());
  std::vector<Vertex> moves;
  for (const Vertex v : among) {
    if (moves.size() == enough) break;
    if (!position_.may_colour(player_, v) || seen[kind_of(v)]) continue;
    seen[kind_of(v)] = true;
    moves.push_back(v);
  }
  return moves;
}

}  // namespace snortlab::outcome
