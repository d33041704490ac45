#pragma once

#include <cstdint>
#include <vector>

#include "graph/marked_graph.hpp"
#include "snortlab/outcome.hpp"

namespace snortlab::game {

using graph::Vertex;

/// What each player may still colour, on a graph of any size that must outlive it. A vertex open to
/// both players is untinted; to one, tinted; to neither, deleted.
class Position {
 public:
  /// Every vertex untinted.
  explicit Position(const graph::Graph& graph);
  explicit Position(const graph::MarkedGraph& board);

  [[nodiscard]] const graph::Graph& graph() const { return *graph_; }
  [[nodiscard]] bool may_colour(Player player, Vertex v) const {
    return (open_[v] & bit(player)) != 0;
  }
  /// Whether either player may.
  [[nodiscard]] bool is_free(Vertex v) const { return open_[v] != 0; }
  /// In increasing order.
  [[nodiscard]] std::vector<Vertex> options(Player player) const;
  [[nodiscard]] std::vector<Vertex> free_vertices() const;

  /// Deletes `v` and tints its neighbours. The move must be legal.
  void play(Player player, Vertex v);
  [[nodiscard]] Position after(Player player, Vertex v) const;

  /// Whether both players have the same options, so that who starts makes no difference.
  [[nodiscard]] bool is_untinted() const;

  bool operator==(const Position&) const = default;

 private:
  static constexpr std::uint8_t bit(Player player) { return player == Player::left ? 1 : 2; }

  const graph::Graph* graph_;
  std::vector<std::uint8_t> open_;
};

}  // namespace snortlab::game
