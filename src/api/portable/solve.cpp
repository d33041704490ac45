#include "snortlab/solve.hpp"

#include <new>

#include "outcome/outcome_solver.hpp"
#include "portable/known_strategy.hpp"

namespace snortlab {
namespace {

/// Fills in a Solution step by step, so that a limit leaves what is finished in place.
class Solving {
 public:
  Solving(const Board& board, base::Budget& budget, Solution& solution)
      : board_(board.marked()), position_(board_), budget_(budget), solution_(solution) {}

  void find_winners(bool search_only) {
    for (const Player player : starters()) {
      budget_.set_stage(player == Player::left ? "Left starts" : "Right starts");
      if (search_only || !use_known_strategy(player)) use_search(player);
    }
    solution_.outcome =
        outcome_of(solution_.left_first.wins == true, solution_.right_first.wins == true);
    if (searched_)
      add_reason(solution_.reason.empty() ? "An exhaustive search shows it."
                                          : "An exhaustive search shows the rest.");
  }

  void find_all_moves() {
    budget_.set_stage("all moves");
    for (const Player player : starters()) {
      FirstMove first = player == Player::left ? solution_.left_first : solution_.right_first;
      first.winning_moves.emplace();
      if (first.wins == true)
        for (const graph::Vertex v : position_.options(player)) {
          const std::string& name = board_.graph.name(v);
          if (name == first.move || !solver().wins(position_.after(player, v), opponent(player)))
            first.winning_moves->push_back(name);
        }
      record(player, first);
    }
  }

 private:
  /// Without tints the colours can be swapped, so Left's answer is Right's too.
  [[nodiscard]] std::vector<Player> starters() const {
    if (position_.is_untinted()) return {Player::left};
    return {Player::left, Player::right};
  }

  void record(Player player, const FirstMove& first) {
    if (player == Player::left) solution_.left_first = first;
    if (player == Player::right || position_.is_untinted()) solution_.right_first = first;
  }

  void record(Player player, std::optional<graph::Vertex> winning_move) {
    FirstMove first{.wins = winning_move.has_value()};
    if (winning_move) first.move = board_.graph.name(*winning_move);
    record(player, first);
  }

  bool use_known_strategy(Player player) {
    const auto known = api::known_strategy(board_, player, budget_);
    if (!known) return false;
    record(player, known->move);
    if (!searched_ && (solution_.reason.empty() || known->method != "pairing"))
      solution_.method = known->method;
    add_reason(known->reason);
    return true;
  }

  void use_search(Player player) {
    searched_ = true;
    solution_.method = "search";
    record(player, solver().winning_move(position_, player));
  }

  void add_reason(const std::string& sentences) {
    solution_.reason += (solution_.reason.empty() ? "" : " ") + sentences;
  }

  outcome::OutcomeSolver& solver() {
    if (!solver_) solver_.emplace(position_, budget_);
    return *solver_;
  }

  const graph::MarkedGraph& board_;
  game::Position position_;
  base::Budget& budget_;
  Solution& solution_;
  std::optional<outcome::OutcomeSolver> solver_;
  bool searched_ = false;
};

}  // namespace

Solution solve(const Board& board, const SolveOptions& options, const Limits& limits) {
  base::Budget budget(limits);
  Solution solution{
      .method = "search", .vertices = board.vertex_count(), .edges = board.edge_count()};
  try {
    const graph::Graph& graph = board.marked().graph;
    const base::Reservation memory(
        budget, graph::bytes_for(graph.size(), static_cast<std::int64_t>(graph.edge_count())));
    Solving solving(board, budget, solution);
    solving.find_winners(options.search_only);
    if (options.all_moves) solving.find_all_moves();
  } catch (const LimitReached& limit) {
    solution.limit = limit.what();
  } catch (const std::bad_alloc&) {
    solution.limit = "the system ran out of memory";
  }
  solution.nodes = budget.nodes();
  solution.seconds = budget.seconds();
  return solution;
}

}  // namespace snortlab
