#include "decide/decider.hpp"

#include "check/checker.hpp"
#include "outcome/outcome_solver.hpp"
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
  if (!settings_.wants_move) return {solver().wins(position_, starter)};
  const auto move = solver().winning_move(position_, starter);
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
  return solver().winning_moves(position_, starter);
}

outcome::OutcomeSolver& Decider::solver() {
  if (!solver_) solver_ = std::make_unique<outcome::OutcomeSolver>(position_, budget_);
  return *solver_;
}

void Decider::forget_search() { solver_.reset(); }

}  // namespace snortlab::decide
