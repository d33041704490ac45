#pragma once
// A pairing answers each of the opponent's options u with s(u), where s is one-to-one, s(u) is not
// in N[u], and s(v) is in N[u] only if s(u) is in N[v]. docs/mathematics/proofs.md shows that it
// wins. Every function here may throw LimitReached.

#include <cstdint>
#include <optional>
#include <vector>

#include "base/budget.hpp"
#include "game/position.hpp"

namespace snortlab::pairing {

using graph::Vertex;

/// With a first move the starter wins, and without one the other player does.
struct Found {
  std::optional<Vertex> first_move;
  /// Each of the loser's options, with its answer.
  std::vector<graph::Edge> answers;
};

/// How long to look beyond the lattice's isometries, in steps of a few nanoseconds.
using Effort = std::int64_t;
inline constexpr Effort quick = 100'000;
inline constexpr Effort thorough = 100'000'000;

/// Settles the game in which `starter` starts. Finding none proves nothing.
std::optional<Found> find_pairing(const game::Position& position, Player starter, Effort effort,
                                  base::Budget& budget);

/// Whether pairings settle the position whoever starts. Empty if the effort ran out before every
/// map was tried.
std::optional<bool> has_pairing_proof(const game::Position& position, Effort effort,
                                      base::Budget& budget);

/// The first half of `find_pairing`, in time linear in the board: maps that are isometries of the
/// lattice, or that reverse or shift the vertices' order where there are no coordinates.
std::optional<Found> find_by_isometry(const game::Position& position, Player starter,
                                      base::Budget& budget);

struct Backtracked {
  std::optional<Found> found;
  /// Every map was tried, after every first move, and none is a pairing.
  bool none_exists = false;
};

/// The second half, for up to 256 free vertices: backtracking, among the graph's automorphisms and
/// among all maps.
Backtracked find_by_backtracking(const game::Position& position, Player starter, Effort effort,
                                 base::Budget& budget);

}  // namespace snortlab::pairing
