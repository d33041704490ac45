#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "certificate/certificate.hpp"

namespace snortlab::prove {

/// A strategy is one for the whole board.
enum class WinKind : std::uint8_t { pairing, split, window, strategy, segments };
WinKind kind_of(const check::Win& win);
std::string_view name_of(WinKind kind);

/// A win, as far as a picture can show it.
struct Sketch {
  /// The winner.
  Player player = Player::left;
  std::optional<graph::Vertex> first_move;
  /// Of a strategy it has only the first move. `first_replies` gives more.
  WinKind kind = WinKind::pairing;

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
  /// The isometry that gives the pairs, such as "half-turn" and "(i,j) -> (8-i,4-j)". Empty if none
  /// does.
  std::string map_kind;
  std::string map_formula;
  bool map_is_involution = false;
};

/// Of the win in the game that `starter` starts.
Sketch sketch(const graph::MarkedGraph& board, Player starter, const check::Win& win,
              base::Budget& budget = base::unlimited());

/// Each move that the loser may make first, with the winner's reply.
check::Pairs first_replies(const graph::MarkedGraph& board, Player starter, const check::Win& win);

}  // namespace snortlab::prove
