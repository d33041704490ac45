#include "snortlab/value.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

#include "base/text.hpp"
#include "cgt/walks.hpp"
#include "decide/decider.hpp"
#include "decide/heat.hpp"
#include "outcome/outcome_solver.hpp"
#include "portable/game_access.hpp"
#include "value/solver.hpp"
#include "value/summary.hpp"

namespace snortlab {
namespace {

constexpr std::size_t longest_whole_text = 4000;
constexpr std::size_t abridged_length = 200;

/// What `value` is asked to find.
enum class Goal : std::uint8_t { canonical_form, all_moves, reduced_form, temperature, stops };

Goal goal_of(const ValueOptions& options) {
  Goal goal = Goal::canonical_form;
  std::string_view asked;
  const auto ask = [&](bool is_wanted, Goal one, std::string_view name) {
    if (!is_wanted) return;
    if (!asked.empty())
      throw InputError(fmt::format("ask for either {} or {}, not both", asked, name));
    goal = one;
    asked = name;
  };
  ask(options.reduced, Goal::reduced_form, "the reduced form");
  ask(options.temperature_only, Goal::temperature, "the temperature alone");
  ask(options.all_moves, Goal::all_moves, "the values of all moves");
  ask(options.stops_only, Goal::stops, "the stops alone");
  return goal;
}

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

