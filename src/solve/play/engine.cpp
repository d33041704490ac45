#include "play/engine.hpp"

#include <algorithm>
#include <new>

#include "check/game.hpp"
#include "outcome/outcome_solver.hpp"
#include "play/greedy.hpp"
#include "play/referee.hpp"
#include "prove/sketch.hpp"

namespace snortlab::play {
namespace {

constexpr const char* out_of_memory = "the system ran out of memory";
/// Up to here, search costs less than a long hunt for a window.
constexpr std::size_t most_options_for_search = 50;
constexpr double longest_hunt_seconds = 10;
constexpr std::size_t most_plans = 256;

/// A pairing or a window, found within `seconds`, so that search has its turn even where there is
/// none. `thorough` tries harder on a board where search would be hopeless.
std::optional<check::Win> find_plan(const graph::MarkedGraph& board, Player starter,
                                    base::Budget& budget, double seconds, bool thorough) {
  try {
    base::Budget hunt(budget, 0, seconds);
    if (auto win = prove::quick_win(board, starter, hunt)) return win;
    if (thorough && game::Position(board).options(starter).size() > most_options_for_search)
      return prove::find_win(board, starter, hunt);
  } catch (const LimitReached&) {
    budget.check();
  }
  return std::nullopt;
}

}  // namespace

graph::MarkedGraph Engine::board(History history) const {
  graph::MarkedGraph now = start_;
  for (std::size_t k = 0; k < history.size(); ++k)
    now.add(history[k], stone_of(turn(history.first(k))));
  return now;
}

game::Position Engine::position(History history) const {
  game::Position now(start_);
  for (std::size_t k = 0; k < history.size(); ++k) now.play(turn(history.first(k)), history[k]);
  return now;
}

void Engine::look_for_plan(History history, base::Budget& budget, double seconds) {
  const std::vector<Vertex> key(history.begin(), history.end());
  if (const std::lock_guard lock(mutex_); plans_.contains(key)) return;
  const graph::MarkedGraph now = board(history);
  const Player starter = turn(history);
  const double hunt =
      seconds > 0 ? std::min(seconds / 2, longest_hunt_seconds) : longest_hunt_seconds;
  std::optional<Plan> plan;
  if (auto win =
          find_plan(now, starter, budget, history.empty() ? hunt : hunt / 2, history.empty())) {
    const check::Game game(now, win->first_move ? starter : opponent(starter), *win);
    std::visit([&](const auto& play) { check::verify_play(game, play); }, win->play);
    const std::string method = prove::method_of(*win);
    plan.emplace(prove::Pilot(now, starter, std::move(*win)),
                 method == "strategy" ? "search" : method);
  }
  const std::lock_guard lock(mutex_);
  if (plans_.size() >= most_plans) plans_.erase(std::prev(plans_.end()));
  plans_.emplace(key, std::move(plan));
}

/// A plan holds for as long as its owner has kept to it.
std::optional<Engine::Ruling> Engine::ruling_by_known_plan(History history) {
  const std::lock_guard lock(mutex_);
  for (const auto& [start, plan] : plans_) {
    if (!plan || start.size() > history.size() ||
        !std::ranges::equal(start, history.first(start.size())))
      continue;
    prove::Pilot pilot = plan->pilot;
    std::optional<Vertex> due = pilot.first_move();
    std::size_t k = start.size();
    for (; k < history.size() && due.value_or(history[k]) == history[k]; ++k)
      due = due ? std::nullopt : std::optional(pilot.answer(history[k]));
    if (k == history.size()) return Ruling{due, plan->method};
  }
  return std::nullopt;
}

std::optional<Engine::Ruling> Engine::ruling(History history, base::Budget& budget,
                                             double seconds) {
  // Stones spoil most windows, so the plan for the empty board comes first.
  for (const History start : {History(), history}) {
    if (auto known = ruling_by_known_plan(history)) return known;
    look_for_plan(start, budget, seconds);
  }
  return ruling_by_known_plan(history);
}

Advice Engine::advise(History history, const Limits& limits) {
  base::Budget budget(limits);
  const game::Position now = position(history);
  const Player mover = turn(history);
  Advice guess{.move = start_.graph.name(greedy_move(now, mover).value()), .method = "greedy"};
  try {
    std::optional<Ruling> known = ruling(history, budget, limits.seconds);
    if (!known) known = {outcome::OutcomeSolver(now, budget).winning_move(now, mover), "search"};
    const auto& [move, method] = *known;
    // In a lost position it plays greedily, and waits for a mistake.
    return {move ? start_.graph.name(*move) : guess.move, move.has_value(), method};
  } catch (const Cancelled&) {
    throw;
  } catch (const LimitReached& limit) {
    guess.limit = limit.what();
  } catch (const std::bad_alloc&) {
    guess.limit = out_of_memory;
  }
  return guess;
}

Verdicts Engine::judge(History history, const Limits& limits) {
  base::Budget budget(limits);
  const game::Position now = position(history);
  const Player mover = turn(history);
  std::vector<std::optional<bool>> wins(start_.graph.size());
  Verdicts verdicts;
  try {
    const std::optional<Ruling> known = ruling(history, budget, limits.seconds);
    if (known && known->move) wins[*known->move] = true;
    std::optional<outcome::OutcomeSolver> solver;
    for (const Vertex v : greedy_order(now, mover)) {
      if (known && !known->move) wins[v] = false;
      if (wins[v].has_value()) continue;
      budget.check();
      if (!solver) solver.emplace(now, budget);
      wins[v] = !solver->wins(now.after(mover, v), opponent(mover));
    }
  } catch (const LimitReached& limit) {
    verdicts.limit = limit.what();
  } catch (const std::bad_alloc&) {
    verdicts.limit = out_of_memory;
  }
  for (Vertex v = 0; v < wins.size(); ++v)
    if (wins[v]) (*wins[v] ? verdicts.winning : verdicts.losing).push_back(start_.graph.name(v));
  return verdicts;
}

}  // namespace snortlab::play
