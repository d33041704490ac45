#include "snortlab/solve.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/players.hpp"
#include "base/text.hpp"
#include "decide/decider.hpp"
#include "follow/pilot.hpp"
#include "follow/reason.hpp"
#include "play/engine.hpp"

namespace snortlab {
namespace {

/// Replies to losing moves may take twice the nodes of the answer, or this many.
constexpr std::uint64_t nodes_for_replies = 2'000'000;

/// Fills in a Solution step by step, so that a limit leaves what is finished in place.
class Solving {
 public:
  Solving(const Board& board, bool strategies, base::Budget& budget, Solution& solution)
      : board_(board.marked()),
        share_(budget, 0),
        decider_(board_, share_, {.strategies = strategies}),
        budget_(budget),
        solution_(solution) {}

  void find_winners() {
    decide::Method method = decide::Method::pairing;
    for (const Player player : starters()) {
      budget_.set_stage(player == Player::left ? "Left starts" : "Right starts");
      const decide::Decision& decision = decisions_[player] = decider_.decide(player);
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
    for (const Player player : starters()) {
      FirstMove first = recorded(player);
      first.winning_moves.emplace();
      if (first.wins == true) winning_[player] = decider_.winning_moves_by_search(player);
      first.winning_moves = board_.graph.names_of(winning_[player]);
      record(player, first);
    }
  }

  /// No limit makes this part unknown: the list just ends there.
  void find_refutations(bool of_all_moves) {
    budget_.set_stage("replies to losing moves");
    share_.limit_nodes(share_.nodes() + std::max(nodes_for_replies, 2 * share_.nodes()));
    for (const Player player : starters()) {
      const decide::Decision& decision = decisions_[player];
      if (!of_all_moves && (decision.starter_wins || decision.method != decide::Method::search))
        continue;
      FirstMove first = recorded(player);
      std::ignore = base::until_limit([&] { refute(player, of_all_moves, first); });
      record(player, first);
    }
  }

  void find_lines() {
    budget_.set_stage("the line of play");
    decider_.forget_search();
    for (const Player player : starters()) {
      FirstMove first = recorded(player);
      first.line =
          board_.graph.names_of(play::Engine(board_, player).play_out(decisions_[player], budget_));
      record(player, first);
    }
  }

 private:
  void refute(Player player, bool of_all_moves, FirstMove& first) {
    const game::Position& position = decider_.position();
    const decide::Decision& decision = decisions_[player];
    auto& refutations = first.refutations.emplace();
    std::vector<graph::Vertex> moves = position.options(player);
    if (!of_all_moves && !moves.empty()) moves = {decider_.likeliest_move(player).value()};
    std::optional<prove::Pilot> pilot;
    if (decision.win && !decision.starter_wins) pilot.emplace(board_, player, *decision.win);
    base::Reservation memory(share_);
    for (const graph::Vertex v : moves) {
      if (std::ranges::binary_search(winning_[player], v)) continue;
      // A question that needs no search still reads the whole board.
      share_.check(pilot ? 0 : board_.graph.size());
      const graph::Vertex reply =
          pilot ? prove::Pilot(*pilot).answer(v)
                : decider_.winning_move(position.after(player, v), opponent(player)).value();
      memory.add(4 * sizeof(refutations.front()));
      refutations.emplace_back(board_.graph.name(v), board_.graph.name(reply));
    }
  }

  [[nodiscard]] const FirstMove& recorded(Player player) const {
    return player == Player::left ? solution_.left_first : solution_.right_first;
  }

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
  base::Budget share_;
  decide::Decider decider_;
  base::Budget& budget_;
  Solution& solution_;
  std::map<Player, decide::Decision> decisions_;
  std::map<Player, std::vector<graph::Vertex>> winning_;
};

std::string text_of(const FirstMove& first) {
  if (!first.wins) return "unknown";
  if (!first.move) return "loses";
  if (!first.winning_moves) return "wins by playing " + base::printable(*first.move);
  std::string text = first.winning_moves->size() == 1 ? "wins only by" : "wins by any of";
  for (const std::string& move : *first.winning_moves) text += " " + base::printable(move);
  return text;
}

/// The moves that one reply refutes share a line.
std::string refutations_of(const FirstMove& first) {
  if (!first.refutations) return {};
  std::vector<std::string> lines;
  std::map<std::string, std::size_t> line_of;
  for (const auto& [move, reply] : *first.refutations) {
    const auto [place, is_new] = line_of.emplace(reply, lines.size());
    if (is_new) lines.push_back(fmt::format("  The reply {} refutes", base::printable(reply)));
    lines[place->second] += " " + base::printable(move);
  }
  std::string text;
  for (const std::string& line : lines)
    text += line + (first.winning_moves ? "\n" : ", the likeliest move\n");
  return text;
}

std::string text_of(Player starter, const FirstMove& first) {
  std::string text = fmt::format("{}, moving first: {}\n{}", name_of(starter), text_of(first),
                                 refutations_of(first));
  if (!first.line) return text;
  text += "  Line:";
  Player mover = starter;
  for (const std::string& move : *first.line) {
    text += fmt::format(" {} {},", name_of(mover), base::printable(move));
    mover = opponent(mover);
  }
  return text +
         fmt::format("{} {} has no move.\n", first.line->empty() ? "" : " and", name_of(mover));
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
    solving.find_refutations(options.all_moves);
    if (options.line) solving.find_lines();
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
  if (solution.first != Player::right) text += text_of(Player::left, solution.left_first);
  if (solution.first != Player::left) text += text_of(Player::right, solution.right_first);
  if (!solution.reason.empty()) text += fmt::format("Why: {}\n", base::printable(solution.reason));
  if (decided && !solution.limit.empty())
    text += fmt::format("The rest is unknown: {}.\n", solution.limit);
  return text + fmt::format("{}, {}; {} in {:.3f} s\n",
                            base::counted(solution.vertices, "vertex", "vertices"),
                            base::counted(solution.edges, "edge", "edges"),
                            base::counted(solution.nodes, "node", "nodes"), solution.seconds);
}

}  // namespace snortlab
