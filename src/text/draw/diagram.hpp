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
  /// The second answers the first, and the first the second if that has no other answer.
  std::vector<graph::Edge> answers;
  /// Whether they are the replies to the next move alone, each one way, and no pairing.
  bool are_replies = false;
  /// Text to stand within vertices.
  std::vector<std::pair<Vertex, std::string>> labels;
  /// Whether a vertex that nobody may colour is a mere dot, with no name.
  bool fades_dead = false;
  /// The player's first moves, each with whether it wins.
  std::vector<std::pair<Vertex, bool>> verdicts;

  /// If so, names stand beside the vertices.
  [[nodiscard]] bool writes_inside() const {
    return !answers.empty() || !labels.empty() || !verdicts.empty();
  }
};

/// What is to be shown of each vertex of a board, in any medium.
struct Diagram {
  struct Appearance {
    Look look = Look::free;
    bool ignored = false;
    bool frontier = false;
    /// 0 or 1 within a half or a stretch.
    std::optional<int> part;
    /// From 1: its own number, which the vertex that answers it shows too.
    int pair = 0;
    /// The number, shown primed, of the vertices that it answers one way.
    int answers_pair = 0;
  };

  struct Answer {
    Vertex move;
    Vertex reply;
    /// The opponent may colour `reply` too, and then `move` answers it.
    bool both_ways;
    /// As are those that go both ways, and the corresponding vertices of two parts.
    bool numbered_alike;
  };

  /// With the lists of vertices and of a lattice's edges that drawing it takes.
  static constexpr std::size_t bytes_for_each_vertex = 192;

  /// The board must outlive it. The overlay's first move is played on it.
  explicit Diagram(const graph::MarkedGraph& board, Overlay strategy = {});

  [[nodiscard]] bool shown(Vertex v) const { return nodes[v].look != Look::removed; }
  [[nodiscard]] bool is_faded(Vertex v) const {
    return overlay.fades_dead && nodes[v].look == Look::dead;
  }
  [[nodiscard]] bool is_opponents_option(Vertex v) const;
  /// Those between shown vertices.
  [[nodiscard]] std::vector<graph::Edge> edges() const;
  [[nodiscard]] bool is_ignored(graph::Edge edge) const;
  /// Whether its name is its place on the lattice, so that numbered rows and columns give it.
  [[nodiscard]] bool is_named_by_place(Vertex v) const;

  const graph::Graph& graph;
  std::string name;
  Overlay overlay;
  std::vector<Appearance> nodes;
  /// In the order of their numbers.
  std::vector<Answer> answers;
};

}  // namespace snortlab::draw
