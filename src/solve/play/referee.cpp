#include "play/referee.hpp"

#include <fmt/core.h>

#include "base/players.hpp"
#include "base/text.hpp"

namespace snortlab::play {

std::optional<std::string> objection(const graph::MarkedGraph& board, Player player,
                                     graph::Vertex v) {
  const auto because = [&](std::string_view reason) {
    return fmt::format("{} cannot play {}: {}", name_of(player), base::quote(board.graph.name(v)),
                       reason);
  };
  const bool left = player == Player::left;
  if (board.has(v, graph::removed)) return because("it has been removed from the board");
  if (board.has(v, graph::left_stone)) return because("it is already blue");
  if (board.has(v, graph::right_stone)) return because("it is already red");
  for (const graph::Vertex u : board.graph.neighbours(v))
    if (board.has(u, stone_of(opponent(player))))
      return because(fmt::format("it is next to the {} vertex {}", left ? "red" : "blue",
                                 base::quote(board.graph.name(u))));
  if (board.has(v, left ? graph::right_tint : graph::left_tint))
    return because(fmt::format("it is tinted for {}", name_of(opponent(player))));
  return std::nullopt;
}

}  // namespace snortlab::play
