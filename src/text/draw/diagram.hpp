#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "draw/layout.hpp"
#include "game/position.hpp"

namespace snortlab::draw {

using graph::Vertex;

enum class Look : std::uint8_t { free, blue, red, blue_tint, red_tint, dead, removed };

/// A strategy, as far as a picture can show it.
struct Overlay {
  /// Whose strategy it is.
  Player player = Player::left;
  std::optional<Vertex> first_move;
  std::vector<Vertex> ignored;
  std::vector<graph::Edge> ignored_edges;
  /// The two halves of a split, or the two stretches beside a window. May be empty.
  std::array<std::vector<Vertex>, 2> parts;
  bool has_window = false;
  std::vector<Vertex> frontier;
  /// The opponent's move, and the answer to it. Two vertices that answer each other come once.
  std::vector<graph::Edge> answers;
};

/// What is to be shown of each vertex of a board, in any medium.
struct Diagram {
  struct Node {
    Look look = Look::free;
    bool ignored = false;
    bool frontier = false;
    /// 0 or 1 within a half or a stretch.
    std::optional<int> part;
    /// From 1: the number that it shares with the vertex that answers it.
    int pair = 0;
    /// Where answers are not mutual, the number of the vertex that it answers.
    int answers_pair = 0;
  };

  /// The board must outlive it. The overlay's first move is played on it.
  explicit Diagram(const graph::MarkedGraph& board, Overlay strategy = {});

  [[nodiscard]] bool shown(Vertex v) const { return nodes[v].look != Look::removed; }
  /// Those between shown vertices.
  [[nodiscard]] std::vector<graph::Edge> edges() const;
  [[nodiscard]] bool is_ignored(graph::Edge edge) const;
  /// Whether its name is its place on the lattice, so that numbered rows and columns give it.
  [[nodiscard]] bool is_named_by_place(Vertex v) const;

  const graph::Graph& graph;
  std::string name;
  Overlay overlay;
  std::vector<Node> nodes;
};

}  // namespace snortlab::draw
