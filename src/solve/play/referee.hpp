#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "graph/marked_graph.hpp"
#include "snortlab/outcome.hpp"

namespace snortlab::play {

std::string_view name_of(Player player);
/// As in JSON and in options.
std::string_view key_of(Player player);

constexpr graph::Mark stone_of(Player player) {
  return player == Player::left ? graph::left_stone : graph::right_stone;
}

/// Why the player may not colour the vertex. Empty if the move is legal.
std::optional<std::string> objection(const graph::MarkedGraph& board, Player player,
                                     graph::Vertex v);

}  // namespace snortlab::play
