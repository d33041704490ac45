#include "play/greedy.hpp"

#include <algorithm>
#include <tuple>

namespace snortlab::play {
namespace {

/// Smaller is greedier.
using Rank = std::tuple<int, int, Vertex>;

std::vector<Rank> ranks(const game::Position& position, Player player) {
  std::vector<Rank> result;
  for (const Vertex v : position.options(player)) {
    int reserved = 0;
    int taken = position.may_colour(opponent(player), v) ? 1 : 0;
    for (const Vertex u : position.graph().neighbours(v)) {
      if (!position.may_colour(opponent(player), u)) continue;
      ++taken;
      if (position.may_colour(player, u)) ++reserved;
    }
    result.emplace_back(-reserved, -taken, v);
  }
  return result;
}

}  // namespace

std::vector<Vertex> greedy_order(const game::Position& position, Player player) {
  std::vector<Rank> all = ranks(position, player);
  std::ranges::sort(all);
  std::vector<Vertex> order(all.size());
  std::ranges::transform(all, order.begin(), [](const Rank& rank) { return std::get<2>(rank); });
  return order;
}

std::optional<Vertex> greedy_move(const game::Position& position, Player player) {
  const std::vector<Rank> all = ranks(position, player);
  if (all.empty()) return std::nullopt;
  return std::get<2>(std::ranges::min(all));
}

}  // namespace snortlab::play
