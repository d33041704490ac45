#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "base/budget.hpp"
#include "certificate/certificate.hpp"
#include "finite/finite_game.hpp"
#include "finite/wins.hpp"
#include "game/position.hpp"

namespace snortlab::prove {

/// The switches of the strategy search, for tests. None changes who wins.
struct Shortcuts {
  bool pairings = true;
  bool sums = true;
  bool dominance = true;
  /// Whether a plan drops the options that it never uses, and so serves more positions.
  bool trimming = true;
  bool stars = true;
  bool zones = true;
};

/// One try at a win: with a first move for the starter, or without one for the other player.
struct Attempt {
  std::optional<Vertex> first_move;
  check::Pairs stretches;
  std::vector<Vertex> mirror;
  /// Her spare moves beside the board, less his.
  int spare = 0;
};

struct AttemptResult {
  std::optional<check::Win> win;
  std::uint64_t nodes = 0;
};

/// Solves the finite game. It fails at once if that has more vertices than a strategy, or if the
/// stretches touch or are unsafe. `give_up` is told the nodes searched so far.
AttemptResult try_attempt(const game::Position& position, Player starter, const Attempt& attempt,
                          base::Budget& budget,
                          const std::function<bool(std::uint64_t)>& give_up = {},
                          Shortcuts shortcuts = {});

}  // namespace snortlab::prove
