#pragma once

#include <optional>
#include <vector>

#include "check/game.hpp"
#include "finite/finite_game.hpp"
#include "pairing/isometry.hpp"

namespace snortlab::explain {

using graph::Vertex;
/// Of places in a strategy's list of vertices.
using Set = prove::WidestSet;
using Position = prove::FinitePosition<Set>;

inline bool is_identity(const graph::Isometry& map) {
  return map.a == 1 && map.b == 0 && map.c == 0 && map.d == 1 && map.shift == graph::Point{};
}
inline bool is_within(const Position& part, const Position& whole) {
  return part.theirs.is_subset_of(whole.theirs) && part.mine.is_subset_of(whole.mine);
}

/// Why one position covers another: lead + hers - his >= needed.
struct Count {
  int lead = 0;
  int hers = 0;
  int his = 0;
  int needed = 0;
};

/// The finite game of one strategy, with what the written proof adds: counts, domination and
/// isometries.
class Rules {
 public:
  /// The game must outlive it.
  Rules(const check::Game& checked, const check::Strategy& strategy);

  [[nodiscard]] const prove::FiniteGame<Set>& game() const { return game_; }
  [[nodiscard]] const Position& start() const { return start_; }
  [[nodiscard]] Vertex vertex(int place) const { return numbering_[place]; }
  /// In increasing order.
  [[nodiscard]] std::vector<Vertex> vertices(const Set& set) const;

  [[nodiscard]] std::optional<Count> covers(const Position& position, const Position& other) const;
  /// What a move in the window takes from her, and what it threatens. One dominates another if
  /// this holds the other's.
  [[nodiscard]] Set harm(const Position& position, int move) const {
    return (game_.closed[move] & position.mine) | game_.threatened(position.theirs, move);
  }

  /// Where a place lies. Without coordinates the vertices stand in one row.
  [[nodiscard]] graph::Point point(int place) const { return layout_.point(vertex(place)); }
  /// The position's image in another game, if the map keeps the edges, the frontier and s.
  [[nodiscard]] std::optional<Position> moved(const Position& position, const graph::Isometry& map,
                                              const Rules& to) const;

 private:
  game::Numbering numbering_;
  prove::FiniteGame<Set> game_;
  pairing::Layout layout_;
  Position start_;
};

}  // namespace snortlab::explain
