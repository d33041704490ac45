#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "check/certificate.hpp"

namespace snortlab::prove {

/// A win, as far as a picture can show it.
struct Sketch {
  /// The winner.
  Player player = Player::left;
  std::optional<graph::Vertex> first_move;
  /// "pairing", "split", "window" or "strategy". A strategy has only its first move to show.
  std::string method;

  // A pairing or a split.
  /// The winner's options that are never needed.
  std::vector<graph::Vertex> ignored;
  std::vector<graph::Edge> ignored_edges;
  /// Both empty if the pairing does not divide the board.
  std::array<std::vector<graph::Vertex>, 2> halves;

  // A window.
  std::vector<graph::Vertex> window;
  /// A and B, with their frontier.
  std::array<std::vector<graph::Vertex>, 2> stretches;
  std::vector<graph::Vertex> frontier;

  /// The second answers the first. Two vertices that answer each other are listed once.
  std::vector<graph::Edge> pairs;
  /// The isometry that gives the pairs, such as "half-turn" and "(8-i,4-j)". Empty if none does.
  std::string map_kind;
  std::string map_formula;
};

/// Of the win in the game that `starter` starts.
Sketch sketch(const graph::MarkedGraph& board, Player starter, const check::Win& win);

/// "pairing", "split", "window" or "strategy".
std::string method_of(const check::Win& win);

}  // namespace snortlab::prove
