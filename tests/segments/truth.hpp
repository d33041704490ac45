#pragma once
// What is true of a segment, found without the code for segments.

#include <gmock/gmock.h>

#include <numeric>

#include "cgt/parser.hpp"
#include "cgt/thermography.hpp"
#include "check/findings.hpp"
#include "columns/notation.hpp"
#include "decide/heat.hpp"
#include "graph/lattice.hpp"
#include "support/boards.hpp"
#include "support/naive.hpp"
#include "value/solver.hpp"

namespace snortlab::testing {

inline graph::MarkedGraph board_of(const columns::Segment& segment) {
  const columns::Pattern& pattern = segment.pattern;
  std::vector<int> columns(pattern.width());
  std::iota(columns.begin(), columns.end(), 0);
  const std::vector<columns::Run> runs = columns::runs_of(pattern);
  for (auto run = runs.size(); run-- > 0;)
    columns.insert(columns.begin() + runs[run].first, segment.lengths[run] - 3, runs[run].first);

  const int width = static_cast<int>(columns.size());
  std::map<graph::Point, graph::Vertex> vertices;
  for (int i = 0; i < width; ++i)
    for (int j = 0; j < columns::most_rows; ++j)
      if (pattern.points().has(columns[i], j))
        vertices.emplace(graph::Point{i, j}, vertices.size());
  std::vector<graph::Edge> edges;
  for (const auto& [point, v] : vertices)
    for (const graph::Point step :
         std::span(graph::short_steps).first(2 + static_cast<int>(pattern.steps))) {
      graph::Point other = point + step;
      if (pattern.ring != 0) other.i %= width;
      if (vertices.contains(other)) edges.emplace_back(v, vertices.at(other));
    }
  graph::MarkedGraph board(graph::Graph::numbered(vertices.size(), edges));
  for (const auto& [point, v] : vertices) {
    if (!pattern.theirs.has(columns[point.i], point.j)) board.add(v, graph::left_tint);
    if (!pattern.mine.has(columns[point.i], point.j)) board.add(v, graph::right_tint);
  }
  return board;
}

inline Thermograph by_wall_search(const graph::MarkedGraph& board) {
  base::Budget budget({.threads = 1, .memory_bytes = 64 << 20});
  decide::Heat heat;
  decide::find_heat(board, budget, heat, {.other_methods = false});
  return *heat.thermograph;
}

inline Dyadic wall_at(const std::vector<Thermograph::Point>& wall, Dyadic tax) {
  for (std::size_t k = 1; k < wall.size(); ++k) {
    if (tax >= wall[k].temperature) continue;
    const Dyadic rise = tax - wall[k - 1].temperature;
    if (wall[k].value == wall[k - 1].value) return wall[k].value;
    return wall[k - 1].value + (wall[k].value > wall[k - 1].value ? rise : -rise);
  }
  return wall.back().value;
}

/// `walls` are those of the segment plus the bound's switches.
inline bool holds(const check::Bounds& all, const check::Bound& bound, const Thermograph& walls) {
  const Dyadic tax = check::in_moves(bound.tax);
  if (bound.kind == check::Bound::first)
    return wall_at(walls.left_wall, tax) + tax >= check::in_moves(bound.value);
  return wall_at(walls.right_wall, tax) >= check::in_moves(std::min(bound.value, all[0].value));
}

/// By canonical forms, so that switches can be added.
class Forms {
 public:
  bool confirm(const check::SegmentTable& table, const columns::Segment& segment,
               const check::Bounds& bounds) {
    const graph::MarkedGraph board = board_of(segment);
    const cgt::Value value = solver_.value(game::Position(board));
    cgt::Store& store = solver_.store();
    return std::ranges::all_of(bounds, [&](const check::Bound& bound) {
      cgt::Value sum = value;
      for (std::size_t k = 0; k < table.switches.size(); ++k)
        if ((bound.switches >> k & 1) != 0)
          sum = store.add(
              sum, cgt::parse(store, "+-(" + check::in_moves(table.switches[k]).to_string() + ")"));
      return holds(bounds, bound, cgt::Thermography(store, budget_).thermograph(sum));
    });
  }

 private:
  base::Budget budget_{{.threads = 1, .memory_bytes = 1 << 30}};
  values::Solver solver_{budget_};
};

/// Says what is false among the findings, if anything.
inline std::string fault_in(const check::Findings& findings, const graph::MarkedGraph& board) {
  const Thermograph truth = by_wall_search(board);
  if (findings.least_temperature > truth.temperature) return "the least temperature";
  if (findings.greatest_temperature.value_or(1000) < truth.temperature)
    return "the greatest temperature";
  if (findings.mean && (findings.mean->least > truth.mean || findings.mean->greatest < truth.mean))
    return "the mean";
  if (board.graph.size() > 12) {
    if (findings.starter_wins[0] == (truth.left_wall[0].value < 0) && truth.left_wall[0].value != 0)
      return "Left's start";
    if (findings.starter_wins[1] == (truth.right_wall[0].value > 0) &&
        truth.right_wall[0].value != 0)
      return "Right's start";
    return "";
  }
  NaiveSolver naive(board);
  for (const Player starter : {Player::left, Player::right})
    if (findings.starter_wins[starter == Player::left ? 0 : 1] == !naive.wins(starter))
      return "who wins";
  return "";
}

}  // namespace snortlab::testing
