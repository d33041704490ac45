#include "decide/decider.hpp"

#include "check/checker.hpp"
#include "decide/ranking.hpp"
#include "outcome/outcome_solver.hpp"
#include "outcome/summands.hpp"
#include "prover/board_prover.hpp"
#include "strategy/by_strategy.hpp"

namespace snortlab::decide {

std::string_view name_of(Method method) {
  if (method == Method::search) return "search";
  if (method == Method::segments) return "segments";
  return method == Method::window ? "window" : "pairing";
}

Decider::Decider(const graph::MarkedGraph& board, base::Budget& budget, const Settings& settings)
    : board_(board), position_(board), budget_(budget), settings_(settings) {}

Decider::~Decider() = default;

Decision Decider::decide(Player starter) {
  auto found = settings_.strategies ? by_strategy(starter) : std::nullopt;
  return found ? std::move(*found) : by_search(starter);
}

std::optional<Decision> Decider::by_strategy(Player starter) {
  std::optional<check::Win> win;
  try {
    base::Budget hunt(budget_, 0, settings_.seconds_for_strategies);
    win = prove::quick_win(board_, starter, hunt);
  } catch (const LimitReached&) {
    budget_.check();
  }
  if (!win) return std::nullopt;
  // Like search, tables give an answer but no strategy to follow.
  if (win->segments)
    return Decision{win->first_move.has_value(), win->first_move, Method::segments};
  const Method method = win->stretches.empty() ? Method::pairing : Method::window;
  return checked(starter, method, std::move(*win));
}

Decision Decider::by_search(Player starter) {
  if (!settings_.wants_move) return {wins(position_, starter)};
  const auto move = winning_move(position_, starter);
  if (settings_.wants_strategy)
    if (auto win =
            prove::write_out(position_, starter, move, prove::effort.board.to_write_out, budget_))
      return checked(starter, Method::search, std::move(*win));
  return {move.has_value(), move};
}

Decision Decider::checked(Player starter, Method method, check::Win win) {
  check::verify(board_, starter, win, budget_);
  const auto move = win.first_move;
  return {move.has_value(), move, method, std::move(win)};
}

Outcome Decider::outcome() {
  const bool left_wins = decide(Player::left).starter_wins;
  // Without tints the colours can be swapped, so Left's answer is Right's too.
  return outcome_of(left_wins,
                    position_.is_untinted() ? left_wins : decide(Player::right).starter_wins);
}

std::vector<Vertex> Decider::winning_moves(Player starter) {
  const auto found = settings_.strategies ? by_strategy(starter) : std::nullopt;
  if (found && !found->starter_wins) return {};
  return winning_moves_by_search(starter);
}

bool Decider::wins(const game::Position& position, Player mover) {
  return is_a_race() ? searches().wins(position, mover)
                     : searches().outcomes().wins(position, mover);
}

std::optional<Vertex> Decider::winning_move(const game::Position& position, Player mover) {
  return is_a_race() ? searches().winning_move(position, mover)
                     : searches().outcomes().winning_move(position, mover);
}

std::vector<Vertex> Decider::winning_moves_by_search(Player starter) {
  if (!is_a_race()) return searches().outcomes().winning_moves(position_, starter);
  Ranking ranking(board_, starter, searches(), budget_);
  ranking.find_wins();
  std::vector<Vertex> moves;
  for (const Rating& rating : ranking.ratings())
    if (rating.wins == true) moves.push_back(rating.move);
  return moves;
}

std::optional<Vertex> Decider::likeliest_move(Player starter) {
  const std::vector<Vertex> moves = searches().outcomes().moves_to_try(position_, starter);
  return moves.empty() ? std::nullopt : std::optional(moves.front());
}

void Decider::forget_search() { searches_.reset(); }

Searches& Decider::searches() {
  if (!searches_) searches_ = std::make_unique<Searches>(position_, budget_);
  return *searches_;
}

bool Decider::is_a_race() {
  // The outcome search itself takes the values of small parts.
  if (!is_a_race_)
    is_a_race_ = board_.graph.size() > outcome::Settings().vertices_to_simplify &&
                 searches().has_equal_parts() &&
                 outcome::Summands(position_, budget_).largest_part() > easy_for_forms;
  return *is_a_race_;
}

}  // namespace snortlab::decide
