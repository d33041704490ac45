#include "decide/comparison.hpp"

#include "decide/decider.hpp"

namespace snortlab::decide {
namespace {

/// A smaller board is searched in less time than a hunt for a pairing or a window takes.
constexpr graph::Vertex worth_a_strategy = 50;

}  // namespace

bool starter_wins(const graph::MarkedGraph& board, Player starter, std::int64_t spare,
                  Searches& searches, base::Budget& budget) {
  Decider decider(board, budget);
  if (spare == 0 && board.graph.size() >= worth_a_strategy)
    if (const auto decision = decider.by_strategy(starter)) return decision->starter_wins;
  return searches.wins(decider.position(), starter, spare);
}

Outcome outcome_with(const graph::MarkedGraph& board, std::int64_t number, base::Budget& budget,
                     const SearchSettings& settings) {
  const game::Position position(board);
  Searches searches(position, budget, settings);
  const bool left_wins = starter_wins(board, Player::left, number, searches, budget);
  if (number == 0 && position.is_untinted()) return outcome_of(left_wins, left_wins);
  return outcome_of(left_wins, starter_wins(board, Player::right, -number, searches, budget));
}

}  // namespace snortlab::decide
