#pragma once
// The checker's own rules of Snort, and the window that two stretches leave.

#include <vector>

#include "check/checker.hpp"

namespace snortlab::check {

inline constexpr Vertex no_vertex = ~Vertex{0};

/// Which vertices `player` may colour.
std::vector<bool> options_of(const graph::MarkedGraph& board, Player player, base::Budget& budget);

/// The position in which he is to move, after her first move if she has one.
struct Game {
  /// Throws Refuted on an illegal first move, or stretches that break the window lemma's terms.
  Game(const graph::MarkedGraph& board, Player she, const Win& win,
       base::Budget& limits = base::unlimited());

  [[nodiscard]] bool in_window(Vertex v) const { return copy[v] == no_vertex; }
  [[nodiscard]] std::string name(Vertex v) const { return word(graph.name(v)); }
  /// Each look at them counts against the limits.
  [[nodiscard]] std::span<const Vertex> neighbours(Vertex v) const {
    budget.step(1 + graph.neighbours(v).size());
    return graph.neighbours(v);
  }

  const graph::Graph& graph;
  base::Budget& budget;
  std::vector<bool> mine;
  std::vector<bool> theirs;
  /// The map s on the stretches, and `no_vertex` in the window.
  std::vector<Vertex> copy;
  std::vector<bool> frontier;
  /// How many more spare moves she has than he. Only a strategy may have any.
  int spare = 0;

 private:
  void set_stretches(const Pairs& stretches);
  void play_first_move(Vertex v);
};

/// The involution that swaps each pair, for a map from one part of a graph to another. Throws
/// Refuted unless the parts are disjoint, no edge joins them, and the map is an isomorphism.
/// `parts` is their name in messages. The `ignored` edges, sorted and both ways, do not count.
std::vector<Vertex> swap_of_parts(const Game& game, const Pairs& pairs, const Pairs& ignored,
                                  std::string_view parts);

/// Each throws Refuted unless she wins the game in that way.
void verify_play(const Game& game, const Pairing& pairing);
void verify_play(const Game& game, const Split& split);
void verify_play(const Game& game, const Strategy& strategy);

/// Verifies the claims, and takes from the game the options and the spare moves of the uses.
void take_uses(Game& game, const Induction& induction);
/// Throws Refuted unless each of these pairs of lanes, with its width, grows in a use or a relay of
/// its own.
void require_carried(const Induction& verified, std::span<const std::pair<Lanes, int>> pairs);

}  // namespace snortlab::check
