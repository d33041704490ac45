#pragma once

#include <optional>
#include <string>

#include "graph/marked_graph.hpp"
#include "snortlab/outcome.hpp"

namespace snortlab::play {

constexpr graph::Mark stone_of(Player player) {
  return player == Player::left ? graph::left_stone : graph::right_stone;
}

/// Why the player may not colour the vertex. Empty if the move is legal.
std::optional<std::string> objection(const graph::MarkedGraph& board, Player player,
                                     graph::Vertex v);

}  // namespace snortlab::play
