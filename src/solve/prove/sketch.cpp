#include "prove/sketch.hpp"

#include <fmt/core.h>

#include "pairing/isometry.hpp"
#include "prove/arena.hpp"
#include "prove/formula.hpp"

namespace snortlab::prove {
namespace {

void add_window(Sketch& result, const graph::Graph& graph, const check::Pairs& stretches) {
  result.pairs = stretches;
  const std::vector<Vertex> copy = partners(graph.size(), stretches);
  const std::vector<bool> frontier = frontier_of(graph, copy);
  for (const auto& [a, b] : stretches) {
    result.stretches[0].push_back(a);
    result.stretches[1].push_back(b);
  }
  for (Vertex v = 0; v < graph.size(); ++v) {
    if (copy[v] == no_vertex) result.window.push_back(v);
    if (frontier[v]) result.frontier.push_back(v);
  }
}

void add_split(Sketch& result, const check::Split& split) {
  result.ignored = split.ignored;
  std::erase(result.ignored, result.first_move.value_or(no_vertex));
  result.ignored_edges = split.ignored_edges;
  result.halves = split.halves;
  for (std::size_t k = 0; k < split.halves[0].size(); ++k)
    result.pairs.emplace_back(split.halves[0][k], split.halves[1][k]);
}

/// A half, 0 or 1, for each paired vertex, such that pairs are parted and his options stay with
/// their neighbours. Empty if there is no such division.
std::vector<int> sides_of(const graph::Graph& graph, const check::Pairs& pairs,
                          const std::vector<Vertex>& answer) {
  const std::vector<Vertex> partner = partners(graph.size(), pairs);
  std::vector<int> side(graph.size(), -1);
  for (const auto& [seed, reply] : pairs) {
    if (partner[seed] != reply || partner[reply] != seed) return {};
    if (side[seed] >= 0) continue;
    for (std::vector<std::pair<Vertex, int>> pending{{seed, 0}}; !pending.empty();) {
      const auto [v, half] = pending.back();
      pending.pop_back();
      if (side[v] == 1 - half) return {};
      if (std::exchange(side[v], half) == half) continue;
      pending.emplace_back(partner[v], 1 - half);
      for (const Vertex u : graph.neighbours(v))
        if (partner[u] != no_vertex && (answer[u] != no_vertex || answer[v] != no_vertex))
          pending.emplace_back(u, half);
    }
  }
  return side;
}

void add_pairing(Sketch& result, const graph::MarkedGraph& board, const check::Pairing& pairing) {
  const graph::Graph& graph = board.graph;
  std::vector<Vertex> answer(graph.size(), no_vertex);
  std::vector<bool> paired(graph.size());
  for (const auto& [move, reply] : pairing.answers) {
    if (answer[reply] != move) result.pairs.emplace_back(move, reply);
    answer[move] = reply;
    paired[move] = paired[reply] = true;
  }
  const game::Position position(board);
  for (Vertex v = 0; v < graph.size(); ++v)
    if (!paired[v] && v != result.first_move && position.may_colour(result.player, v))
      result.ignored.push_back(v);

  const std::vector<int> side = sides_of(graph, result.pairs, answer);
  if (side.empty()) return;
  for (auto& [u, v] : result.pairs) {
    result.halves[side[u]].push_back(u);
    result.halves[side[v]].push_back(v);
  }
  for (const Vertex u : result.halves[0])
    for (const Vertex v : graph.neighbours(u))
      if (side[v] == 1) result.ignored_edges.emplace_back(u, v);
}

}  // namespace

Method method_of(const check::Win& win) {
  if (!win.stretches.empty()) return Method::window;
  if (std::holds_alternative<check::Strategy>(win.play)) return Method::strategy;
  return std::holds_alternative<check::Split>(win.play) ? Method::split : Method::pairing;
}

std::string_view name_of(Method method) {
  if (method == Method::window) return "window";
  if (method == Method::strategy) return "strategy";
  return method == Method::split ? "split" : "pairing";
}

Sketch sketch(const graph::MarkedGraph& board, Player starter, const check::Win& win) {
  Sketch result{win.first_move ? starter : opponent(starter), win.first_move, method_of(win)};
  if (!win.stretches.empty())
    add_window(result, board.graph, win.stretches);
  else if (const auto* split = std::get_if<check::Split>(&win.play))
    add_split(result, *split);
  else if (const auto* pairing = std::get_if<check::Pairing>(&win.play))
    add_pairing(result, board, *pairing);

  if (const auto map = pairing::isometry_of(board.graph, result.pairs)) {
    result.map_is_involution = map->is_involution();
    result.map_kind = map->kind();
    result.map_formula =
        fmt::format("({},{})", formula({{map->shift.i, ""}, {map->a, "i"}, {map->b, "j"}}),
                    formula({{map->shift.j, ""}, {map->c, "i"}, {map->d, "j"}}));
  }
  return result;
}

}  // namespace snortlab::prove
