#include "play/engine.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include "outcome/outcome_solver.hpp"
#include "play/referee.hpp"

namespace snortlab::play {
namespace {

constexpr double longest_hunt_seconds = 10;
constexpr std::size_t most_plans = 256;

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

Advice Engine::advise(const Limits& limits) {
  base::Budget budget(limits);
  std::optional<decide::Decision> decision;
  const std::string limit = base::until_limit([&] {
    decision = by_plan(budget, limits.seconds);
    if (decision) return;
    const graph::MarkedGraph now = board();
    decision = decide::Decider(now, budget, settings_for(history_, limits.seconds)).decide(turn());
    remember(history_, now, decision);
  });
  if (limit == Cancelled().what()) throw Cancelled();
  // In a lost position it plays greedily, and waits for a mistake.
  const std::string& move =
      start_->graph.name(decision && decision->move ? *decision->move : greedy_move());
  if (!decision) return {move, std::nullopt, "greedy", limit};
  return {move, decision->starter_wins, std::string(name_of(decision->method))};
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
                  !decider.solver().wins(decider.position().after(turn(), v), opponent(turn()));
  });
  for (Vertex v = 0; v < wins.size(); ++v)
    if (wins[v]) (*wins[v] ? verdicts.winning : verdicts.losing).push_back(start_->graph.name(v));
  return verdicts;
}

}  // namespace snortlab::play
