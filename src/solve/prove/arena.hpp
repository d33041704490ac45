#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "base/budget.hpp"
#include "check/certificate.hpp"
#include "game/position.hpp"
#include "prove/strategy_search.hpp"

namespace snortlab::prove {

using graph::Vertex;
inline constexpr Vertex no_vertex = ~Vertex{0};

/// For each vertex, the other of its pair or `no_vertex`.
std::vector<Vertex> partners(Vertex size, const check::Pairs& pairs);
/// The vertices of the stretches that touch the window, and their copies.
std::vector<bool> frontier_of(const graph::Graph& graph, const std::vector<Vertex>& copy);

/// The finite game on these vertices. `mirror` suggests a partner for each vertex of the board, or
/// is empty.
FiniteGame finite_game(const graph::Graph& graph, const std::vector<Vertex>& vertices,
                       const std::vector<Vertex>& copy, const std::vector<Vertex>& mirror = {});
Standing standing_in(const FiniteGame& game, const std::vector<Vertex>& vertices,
                     const game::Position& position, Player she);

/// One try at a win: with a first move for the starter, or without one for the other player.
struct Attempt {
  std::optional<Vertex> first_move;
  check::Pairs stretches;
  std::vector<Vertex> mirror;
};

struct AttemptResult {
  std::optional<check::Win> win;
  std::uint64_t nodes = 0;
};

/// Solves the finite game. It fails at once if that has more than 64 vertices, or if the stretches
/// touch or are unsafe. `give_up` is told the nodes searched so far.
AttemptResult try_attempt(const game::Position& position, Player starter, const Attempt& attempt,
                          base::Budget& budget,
                          const std::function<bool(std::uint64_t)>& give_up = {},
                          Shortcuts shortcuts = {});

}  // namespace snortlab::prove
