#include "play/engine.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include "decide/ranking.hpp"
#include "outcome/summands.hpp"
#include "play/book.hpp"
#include "play/lookahead.hpp"
#include "play/referee.hpp"

namespace snortlab::play {
namespace {

constexpr double longest_hunt_seconds = 10;
constexpr std::size_t most_plans = 256;
/// Of a move's time, half is kept for a guess, up to this much.
constexpr double longest_guess_seconds = 1;
/// For holding out, the guess has this many nodes, divided by the number of vertices in play.
constexpr std::uint64_t work_for_a_first_guess = 200'000;
/// Margins are sought only on so many vertices. Unless a search has shown the loss, they get so
/// many nodes in a game, and in a line.
constexpr std::size_t most_vertices_for_margins = 64;
constexpr std::uint64_t nodes_to_hold_out = 500'000;
constexpr std::uint64_t nodes_to_hold_out_in_a_line = 4'000'000;

}  // namespace

struct Engine::Library {
  std::mutex mutex;
  /// By the moves that lead to the position. Empty where a search for one has failed.
  std::map<std::vector<Vertex>, std::optional<Plan>> plans;
};

bool Engine::Plan::follow(Vertex v) {
  if (due) return std::exchange(due, std::nullopt) == v;
  due = pilot.answer(v);
  return true;
}

Engine::Engine(const graph::MarkedGraph& start, Player first)
    : start_(&start), first_(first), library_(std::make_shared<Library>()), position_(start) {
  restart();
}

void Engine::restart() {
  position_ = game::Position(*start_);
  option_counts_ = {position_.options(first_).size(), position_.options(opponent(first_)).size()};
  plan_.reset();
  queues_ = {};
}

graph::MarkedGraph Engine::board() const {
  graph::MarkedGraph now = *start_;
  for (std::size_t k = 0; k < history_.size(); ++k) now.add(history_[k], stone_of(turn_at(k)));
  return now;
}

void Engine::play(Vertex v) {
  const std::size_t side = history_.size() % 2;
  const auto is_theirs = [&](Vertex u) { return position_.may_colour(opponent(turn()), u); };
  option_counts_[side] -= 1;
  option_counts_[1 - side] -=
      std::ranges::count_if(start_->graph.neighbours(v), is_theirs) + (is_theirs(v) ? 1 : 0);
  position_.play(turn(), v);
  history_.push_back(v);
  if (plan_ && !plan_->follow(v)) plan_.reset();
}

void Engine::undo() {
  std::vector<Vertex> moves = std::exchange(history_, {});
  moves.pop_back();
  restart();
  for (const Vertex v : moves) play(v);
}

Vertex Engine::greedy_move() {
  std::optional<GreedyQueue>& queue = queues_[history_.size() % 2];
  if (!queue) queue.emplace(position_, turn());
  return queue->best(position_).value();
}

void Engine::recall_plan() {
  const std::lock_guard lock(library_->mutex);
  for (const auto& [moves, plan] : library_->plans) {
    const auto [unmatched, rest] = std::ranges::mismatch(moves, history_);
    if (!plan || unmatched != moves.end()) continue;
    plan_ = plan;
    if (std::all_of(rest, history_.end(), [&](Vertex v) { return plan_->follow(v); })) return;
    plan_.reset();
  }
}

decide::Settings Engine::settings_for(const std::vector<Vertex>& moves, double seconds) const {
  const double hunt =
      seconds > 0 ? std::min(seconds / 2, longest_hunt_seconds) : longest_hunt_seconds;
  const std::lock_guard lock(library_->mutex);
  return {.strategies = !library_->plans.contains(moves),
          .seconds_for_strategies = moves.empty() ? hunt : hunt / 2};
}

void Engine::remember(const std::vector<Vertex>& moves, const graph::MarkedGraph& board,
                      const std::optional<decide::Decision>& decision) {
  std::optional<Plan> plan;
  if (decision && decision->win)
    plan = {{board, turn_at(moves.size()), *decision->win}, decision->method, decision->move};
  const std::lock_guard lock(library_->mutex);
  if (library_->plans.size() >= most_plans) library_->plans.erase(std::prev(library_->plans.end()));
  library_->plans.emplace(moves, std::move(plan));
}

std::optional<decide::Decision> Engine::by_plan(base::Budget& budget, double seconds) {
  if (!plan_) {
    // Stones spoil most windows, so the plan for the empty board comes first.
    if (const decide::Settings settings = settings_for({}, seconds); settings.strategies)
      remember({}, *start_, decide::Decider(*start_, budget, settings).by_strategy(first_));
    recall_plan();
  }
  if (!plan_) return std::nullopt;
  return decide::Decision{plan_->due.has_value(), plan_->due, plan_->method};
}

bool Engine::can_look_ahead() const {
  return std::max(option_counts_[0], option_counts_[1]) <= game::max_component_vertices;
}

decide::Decision Engine::settle(base::Budget& budget, double seconds) {
  if (const auto planned = by_plan(budget, seconds)) return *planned;
  const graph::MarkedGraph now = board();
  decide::Decision decision =
      decide::Decider(now, budget, settings_for(history_, seconds)).decide(turn());
  remember(history_, now, decision);
  return decision;
}

void Engine::hold_out(base::Budget& budget, std::uint64_t nodes, Vertex& best) {
  if (!can_look_ahead()) return;
  const std::size_t size = outcome::Summands(position_, budget).vertex_count();
  if (size == 0) return;
  std::optional<Vertex> guess;
  base::Budget brief(budget, 1);
  brief.limit_nodes(work_for_a_first_guess / size);
  std::ignore = base::until_limit([&] { look_ahead(position_, turn(), brief, guess); });
  best = guess.value_or(best);
  if (size > most_vertices_for_margins) return;
  decide::Searches searches(position_, budget);
  searches.within(nodes, [&] { decide::find_best_move(position_, turn(), searches, best); });
}

Advice Engine::advise(const Limits& limits) {
  const graph::Graph& graph = start_->graph;
  if (const auto move = graph.size() == 64 ? book_move(board(), turn()) : std::nullopt)
    return {graph.name(*move), true, "book"};

  base::Budget budget(limits);
  const double kept = can_look_ahead() ? std::min(limits.seconds / 2, longest_guess_seconds) : 0;
  const double seconds = limits.seconds - kept;
  std::optional<decide::Decision> decision;
  std::string limit = base::until_limit([&] {
    base::Budget share(budget, 0, seconds);
    decision = settle(share, seconds);
  });
  if (decision && decision->move)
    return {graph.name(*decision->move), true, std::string(name_of(decision->method))};

  Vertex move = greedy_move();
  std::optional<Vertex> guess;
  std::ignore = base::until_limit([&] {
    if (decision) return hold_out(budget, std::max(nodes_to_hold_out, 4 * budget.nodes()), move);
    base::Budget share(budget, 1, longest_guess_seconds);
    if (can_look_ahead()) look_ahead(position_, turn(), share, guess);
  });
  // The user's own limit, rather than the search's share of it.
  if (const std::string own = base::until_limit([&] { budget.check(); }); !own.empty()) limit = own;
  if (limit == Cancelled().what()) throw Cancelled();
  if (decision) return {graph.name(move), false, std::string(name_of(decision->method))};
  return {graph.name(guess.value_or(move)), std::nullopt, guess ? "bounds" : "greedy", limit};
}

std::vector<Vertex> Engine::play_out(const decide::Decision& decision, base::Budget& budget) {
  remember({}, *start_, decision);
  recall_plan();
  const Player winner = decision.starter_wins ? first_ : opponent(first_);
  const std::uint64_t nodes =
      decision.method == decide::Method::search ? UINT64_MAX / 2 : nodes_to_hold_out_in_a_line;
  if (decision.move) play(*decision.move);
  while (!is_over()) {
    budget.step(64);
    Vertex move = turn() == winner ? settle(budget, 0).move.value() : greedy_move();
    if (turn() != winner) hold_out(budget, nodes, move);
    play(move);
  }
  return history_;
}

Verdicts Engine::judge(const Limits& limits) {
  base::Budget budget(limits);
  std::vector<std::optional<bool>> wins(start_->graph.size());
  Verdicts verdicts;
  verdicts.limit = base::until_limit([&] {
    std::optional<decide::Decision> decision = by_plan(budget, limits.seconds);
    const graph::MarkedGraph now = board();
    decide::Decider decider(now, budget, settings_for(history_, limits.seconds));
    if (!decision) remember(history_, now, decision = decider.decide(turn()));
    if (decision->move) wins[*decision->move] = true;
    for (const Vertex v : GreedyQueue(position_, turn()).order())
      if (v != decision->move)
        wins[v] = decision->starter_wins &&
                  !decider.wins(decider.position().after(turn(), v), opponent(turn()));
  });
  for (Vertex v = 0; v < wins.size(); ++v)
    if (wins[v]) (*wins[v] ? verdicts.winning : verdicts.losing).push_back(start_->graph.name(v));
  return verdicts;
}

}  // namespace snortlab::play
