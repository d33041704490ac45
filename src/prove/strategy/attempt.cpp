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

AttemptSearch::AttemptSearch(const game::Position& position, Player starter, const Attempt& attempt,
                             base::Budget& budget, Shortcuts shortcuts) {
  const graph::Graph& graph = position.graph();
  const std::optional<Vertex> move = attempt.first_move;
  const Player she = move ? starter : opponent(starter);
  const std::vector<Vertex> copy = partners(graph.size(), attempt.stretches);
  if (move && (copy[*move] != no_vertex || !position.may_colour(she, *move))) return;
  if (stretches_touch(graph, attempt.stretches)) return;
  const game::Position start = move ? position.after(she, *move) : position;

  const std::vector<bool> frontier = frontier_of(graph, copy);
  std::vector<Vertex> vertices;
  for (Vertex v = 0; v < graph.size(); ++v) {
    const bool his = start.may_colour(opponent(she), v);
    if (copy[v] != no_vertex && his && !start.may_colour(she, copy[v])) return;
    if (copy[v] == no_vertex ? his || start.may_colour(she, v) : frontier[v]) vertices.push_back(v);
  }
  // On a board too large to list she gives up spare moves, which may have been all that was too
  // many.
  size_ = vertices.size();
  std::erase_if(vertices, [&](Vertex v) {
    if (size_ <= check::max_strategy_vertices) return false;
    budget.step(1 + graph.neighbours(v).size());
    const auto is_his = [&](Vertex u) { return start.may_colour(opponent(she), u); };
    const bool is_spare =
        !frontier[v] && !is_his(v) && std::ranges::none_of(graph.neighbours(v), is_his);
    size_ -= is_spare ? 1 : 0;
    return is_spare;
  });
  if (size_ > check::max_strategy_vertices) return;

  const FiniteBoard finite{game::Numbering(vertices), copy, attempt.mirror};
  with_set_for(size_, [&]<class Set>() {
    const auto game = std::make_shared<const FiniteGame<Set>>(graph, finite);
    const auto search = std::make_shared<StrategySearch<Set>>(*game, budget, shortcuts);
    FinitePosition<Set> root = game->start(finite, start, she);
    root.spare = attempt.spare;
    search_ = [game, search, root](const Pause& pause, std::uint64_t& nodes) {
      auto found = search->win(root, [&] { return pause(search->nodes() - nodes); });
      nodes = search->nodes();
      return found;
    };
  });
  win_ = {move, attempt.stretches, check::Strategy{std::move(vertices)}};
}

Report<check::Win> AttemptSearch::run(const Pause& pause) {
  if (!search_) return {true};
  bool has_paused = false;
  auto found = search_([&](std::uint64_t nodes) { return has_paused = pause(nodes); }, nodes_);
  if (!found) return {!has_paused};
  std::get<check::Strategy>(win_.play).nodes = std::move(*found);
  return {true, std::move(win_)};
}

Report<check::Win> AttemptSearch::take_turn(Turn turn) {
  return run(
      [&](std::uint64_t nodes) { return nodes > std::max(turn.nodes, effort.turns.unbroken); });
}

std::optional<check::Win> try_attempt(const game::Position& position, Player starter,
                                      const Attempt& attempt, base::Budget& budget,
                                      std::uint64_t most_nodes) {
  return AttemptSearch(position, starter, attempt, budget)
      .run([&](std::uint64_t nodes) { return nodes > most_nodes; })
      .answer;
}

}  // namespace snortlab::prove
