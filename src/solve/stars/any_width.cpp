#include "stars/any_width.hpp"

#include <algorithm>
#include <map>

namespace snortlab::stars {
namespace {

using game::Vertex;

void list_kills(const game::Position& position, Player player, Vertex v, std::vector<Vertex>& kills,
                base::Budget& budget) {
  const auto neighbours = position.graph().neighbours(v);
  budget.step(1 + neighbours.size());
  kills.assign(neighbours.begin(), neighbours.end());
  kills.push_back(v);
  std::erase_if(kills, [&](Vertex u) { return !position.may_colour(opponent(player), u); });
}

}  // namespace

std::vector<Vertex> by_kills(const game::Position& position, Player player,
                             std::span<const Vertex> among, base::Budget& budget) {
  const base::Reservation memory(budget, 4 * sizeof(Vertex) * among.size());
  std::map<std::size_t, std::vector<Vertex>, std::greater<>> by_count;
  std::vector<Vertex> kills;
  for (const Vertex v : among) {
    if (!position.may_colour(player, v)) continue;
    list_kills(position, player, v, kills, budget);
    by_count[kills.size()].push_back(v);
  }
  std::vector<Vertex> order;
  order.reserve(among.size());
  for (const auto& [count, moves] : by_count) order.insert(order.end(), moves.begin(), moves.end());
  return order;
}

Margin star_margin(const game::Position& position, Player she, base::Budget& budget) {
  const Vertex size = position.graph().size();
  const Vertex no_star = size;
  const base::Reservation memory(budget, 4 * sizeof(Vertex) * size);
  std::int64_t spare = -std::ssize(position.options(opponent(she)));
  std::vector<Vertex> killed_by(size, no_star);
  std::vector<std::uint32_t> gain(size);
  std::vector<Vertex> kills;
  // In this order a centre comes before the options that it protects.
  for (const Vertex v : by_kills(position, she, position.options(she), budget)) {
    list_kills(position, she, v, kills, budget);
    if (kills.empty()) {
      ++spare;
      continue;
    }
    const Vertex centre = killed_by[kills[0]];
    if (std::ranges::any_of(kills, [&](Vertex w) { return killed_by[w] != centre; })) continue;
    if (centre != no_star) {
      ++gain[centre];
      continue;
    }
    for (const Vertex w : kills) killed_by[w] = v;
    gain[v] = static_cast<std::uint32_t>(kills.size() + 1);
  }

  Margin margin{spare, spare, std::nullopt};
  std::map<std::uint32_t, std::int64_t, std::greater<>> stars_with_gain;
  for (Vertex v = 0; v < size; ++v) {
    if (gain[v] == 0) continue;
    if (++stars_with_gain[gain[v]] == 1 && gain[v] == stars_with_gain.begin()->first)
      margin.first_move = v;
  }
  bool first_is_next = true;
  for (const auto& [each, count] : stars_with_gain) {
    margin.moving_first += each * ((count + first_is_next) / 2);
    margin.moving_second += each * ((count + !first_is_next) / 2);
    first_is_next ^= count % 2 == 1;
  }
  return margin;
}

}  // namespace snortlab::stars
