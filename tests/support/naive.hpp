#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "graph/marked_graph.hpp"
#include "snortlab/outcome.hpp"

namespace snortlab::testing {

/// Snort as its rule states it, on a board of any size: stones, and no opposite colours adjacent.
/// It shares no code with src/core/game.
class NaiveGame {
 public:
  explicit NaiveGame(const graph::MarkedGraph& board) : board_(&board), marks_(board.marks) {}

  [[nodiscard]] bool legal(Player player, graph::Vertex v) const;
  [[nodiscard]] std::vector<graph::Vertex> moves(Player player) const;
  void play(Player player, graph::Vertex v);

 private:
  const graph::MarkedGraph* board_;
  std::vector<std::uint8_t> marks_;
};

/// Tries every move, and remembers only whole arrangements of stones. For up to 32 vertices, and
/// quick up to about 12.
class NaiveSolver {
 public:
  explicit NaiveSolver(const graph::MarkedGraph& board);

  bool wins(Player mover);
  std::vector<graph::Vertex> winning_moves(Player mover);
  Outcome outcome() { return outcome_of(wins(Player::left), wins(Player::right)); }

 private:
  using Stones = std::uint32_t;

  [[nodiscard]] bool legal(int side, Stones own, Stones other, graph::Vertex v) const;
  bool wins(int side, Stones own, Stones other);

  std::vector<Stones> neighbours_;
  // Each indexed by side: 0 for Left, 1 for Right.
  Stones stones_[2] = {};
  Stones forbidden_[2] = {};
  std::unordered_map<std::uint64_t, bool> known_[2];
};

}  // namespace snortlab::testing
