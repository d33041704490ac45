#include "snortlab/value.hpp"

#include <unordered_map>

#include "outcome/stops.hpp"
#include "portable/game_access.hpp"
#include "portable/value_summary.hpp"
#include "value/dominated.hpp"
#include "value/solver.hpp"

namespace snortlab {
namespace {

/// Fills in a Valuation step by step, so that a limit leaves what is finished in place.
class Valuing {
 public:
  Valuing(const game::Position& position, Writing writing, base::Budget& budget)
      : position_(position),
        writing_(writing),
        budget_(budget),
        solver_(budget),
        thermography_(solver_.store()) {}

  void find_value(ValueSummary& summary) {
    budget_.set_stage("canonical form");
    const cgt::Value g = solver_.value(position_);
    budget_.set_stage("thermograph");
    summary.game = api::GameAccess::keep(solver_.store(), g);
    api::describe(solver_.store(), thermography_, g, writing_, summary);
  }

  std::vector<MoveValue> find_moves(Player player) {
    budget_.set_stage(player == Player::left ? "Left's moves" : "Right's moves");
    const std::vector<game::Vertex> vertices = position_.options(player);
    std::vector<cgt::Value> values;
    values.reserve(vertices.size());
    for (const game::Vertex v : vertices)
      values.push_back(solver_.value(position_.after(player, v)));

    const std::vector<Game> games = api::GameAccess::keep(solver_.store(), values);
    const auto better = values::better_moves(solver_.store(), values, player);
    std::vector<MoveValue> moves(vertices.size());
    std::unordered_map<cgt::Value, std::size_t, cgt::ValueHash> first_with;
    base::Reservation texts(budget_);
    for (std::size_t k = 0; k < moves.size(); ++k) {
      MoveValue& move = moves[k];
      move.move = position_.graph().name(vertices[k]);
      if (better[k]) move.dominated_by = position_.graph().name(vertices[*better[k]]);
      if (const std::size_t first = first_with.emplace(values[k], k).first->second; first < k) {
        move.value = moves[first].value;
      } else {
        move.value.game = games[k];
        api::describe(solver_.store(), thermography_, values[k], writing_, move.value);
      }
      texts.add(move.value.text.size());
    }
    return moves;
  }

 private:
  const game::Position& position_;
  Writing writing_;
  base::Budget& budget_;
  values::Solver solver_;
  cgt::Thermography thermography_;
};

void find_stops(const game::Position& position, base::Budget& budget, ValueSummary& summary) {
  budget.set_stage("stops");
  const auto [left, right] = outcome::stops(position, budget);
  summary.left_stop = left;
  summary.right_stop = right;
  if (left != 0 && right != 0) summary.outcome = outcome_of(left > 0, right < 0);
}

}  // namespace

Valuation value(const Board& board, const ValueOptions& options, const Limits& limits) {
  if (options.stops_only && options.all_moves)
    throw InputError(
        "the values of all moves need canonical forms, so they cannot go with the stops alone");
  base::Budget budget(limits);
  Valuation valuation;
  valuation.vertices = board.vertex_count();
  valuation.edges = board.edge_count();
  valuation.limit = api::limit_of([&] {
    const graph::Graph& graph = board.marked().graph;
    const base::Reservation memory(
        budget, graph::bytes_for(graph.size(), static_cast<std::int64_t>(graph.edge_count())));
    const game::Position position(board.marked());
    if (options.stops_only) return find_stops(position, budget, valuation);
    Valuing valuing(position, options.writing, budget);
    valuing.find_value(valuation);
    if (!options.all_moves) return;
    valuation.left_moves = valuing.find_moves(Player::left);
    valuation.right_moves = valuing.find_moves(Player::right);
  });
  valuation.nodes = budget.nodes();
  valuation.seconds = budget.seconds();
  return valuation;
}

}  // namespace snortlab
