#include "snortlab/solve.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/players.hpp"
#include "base/text.hpp"
#include "decide/decider.hpp"
#include "follow/reason.hpp"
#include "outcome/outcome_solver.hpp"

namespace snortlab {
namespace {

/// Fills in a Solution step by step, so that a limit leaves what is finished in place.
class Solving {
 public:
  Solving(const Board& board, bool strategies, base::Budget& budget, Solution& solution)
      : board_(board.marked()),
        decider_(board_, budget, {.strategies = strategies}),
        budget_(budget),
        solution_(solution) {}

  void find_winners() {
    decide::Method method = decide::Method::pairing;
    for (const Player player : starters()) {
      budget_.set_stage(player == Player::left ? "Left starts" : "Right starts");
      const decide::Decision decision = decider_.decide(player);
      FirstMove first{.wins = decision.starter_wins};
      if (decision.move) first.move = board_.graph.name(*decision.move);
      record(player, first);
      if (method != decide::Method::search && decision.method != decide::Method::pairing)
        method = decision.method;
      solution_.method = name_of(method);
      if (decision.win) add_reason(prove::explain(board_, player, *decision.win, budget_));
      if (decision.method == decide::Method::segments)
        add_reason(
            fmt::format("When {} starts, a table of bounds on the board's segments shows it.",
                        name_of(player)));
    }
    if (!solution_.first)
      solution_.outcome =
          outcome_of(solution_.left_first.wins == true, solution_.right_first.wins == true);
    if (method == decide::Method::search)
      add_reason(solution_.reason.empty() ? "An exhaustive search shows it."
                                          : "An exhaustive search shows the rest.");
  }

  void find_all_moves() {
    budget_.set_stage("all moves");
    const game::Position& position = decider_.position();
    for (const Player player : starters()) {
      FirstMove first = player == Player::left ? solution_.left_first : solution_.right_first;
      first.winning_moves.emplace();
      if (first.wins == true)
        first.winning_moves =
            board_.graph.names_of(decider_.solver().winning_moves(position, player));
      record(player, first);
    }
  }

 private:
  /// Without tints the colours can be swapped, so Left's answer is Right's too.
  [[nodiscard]] std::vector<Player> starters() const {
    if (solution_.first) return {*solution_.first};
    if (decider_.position().is_untinted()) return {Player::left};
    return {Player::left, Player::right};
  }

  void record(Player player, const FirstMove& first) {
    if (player == Player::left) solution_.left_first = first;
    if (player == Player::right || (!solution_.first && decider_.position().is_untinted()))
      solution_.right_first = first;
  }

  void add_reason(const std::string& sentences) {
    solution_.reason += (solution_.reason.empty() ? "" : " ") + sentences;
  }

  const graph::MarkedGraph& board_;
  decide::Decider decider_;
  base::Budget& budget_;
  Solution& solution_;
};

std::string text_of(const FirstMove& first) {
  if (!first.wins) return "unknown";
  if (!first.move) return "loses";
  if (!first.winning_moves) return "wins by playing " + base::printable(*first.move);
  std::string text = first.winning_moves->size() == 1 ? "wins only by" : "wins by any of";
  for (const std::string& move : *first.winning_moves) text += " " + base::printable(move);
  return text;
}

}  // namespace

Solution solve(const Board& board, const SolveOptions& options, const Limits& limits) {
  base::Budget budget(limits);
  Solution solution{.method = "search",
                    .vertices = board.vertex_count(),
                    .edges = board.edge_count(),
                    .first = options.first};
  solution.limit = base::until_limit([&] {
    const base::Reservation memory(budget, board.marked().graph.bytes());
    Solving solving(board, !options.search_only, budget, solution);
    solving.find_winners();
    if (options.all_moves) solving.find_all_moves();
  });
  solution.nodes = budget.nodes();
  solution.seconds = budget.seconds();
  return solution;
}

std::string to_text(const Solution& solution) {
  const FirstMove& asked =
      solution.first == Player::left ? solution.left_first : solution.right_first;
  const bool decided = solution.first ? asked.wins.has_value() : solution.outcome.has_value();
  std::string text;
  if (!decided) text = fmt::format("Outcome unknown: {}.\n", solution.limit);
  if (solution.outcome)
    text =
        fmt::format("Outcome {}: {}.\n", letter(*solution.outcome), meaning_of(*solution.outcome));
  if (solution.first != Player::right)
    text += fmt::format("Left, moving first: {}\n", text_of(solution.left_first));
  if (solution.first != Player::left)
    text += fmt::format("Right, moving first: {}\n", text_of(solution.right_first));
  if (!solution.reason.empty()) text += fmt::format("Why: {}\n", base::printable(solution.reason));
  if (decided && !solution.limit.empty())
    text += fmt::format("The full list of winning moves is unknown: {}.\n", solution.limit);
  return text + fmt::format("{}, {}; {} in {:.3f} s\n",
                            base::counted(solution.vertices, "vertex", "vertices"),
                            base::counted(solution.edges, "edge", "edges"),
                            base::counted(solution.nodes, "node", "nodes"), solution.seconds);
}

}  // namespace snortlab
