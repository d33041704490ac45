#pragma once
// Telling that two games are equal without solving them.

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "game/components.hpp"
#include "outcome/settings.hpp"

namespace snortlab::outcome {

/// A name for the game on some vertices. Two with the same `words` are equal if their signs are,
/// and otherwise each other's negatives.
struct Identity {
  std::vector<std::uint64_t> words;
  /// 0 for a game that is its own negative.
  int sign = 0;

  auto operator<=>(const Identity&) const = default;
  /// With its share of a map.
  [[nodiscard]] std::size_t bytes() const { return 128 + 8 * words.size(); }
};

/// Of the game as `player` sees it, after her `move` if one is given. Isomorphic conflict graphs
/// get the same identity. For at most 1,024 vertices.
Identity identity_of(const game::Position& position, std::span<const game::Vertex> vertices,
                     base::Budget& budget, Player player = Player::left,
                     std::optional<game::Vertex> move = {});

/// Sorts one player's moves into kinds, such that the moves of one kind leave equal games: spare
/// moves, twins, and moves that turn isomorphic components into isomorphic games.
class MoveKinds {
 public:
  MoveKinds(const game::Position& position, const game::Decomposition& parts, Player player,
            base::Budget& budget, const Settings& settings);

  /// The move that stands for the kind of this one.
  game::Vertex kind_of(game::Vertex move);
  /// The player's first option of each kind among these vertices, until there are `enough`.
  std::vector<game::Vertex> one_of_each(std::span<const game::Vertex> among,
                                        std::size_t enough = SIZE_MAX);

 private:
  void join_twins();

  const game::Position& position_;
  Player player_;
  base::Budget& budget_;
  base::Reservation memory_;
  bool several_parts_;
  /// For each move, itself or a move of its kind.
  std::vector<game::Vertex> like_;
  /// For each move, its component, while its identity is still worth finding.
  std::vector<const game::Component*> to_identify_;
  /// By the identities of a component before and after the move.
  std::map<std::pair<Identity, Identity>, game::Vertex> kinds_;
};

}  // namespace snortlab::outcome
