#include "prove/arena.hpp"

#include <algorithm>
#include <map>

#include "game/components.hpp"
#include "prove/strategy_search.hpp"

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

std::vector<Vertex> partners(Vertex size, const check::Pairs& pairs) {
  std::vector<Vertex> partner(size, no_vertex);
  for (const auto& [a, b] : pairs) {
    partner[a] = b;
    partner[b] = a;
  }
  return partner;
}

std::vector<bool> frontier_of(const graph::Graph& graph, const std::vector<Vertex>& copy) {
  std::vector<bool> frontier(graph.size());
  for (Vertex w = 0; w < graph.size(); ++w) {
    if (copy[w] != no_vertex) continue;
    for (const Vertex f : graph.neighbours(w))
      if (copy[f] != no_vertex) frontier[f] = frontier[copy[f]] = true;
  }
  return frontier;
}

std::vector<Vertex> twin_parts(const game::Position& position, base::Budget& budget) {
  const graph::Graph& graph = position.graph();
  const game::Decomposition parts(position, budget);
  std::map<check::Pairs, game::Component> unmatched;
  check::Pairs twins;
  for (const game::Component part : parts.components) {
    const game::Numbering numbering(part);
    check::Pairs shape;
    for (Vertex k = 0; k < part.size(); ++k)
      for (const Vertex v : graph.neighbours(part[k]))
        if (const auto other = numbering.find(v)) shape.emplace_back(k, *other);
    const auto [twin, is_new] = unmatched.try_emplace(std::move(shape), part);
    if (is_new) continue;
    for (Vertex k = 0; k < part.size(); ++k) twins.emplace_back(part[k], twin->second[k]);
    unmatched.erase(twin);
  }
  return twins.empty() ? std::vector<Vertex>() : partners(graph.size(), twins);
}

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

  const Field field{game::Numbering(vertices), copy, attempt.mirror};
  return with_set_for(vertices.size(), [&]<class Set>() -> AttemptResult {
    const FiniteGame<Set> game(graph, field);
    StrategySearch<Set> search(game, budget, shortcuts);
    auto nodes = search.win(game.start(field, start, she) + Standing<Set>{{}, attempt.spare},
                            [&] { return give_up && give_up(search.nodes()); });
    if (!nodes) return {std::nullopt, search.nodes()};
    return {check::Win{move, attempt.stretches, check::Strategy{vertices, std::move(*nodes)}},
            search.nodes()};
  });
}

}  // namespace snortlab::prove
