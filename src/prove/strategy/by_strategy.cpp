#include "strategy/by_strategy.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "pairing/isometry.hpp"
#include "stars/any_width.hpp"

namespace snortlab::prove {
namespace {

/// The half-turn that swaps the first and the last point, where it suits nearly the whole board.
std::vector<Vertex> near_symmetry(const graph::Graph& graph) {
  if (graph.points().empty()) return {};
  const auto [first, last] = std::ranges::minmax(graph.points());
  const auto turn = pairing::linear_parts(graph.lattice()).front().taking(first, last);
  const pairing::Layout layout(graph);
  std::vector<Vertex> mirror;
  for (const graph::Point point : graph.points())
    mirror.push_back(layout.at(turn(point)).value_or(no_vertex));
  const auto flaws = std::ranges::count(mirror, no_vertex);
  if (std::cmp_greater(effort.strategy.vertices_per_flaw * flaws, graph.size())) mirror.clear();
  return mirror;
}

Attempt whole_board(const game::Position& position, std::optional<Vertex> move,
                    base::Budget& budget) {
  budget.set_stage("the strategy");
  std::vector<Vertex> mirror = twin_parts(position, budget);
  if (mirror.empty()) mirror = near_symmetry(position.graph());
  return {move, {}, std::move(mirror)};
}

/// For a board that is too large for a strategy, but for her spare moves.
std::optional<check::Win> win_by_stars(const game::Position& position, Player starter,
                                       base::Budget& budget) {
  const stars::Margin own = stars::star_margin(position, starter, budget);
  if (own.moving_first <= 0 &&
      stars::star_margin(position, opponent(starter), budget).moving_second < 0)
    return std::nullopt;
  const auto move = own.moving_first > 0 ? own.first_move : std::nullopt;
  return try_attempt(position, starter, whole_board(position, move, budget), budget,
                     effort.board.for_stars);
}

}  // namespace

Work<check::Win> board_by_strategy(BoardQuestion& question, base::Budget& budget) {
  const game::Position& position = question.position;
  if (question.size > check::max_strategy_vertices)
    return [&](Turn) -> Report<check::Win> {
      return {true, win_by_stars(position, question.starter, budget),
              fmt::format(
                  "no pairing or window was found, and a strategy takes at most {} free vertices",
                  base::with_commas(check::max_strategy_vertices))};
    };

  budget.set_stage("who wins");
  const outcome::Solution& solution = question.solution.emplace(
      outcome::OutcomeSolver(position, question.budget).solve(position, question.starter));
  const auto search = std::make_shared<AttemptSearch>(
      position, question.starter, whole_board(position, solution.move, budget), budget);
  return [search](Turn turn) {
    const std::uint64_t most = effort.strategy.searched_per_kept * check::max_strategy_nodes;
    const std::uint64_t allowed = std::min(turn.nodes, most - search->nodes());
    Report<check::Win> report = search->run([&](std::uint64_t nodes) { return nodes > allowed; });
    report.is_over |= search->nodes() > most;
    report.reason = "no strategy was found within the size limit of a certificate";
    return report;
  };
}

Work<check::Win> board_by_attempt(const Attempt& attempt, BoardQuestion& question,
                                  base::Budget& budget) {
  return work_of<AttemptSearch>(question.position, question.starter, attempt, budget);
}

std::optional<check::Win> write_out(const game::Position& position, Player starter,
                                    std::optional<Vertex> move, std::uint64_t most_nodes,
                                    base::Budget& budget) {
  if (free_count(position) > check::max_strategy_vertices) return std::nullopt;
  return try_attempt(position, starter, whole_board(position, move, budget), budget, most_nodes);
}

}  // namespace snortlab::prove