  /// Of a number, the outcome and the temperature are left to `find_infinitesimal`.
  void find_reduced(ValueSummary& summary) {
    budget_.set_stage("reduced canonical form");
    const cgt::Value g = solver_.value(position_, cgt::Precision::reduced);
    ValueSummary own{api::GameAccess::keep(solver_.store(), g)};
    api::describe(solver_.store(), thermography_, g, writing_, own);
    if (own.left_stop == Dyadic() || own.right_stop == Dyadic()) own.outcome.reset();
    if (g.is_number()) own.temperature.reset();
    summary = std::move(own);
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

/// What the infinitesimal that a reduced form leaves out decides: who wins at a stop of 0, and
/// whether a board with equal stops is a number.
void find_infinitesimal(const graph::MarkedGraph& board, base::Budget& budget,
                        ValueSummary& summary) {
  budget.set_stage("outcome");
  decide::Decider decider(board, budget, {.wants_move = false});
  if (!summary.outcome) summary.outcome = decider.outcome();
  if (summary.temperature) return;
  if (summary.mean == Dyadic()) {
    summary.temperature = summary.outcome == Outcome::previous ? -1 : 0;
    return;
  }
  decide::Heat heat;
  decide::find_heat(board, budget, heat, {.nodes_for_walls = 0});
  summary.temperature = heat.least;
}

void report(const decide::Heat& heat, Valuation& valuation) {
  valuation.temperature_bounds = {heat.least, heat.most};
  if (heat.least == heat.most) valuation.temperature = heat.least;
  valuation.mean = heat.mean;
  valuation.thermograph = heat.thermograph;
  if (!heat.thermograph) return;
  valuation.left_stop = heat.thermograph->left_wall.front().value;
  valuation.right_stop = heat.thermograph->right_wall.front().value;
}

std::string text_of(std::string_view side, const std::vector<Thermograph::Point>& wall) {
  std::string text = fmt::format("{} wall:", side);
  for (const auto& [height, value] : wall)
    text += fmt::format("{} {} at t = {}", height == 0 ? "" : ",", value.to_string(),
                        height.to_string());
  return text + "\n";
}

std::string text_of(const ValueSummary& summary, std::string_view title) {
  std::string text;
  if (!summary.text.empty()) {
    const bool has_lines = summary.text.find('\n') != std::string::npos;
    text += fmt::format("{}{}:{}{}\n", title, summary.abridged ? " (abridged)" : "",
                        has_lines ? "\n" : " ", summary.text);
  }
  if (summary.outcome) text += fmt::format("Outcome: {}\n", letter(*summary.outcome));
  for (const auto& [label, number] :
       {std::pair{"Temperature", summary.temperature}, std::pair{"Mean", summary.mean},
        std::pair{"Left stop", summary.left_stop}, std::pair{"Right stop", summary.right_stop}})
    if (number) text += fmt::format("{}: {}\n", label, number->to_string());
  if (summary.size)
    text += fmt::format("Size: {}\n", base::counted(*summary.size, "game", "distinct games"));
  return text;
}

std::string text_of(std::string_view player, const std::vector<MoveValue>& moves) {
  if (moves.empty()) return fmt::format("{} has no move.\n", player);
  const auto standing = [](const MoveValue& move) {
    return move.dominated_by ? "dominated by " + base::printable(*move.dominated_by)
                             : "undominated";
  };
  std::size_t name_width = 0;
  std::size_t standing_width = 0;
  for (const MoveValue& move : moves) {
    name_width = std::max(name_width, base::printable(move.move).size());
    standing_width = std::max(standing_width, standing(move).size());
  }
  std::string text =
      fmt::format("{}'s moves, with the outcome and the value after each:\n", player);
  for (const MoveValue& move : moves)
    text +=
        fmt::format("  {:{}}  {:{}}  {}  {}\n", base::printable(move.move), name_width,
                    standing(move), standing_width, letter(*move.value.outcome), move.value.text);
  return text;
}

}  // namespace

void api::describe(cgt::Store& store, cgt::Thermography& thermography, cgt::Value g,
                   Writing writing, ValueSummary& summary) {
  base::Budget& budget = store.budget();
  summary.left_stop = store.left_stop(g);
  summary.right_stop = store.right_stop(g);
  summary.outcome = values::outcome_of(store, g);

  summary.text =
      cgt::print_start(store, g, style_of(writing.notation), longest_whole_text + 1, budget);
  summary.abridged = summary.text.size() > longest_whole_text;
  if (summary.abridged) summary.text.replace(abridged_length, std::string::npos, "...");

  summary.temperature = thermography.temperature(g);
  summary.mean = thermography.mean(g);
  summary.size = cgt::node_count(store, g, budget);

  if (writing.notation == Notation::cgsuite && summary.abridged && !writing.full)
    writing.notation = Notation::cgsuite_shared;
  if (has_shared_parts(writing.notation) || (writing.full && summary.abridged)) {
    summary.text = write_value(store, g, writing.notation, budget);
    summary.abridged = false;
  }
}

Valuation value(const Board& board, const ValueOptions& options, const Limits& limits) {
  const Goal goal = goal_of(options);
  base::Budget budget(limits);
  Valuation valuation;
  std::optional<decide::Heat> heat;
  valuation.reduced = goal == Goal::reduced_form;
  valuation.vertices = board.vertex_count();
  valuation.edges = board.edge_count();
  valuation.limit = base::until_limit([&] {
    const base::Reservation memory(budget, board.marked().graph.bytes());
    if (goal == Goal::temperature)
      return decide::find_heat(
          board.marked(), budget, heat.emplace(),
          {options.whole_thermograph ? UINT64_MAX : decide::few_nodes_for_walls});
    const game::Position position(board.marked());
    if (goal == Goal::stops) return find_stops(position, budget, valuation);
    if (goal == Goal::reduced_form) {
      Valuing(position, options.writing, budget).find_reduced(valuation);
      return find_infinitesimal(board.marked(), budget, valuation);
    }
    Valuing valuing(position, options.writing, budget);
    valuing.find_value(valuation);
    if (goal != Goal::all_moves) return;
    valuation.left_moves = valuing.find_moves(Player::left);
    valuation.right_moves = valuing.find_moves(Player::right);
  });
  if (heat) report(*heat, valuation);
  valuation.nodes = budget.nodes();
  valuation.seconds = budget.seconds();
  return valuation;
}

std::string to_text(const Valuation& valuation) {
  const std::string_view title = valuation.reduced ? "Reduced form" : "Value";
  std::string text = text_of(valuation, title);
  if (const auto bounds = valuation.temperature_bounds; bounds && !valuation.temperature)
    text = fmt::format("Temperature: from {} to {}\n{}", bounds->first.to_string(),
                       bounds->second.to_string(), text);
  if (valuation.thermograph)
    text += text_of("Left", valuation.thermograph->left_wall) +
            text_of("Right", valuation.thermograph->right_wall);
  if (valuation.left_moves) text += text_of("Left", *valuation.left_moves);
  if (valuation.right_moves) text += text_of("Right", *valuation.right_moves);
  if (!valuation.limit.empty())
    text += fmt::format("{} unknown: {}.\n", text.empty() ? title : "The rest is", valuation.limit);
  return text + fmt::format("{}, {}; {} in {:.3f} s\n",
                            base::counted(valuation.vertices, "vertex", "vertices"),
                            base::counted(valuation.edges, "edge", "edges"),
                            base::counted(valuation.nodes, "node", "nodes"), valuation.seconds);
}

std::string to_text(const Calculation& calculation) {
  if (calculation.holds) return *calculation.holds ? "true\n" : "false\n";
  return calculation.text.empty() ? "" : calculation.text + "\n";
}

}  // namespace snortlab
