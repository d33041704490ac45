#include "strategy/attempt.hpp"

#include <algorithm>

#include "strategy/strategy_search.hpp"

namespace snortlab::prove {
namespace {

bool stretches_touch(const graph::Graph& graph, const check::Pairs& stretches) {
  std::vector<bool> in_b(graph.size());
  for (const auto& [a, b] : stretches) in_b[b] = true;
  return std::ranges::any_of(stretches, [&](graph::Edge pair) {
    return in_b[pair.first] ||
           std::ranges::any_of(graph.neighbours(pair.first), [&](Vertex v) { return in_b[v]; });
  });
}

}  // namespace

AttemptResult try_attempt(const game::Position& position, Player starter, const Attempt& attempt,
                          base::Budget& budget, const std::function<bool(std::uint64_t)>& give_up,
                          Shortcuts shortcuts) {
  const graph::Graph& graph = position.graph();
  const std::optional<Vertex> move = attempt.first_move;
  const Player she = move ? starter : opponent(starter);
  const std::vector<Vertex> copy = partners(graph.size(), attempt.stretches);
  if (move && (copy[*move] != no_vertex || !position.may_colour(she, *move))) return {};
  if (stretches_touch(graph, attempt.stretches)) return {};
  const game::Position start = move ? position.after(she, *move) : position;

  const std::vector<bool> frontier = frontier_of(graph, copy);
  std::vector<Vertex> vertices;
  for (Vertex v = 0; v < graph.size(); ++v) {
    const bool his = start.may_colour(opponent(she), v);
    if (copy[v] != no_vertex && his && !start.may_colour(she, copy[v])) return {};
    if (copy[v] == no_vertex ? his || start.may_colour(she, v) : frontier[v]) vertices.push_back(v);
  }
  // On a board too large to list she gives up spare moves, which may have been all that was too
  // many.
  std::size_t count = vertices.size();
  std::erase_if(vertices, [&](Vertex v) {
    if (count <= check::max_strategy_vertices) return false;
    budget.step(1 + graph.neighbours(v).size());
    const auto is_his = [&](Vertex u) { return start.may_colour(opponent(she), u); };
    const bool is_spare =
        !frontier[v] && !is_his(v) && std::ranges::none_of(graph.neighbours(v), is_his);
    count -= is_spare ? 1 : 0;
    return is_spare;
  });
  if (count > check::max_strategy_vertices) return {};

  const FiniteBoard finite{game::Numbering(vertices), copy, attempt.mirror};
  return with_set_for(vertices.size(), [&]<class Set>() -> AttemptResult {
    const FiniteGame<Set> game(graph, finite);
    StrategySearch<Set> search(game, budget, shortcuts);
    auto nodes = search.win(game.start(finite, start, she) + FinitePosition<Set>{{}, attempt.spare},
                            [&] { return give_up && give_up(search.nodes()); });
    if (!nodes) return {std::nullopt, search.nodes()};
    return {check::Win{move, attempt.stretches, check::Strategy{vertices, std::move(*nodes)}},
            search.nodes()};
  });
}

}  // namespace snortlab::prove
