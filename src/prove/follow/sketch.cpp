#include "follow/sketch.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "finite/wins.hpp"
#include "follow/formula.hpp"
#include "follow/pilot.hpp"
#include "pairing/isometry.hpp"

namespace snortlab::prove {
namespace {

void add_window(Sketch& result, const graph::Graph& graph, const check::Pairs& stretches,
                base::Budget& budget) {
  result.pairs = stretches;
  const std::vector<Vertex> copy = partners(graph.size(), stretches);
  const std::vector<bool> frontier = frontier_of(graph, copy);
  for (const auto& [a, b] : stretches) {
    budget.step();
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
                          const std::vector<Vertex>& answer, base::Budget& budget) {
  const std::vector<Vertex> partner = partners(graph.size(), pairs);
  std::vector<int> side(graph.size(), -1);
  for (const auto& [seed, reply] : pairs) {
    if (partner[seed] != reply || partner[reply] != seed) return {};
    if (side[seed] >= 0) continue;
    for (std::vector<std::pair<Vertex, int>> pending{{seed, 0}}; !pending.empty();) {
      const auto [v, half] = pending.back();
      pending.pop_back();
      budget.step();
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

void add_pairing(Sketch& result, const graph::MarkedGraph& board, const check::Pairing& pairing,
                 base::Budget& budget) {
  const graph::Graph& graph = board.graph;
  std::vector<Vertex> answer(graph.size(), no_vertex);
  std::vector<bool> paired(graph.size());
  for (const auto& [move, reply] : pairing.answers) {
    budget.step();
    if (answer[reply] != move) result.pairs.emplace_back(move, reply);
    answer[move] = reply;
    paired[move] = paired[reply] = true;
  }
  const game::Position position(board);
  for (Vertex v = 0; v < graph.size(); ++v)
    if (!paired[v] && v != result.first_move && position.may_colour(result.player, v))
      result.ignored.push_back(v);

  const std::vector<int> side = sides_of(graph, result.pairs, answer, budget);
  if (side.empty()) return;
  for (auto& [u, v] : result.pairs) {
    budget.step();
    result.halves[side[u]].push_back(u);
    result.halves[side[v]].push_back(v);
  }
  for (const Vertex u : result.halves[0])
    for (const Vertex v : graph.neighbours(u))
      if (side[v] == 1) result.ignored_edges.emplace_back(u, v);
}

using Summand = graph::Graph::Summand;

/// Whether the board that ends before `end` names a vertex by its own coordinates. A lone vertex
/// does not, nor does a sum that a pickle has left without its summands.
bool shows_coordinates(const graph::Graph& graph, const Summand& part, Vertex end) {
  for (Vertex v = part.first; v < end; ++v)
    if (graph.name(v) == part.prefix + to_string(graph.points()[v] - graph::Point{part.moved, 0}))
      return true;
  return false;
}

std::string formula_of(const graph::Isometry& map, std::string_view from, std::string_view to) {
  return fmt::format("{}(i,j) -> {}({},{})", from, to,
                     formula({{map.shift.i, ""}, {map.a, "i"}, {map.b, "j"}}),
                     formula({{map.shift.j, ""}, {map.c, "i"}, {map.d, "j"}}));
}

/// In the coordinates that the vertices' names have. On a sum that takes a formula for each two
/// parts that the map connects; it is empty if they are many, or if a part has no coordinates.
std::string formula_of(const graph::Graph& graph, const graph::Isometry& map,
                       const check::Pairs& pairs, base::Budget& budget) {
  constexpr std::size_t most_formulas = 6;
  const std::vector<Summand>& parts = graph.summands();
  if (parts.empty())
    return shows_coordinates(graph, {}, graph.size()) ? formula_of(map, "", "") : "";
  const auto part_of = [&](Vertex v) {
    return std::ranges::upper_bound(parts, v, {}, &Summand::first) - parts.begin() - 1;
  };
  std::map<std::array<std::ptrdiff_t, 2>, graph::Isometry> pieces;
  for (const auto& [one, other] : pairs)
    for (const auto& [u, v] : {std::pair(one, other), {other, one}}) {
      budget.step();
      if (map(graph.points()[u]) != graph.points()[v]) continue;
      pieces[{part_of(u), part_of(v)}] =
          map.taking(graph.points()[u] - graph::Point{parts[part_of(u)].moved, 0},
                     graph.points()[v] - graph::Point{parts[part_of(v)].moved, 0});
      if (pieces.size() > most_formulas) return {};
    }
  std::string text;
  for (const auto& [ends, piece] : pieces) {
    for (const std::size_t k : ends)
      if (!shows_coordinates(graph, parts[k],
                             k + 1 < parts.size() ? parts[k + 1].first : graph.size()))
        return {};
    text += (text.empty() ? "" : " or ") +
            formula_of(piece, parts[ends[0]].prefix, parts[ends[1]].prefix);
  }
  return text;
}

}  // namespace

WinKind kind_of(const check::Win& win) {
  if (win.segments) return WinKind::segments;
  if (!win.stretches.empty()) return WinKind::window;
  if (std::holds_alternative<check::Strategy>(win.play)) return WinKind::strategy;
  return std::holds_alternative<check::Split>(win.play) ? WinKind::split : WinKind::pairing;
}

std::string_view name_of(WinKind kind) {
  if (kind == WinKind::segments) return "segments";
  if (kind == WinKind::window) return "window";
  if (kind == WinKind::strategy) return "strategy";
  return kind == WinKind::split ? "split" : "pairing";
}

Sketch sketch(const graph::MarkedGraph& board, Player starter, const check::Win& win,
              base::Budget& budget) {
  constexpr std::size_t bytes_per_vertex = 28;
  const base::Reservation memory(budget, bytes_per_vertex * board.graph.size());
  Sketch result{win.first_move ? starter : opponent(starter), win.first_move, kind_of(win)};
  if (!win.stretches.empty())
    add_window(result, board.graph, win.stretches, budget);
  else if (const auto* split = std::get_if<check::Split>(&win.play))
    add_split(result, *split);
  else if (const auto* pairing = std::get_if<check::Pairing>(&win.play))
    add_pairing(result, board, *pairing, budget);

  // Among stones, an isometry that is no symmetry of the position may suit a few answers by chance.
  constexpr std::size_t few_answers = 6;
  if (board.has_marks() && win.stretches.empty() && result.pairs.size() <= few_answers)
    return result;
  if (const auto map = pairing::isometry_of(board.graph, result.pairs)) {
    result.map_is_involution = map->is_involution();
    result.map_formula = formula_of(board.graph, *map, result.pairs, budget);
    if (!result.map_formula.empty()) result.map_kind = map->kind();
  }
  return result;
}

check::Pairs first_replies(const graph::MarkedGraph& board, Player starter, const check::Win& win) {
  game::Position position(board);
  if (win.first_move) position.play(starter, *win.first_move);
  const Pilot pilot(board, starter, win);
  check::Pairs replies;
  for (const Vertex move : position.options(win.first_move ? opponent(starter) : starter))
    replies.emplace_back(move, Pilot(pilot).answer(move));
  return replies;
}

}  // namespace snortlab::prove
