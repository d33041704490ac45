#pragma once

#include <optional>
#include <string>

#include "base/budget.hpp"
#include "game/position.hpp"

namespace snortlab::api {

/// What a strategy proves about the game in which one player starts.
struct KnownResult {
  bool starter_wins = false;
  /// Set if the starter wins.
  std::optional<graph::Vertex> move;
  /// "pairing" or "window".
  std::string method;
  /// A few sentences.
  std::string reason;
};

/// Tries pairings and windows, briefly. Empty if they do not settle who wins when `starter` starts.
/// On an untinted board `solve` asks for Left alone. May throw LimitReached.
std::optional<KnownResult> known_strategy(const graph::MarkedGraph& board, Player starter,
                                          base::Budget& budget);

}  // namespace snortlab::api
