#include "portable/valuing.hpp"

#include <algorithm>
#include <unordered_map>

#include "decide/decider.hpp"
#include "decide/ranking.hpp"
#include "play/referee.hpp"
#include "portable/game_access.hpp"
#include "segments/board_bounds.hpp"
#include "value/solver.hpp"
#include "value/summary.hpp"

namespace snortlab::api {
namespace {

/// Beside the temperatures of moves, their stops may take as many nodes again, or this many.
constexpr std::uint64_t nodes_for_margins = 2'000'000;

Dyadic in_favour_of(Player player, Dyadic number) {
  return player == Player::left ? number : -number;
}

/// An infinitesimal decides only at a stop of 0.
std::optional<bool> starter_wins_by(const std::optional<Dyadic>& her_stop) {
  return her_stop && *her_stop != 0 ? std::optional(*her_stop > 0) : std::nullopt;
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

/// Runs `finish` after `work`, also if that ends at a limit.
void whatever_the_limit(const std::function<void()>& work, const std::function<void()>& finish) {
  try {
    work();
  } catch (...) {
    finish();
    throw;
  }
  finish();
}

class Valuing {
 public:
  Valuing(const Board& board, Figures figures, const ValueOptions& options, base::Budget& budget)
      : board_(board.marked()),
        memory_(budget, board_.graph.bytes()),
        figures_(figures),
        options_(options),
        budget_(budget),
        position_(board_),
        searches_(position_, budget) {}

  void find_own(Valuation& valuation) {
    if (figures_ == Figures::temperature) return find_heat(valuation);
    if (figures_ == Figures::stops) return find_stops(valuation);
    const bool is_reduced = figures_ == Figures::reduced_form;
    budget_.set_stage(is_reduced ? "reduced canonical form" : "canonical form");
    const cgt::Value g = form_of(position_);
    if (!is_reduced) budget_.set_stage("thermograph");
    describe_form(g, GameAccess::keep(store(), g), valuation);
    // The forms' memory is needed for the searches.
    if (is_reduced && !options_.all_moves) forget_forms();
    if (is_reduced) find_infinitesimal(board_, valuation);
  }

  void find_moves(Player player, std::optional<std::vector<MoveValue>>& moves) {
    if (figures_ == Figures::canonical_form || figures_ == Figures::reduced_form) {
      moves = moves_by_forms(player);
      return;
    }
    // Without tints the colours can be swapped, so Left's ratings are Right's too.
    if (lefts_ && position_.is_untinted()) {
      moves = moves_from(*lefts_, player, true);
      return;
    }
    decide::Ranking ranking(board_, player, searches_, budget_);
    whatever_the_limit([&] { rate(ranking); },
                       [&] { moves = moves_from(ranking.ratings(), player); });
    if (player == Player::left) lefts_ = ranking.ratings();
  }

 private:
  cgt::Store& store() { return forms().store(); }
  values::Solver& forms() { return forms_ ? *forms_ : forms_.emplace(budget_); }
  void forget_forms() {
    thermography_.reset();
    forms_.reset();
  }

  cgt::Value form_of(const game::Position& position) {
    return forms().value(position, figures_ == Figures::reduced_form ? cgt::Precision::reduced
                                                                     : cgt::Precision::exact);
  }

  /// What a reduced form does not tell is left to `find_infinitesimal`.
  void describe_form(cgt::Value g, const Game& game, ValueSummary& summary) {
    if (!thermography_) thermography_.emplace(store());
    if (figures_ == Figures::canonical_form) {
      summary.game = game;
      return describe(store(), *thermography_, g, options_.writing, summary);
    }
    ValueSummary own{game};
    describe(store(), *thermography_, g, options_.writing, own);
    if (own.left_stop == Dyadic() || own.right_stop == Dyadic()) own.outcome.reset();
    if (g.is_number()) own.temperature.reset();
    summary = std::move(own);
  }

  /// What the infinitesimal that a reduced form leaves out decides: who wins at a stop of 0, and
  /// whether a board with equal stops is a number.
  void find_infinitesimal(const graph::MarkedGraph& board, ValueSummary& summary) {
    budget_.set_stage("outcome");
    if (!summary.outcome)
      summary.outcome = decide::Decider(board, budget_, {.wants_move = false}).outcome();
    if (summary.temperature) return;
    if (summary.mean == Dyadic()) {
      summary.temperature = summary.outcome == Outcome::previous ? -1 : 0;
      return;
    }
    decide::Heat heat;
    decide::find_heat(board, budget_, heat, {.nodes_for_walls = 0}, &searches_);
    summary.temperature = heat.least;
  }

  void find_heat(Valuation& valuation) {
    const decide::HeatSettings settings{options_.whole_thermograph ? UINT64_MAX
                                                                   : decide::few_nodes_for_walls};
    decide::Heat heat;
    whatever_the_limit([&] { decide::find_heat(board_, budget_, heat, settings, &searches_); },
                       [&] { report(heat, valuation); });
  }

  void find_stops(ValueSummary& summary) {
    budget_.set_stage("stops");
    const auto [left, right] = decide::stops(position_, searches_);
    summary.left_stop = left;
    summary.right_stop = right;
    if (left != 0 && right != 0) summary.outcome = outcome_of(left > 0, right < 0);
  }

  void rate(decide::Ranking& ranking) {
    if (figures_ == Figures::temperature)
      ranking.find_heats({.nodes_for_walls = 0, .shelf = &shelf_});
    if (figures_ != Figures::temperature || options_.whole_thermograph) {
      ranking.find_margins();
      ranking.find_wins();
      if (figures_ != Figures::margins) ranking.find_own_stops();
      return;
    }
    const auto rate_stops = [&] {
      ranking.find_margins();
      ranking.find_own_stops();
    };
    // Some margins without the others would spoil the order.
    if (!searches_.within(std::max(nodes_for_margins, budget_.nodes()), rate_stops))
      ranking.forget_stops();
    ranking.find_wins();
  }

  /// The ratings may be those of the other player's moves, on a board without tints.
  std::vector<MoveValue> moves_from(const std::vector<decide::Rating>& ratings, Player player,
                                    bool are_swapped = false) const {
    std::vector<MoveValue> moves;
    for (const decide::Rating& rating : ratings) {
      MoveValue& move = moves.emplace_back(MoveValue{
          .move = board_.graph.name(rating.move), .wins = rating.wins, .margin = rating.margin});
      ValueSummary& after = move.value;
      const bool is_left = player == Player::left;
      if (rating.margin)
        (is_left ? after.right_stop : after.left_stop) = in_favour_of(player, *rating.margin);
      if (rating.own_stop)
        (is_left ? after.left_stop : after.right_stop) = in_favour_of(player, *rating.own_stop);
      if (const auto again = starter_wins_by(rating.own_stop); again && rating.wins)
        after.outcome =
            is_left ? outcome_of(*again, !*rating.wins) : outcome_of(!*rating.wins, *again);
      if (!rating.heat) continue;
      if (rating.heat->least == rating.heat->most) after.temperature = rating.heat->least;
      if (const auto mean = rating.heat->mean) after.mean = are_swapped ? -*mean : *mean;
    }
    return best_first(std::move(moves), player);
  }

  std::vector<MoveValue> moves_by_forms(Player player) {
    budget_.set_stage(player == Player::left ? "Left's moves" : "Right's moves");
    const std::vector<game::Vertex> vertices = position_.options(player);
    std::vector<cgt::Value> values;
    values.reserve(vertices.size());
    for (const game::Vertex v : vertices) values.push_back(form_of(position_.after(player, v)));

    const std::vector<Game> games = GameAccess::keep(store(), values);
    std::vector<MoveValue> moves(vertices.size());
    std::unordered_map<cgt::Value, std::size_t, cgt::ValueHash> first_with;
    base::Reservation texts(budget_);
    for (std::size_t k = 0; k < moves.size(); ++k) {
      moves[k].move = board_.graph.name(vertices[k]);
      if (const std::size_t first = first_with.emplace(values[k], k).first->second; first < k)
        moves[k].value = moves[first].value;
      else
        describe_form(values[k], games[k], moves[k].value);
      texts.add(moves[k].value.text.size());
    }
    for (std::size_t k = 0; k < moves.size(); ++k) judge(moves[k], vertices[k], player);
    if (figures_ == Figures::reduced_form) return best_first(std::move(moves), player);

    const auto better = values::better_moves(store(), values, player);
    for (std::size_t k = 0; k < moves.size(); ++k) {
      moves[k].dominated = better[k].has_value();
      if (better[k]) moves[k].dominated_by = moves[*better[k]].move;
    }
    return moves;
  }

  void judge(MoveValue& move, game::Vertex v, Player player) {
    ValueSummary& after = move.value;
    if (!after.outcome || !after.temperature) {
      graph::MarkedGraph board = board_;
      board.add(v, play::stone_of(player));
      find_infinitesimal(board, after);
    }
    const bool is_left = player == Player::left;
    move.margin = is_left ? *after.right_stop : -*after.left_stop;
    move.wins = after.outcome == Outcome::previous ||
                after.outcome == (is_left ? Outcome::left : Outcome::right);
  }

  const graph::MarkedGraph& board_;
  base::Reservation memory_;
  Figures figures_;
  const ValueOptions& options_;
  base::Budget& budget_;
  game::Position position_;
  decide::Searches searches_;
  segments::Shelf shelf_;
  std::optional<values::Solver> forms_;
  std::optional<cgt::Thermography> thermography_;
  std::optional<std::vector<decide::Rating>> lefts_;
};

}  // namespace

void find_figures(const Board& board, Figures figures, const ValueOptions& options,
                  const Limits& limits, Valuation& valuation) {
  base::Budget budget(limits);
  valuation.limit = base::until_limit([&] {
    Valuing valuing(board, figures, options, budget);
    valuing.find_own(valuation);
    if (!options.all_moves) return;
    valuing.find_moves(Player::left, valuation.left_moves);
    valuing.find_moves(Player::right, valuation.right_moves);
  });
  valuation.nodes = budget.nodes();
  valuation.seconds = budget.seconds();
}

RankedMoves rank_moves(const Board& board, Player player, Figures figures, const Limits& limits) {
  base::Budget budget(limits);
  const ValueOptions options;
  std::optional<std::vector<MoveValue>> moves;
  std::string limit = base::until_limit(
      [&] { Valuing(board, figures, options, budget).find_moves(player, moves); });
  if (!moves) {
    moves.emplace();
    for (const game::Vertex v : game::Position(board.marked()).options(player))
      moves->push_back({board.marked().graph.name(v)});
  }
  return {best_first(std::move(*moves), player), std::move(limit)};
}

std::vector<MoveValue> best_first(std::vector<MoveValue> moves, Player player) {
  const auto merit = [&](const MoveValue& move) {
    const auto for_player = [](Player one, const std::optional<Dyadic>& number) {
      return number ? std::optional(in_favour_of(one, *number)) : std::nullopt;
    };
    const ValueSummary& after = move.value;
    // The opponent moves next, so a low temperature is good for her.
    return std::tuple(
        move.wins == true, move.wins != false, move.margin,
        for_player(player, player == Player::left ? after.left_stop : after.right_stop),
        for_player(player, after.mean), !move.dominated_by,
        for_player(Player::right, after.temperature));
  };
  std::ranges::stable_sort(
      moves, [&](const MoveValue& a, const MoveValue& b) { return merit(a) > merit(b); });
  return moves;
}

}  // namespace snortlab::api
