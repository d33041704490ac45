#include "value/solver.hpp"

#include <algorithm>
#include <numeric>

#include "game/components.hpp"
#include "value/component_search.hpp"

namespace snortlab::values {
namespace {

// Smaller jobs are over before a thread has started.
constexpr std::size_t fewest_vertices_for_threads = 17;
constexpr int least_depth_for_threads = 7;

}  // namespace

Solver::Solver(base::Budget& budget, const Settings& settings)
    : budget_(budget),
      settings_(settings),
      known_{{{budget, budget.threads()}, {budget, budget.threads()}}} {
  workers_.emplace_back(cgt::Store(budget, budget.threads(), settings.arithmetic), known_, settings,
                        0);
  for (int lane = 1; lane < budget.threads(); ++lane)
    workers_.emplace_back(store().sibling(lane), known_, settings, lane);
}

cgt::Value Solver::run(int count, const std::function<cgt::Value(Worker&)>& job) {
  const auto run_one = [&](Worker& worker) {
    const cgt::Value value = job(worker);
    worker.store().report_nodes();
    return value;
  };
  if (count == 1) return run_one(workers_.front());
  cgt::Value result;
  budget_.run_workers(count, [&](int lane) {
    const cgt::Value value = run_one(workers_[lane]);
    if (lane == 0) result = value;
  });
  return result;
}

cgt::Value Solver::part_value(const game::Position& position,
                              std::span<const game::Vertex> vertices, cgt::Precision precision) {
  const int threads = vertices.size() < fewest_vertices_for_threads ? 1 : budget_.threads();
  const auto search = ComponentSearch::create(position, vertices, settings_, budget_, threads);
  return run(threads, [&](Worker& worker) { return search->run(worker, precision); });
}

cgt::Value Solver::value(const game::Position& position, cgt::Precision precision) {
  if (!settings_.components || !settings_.spare_moves) {
    std::vector<game::Vertex> all(position.graph().size());
    std::iota(all.begin(), all.end(), 0);
    return part_value(position, all, precision);
  }
  const game::Decomposition parts(position, budget_);
  std::vector<cgt::Value> summands{store().integer(parts.spare)};
  for (const game::Component part : parts.components)
    summands.push_back(part_value(position, part, precision));

  const auto is_long = [&](cgt::Value g) { return store().depth(g) >= least_depth_for_threads; };
  const bool is_hard = parts.components.size() > 1 && std::ranges::any_of(summands, is_long);
  return run(is_hard ? budget_.threads() : 1, [&](Worker& worker) {
    std::vector<cgt::Value> own = summands;
    return worker.sum(own, precision);
  });
}

StreamSolver::StreamSolver(base::Budget& budget, std::size_t memory_bytes)
    : share_(budget, 1, 0, memory_bytes),
      memory_bytes_(share_.memory_left()),
      caches_(std::make_unique<Caches>(share_)) {}

void StreamSolver::start_afresh() {
  caches_ = std::make_unique<Caches>(share_);
  fresh_ = true;
}

StreamSolver::Result StreamSolver::attempt(const game::Position& position, base::Budget& clock,
                                           cgt::Precision precision) {
  fresh_ = false;
  const cgt::Store::Timed timed(store(), clock);
  const cgt::Value value = caches_->solver.value(position, precision);
  return {value, summarise(store(), caches_->thermography, value)};
}

StreamSolver::Result StreamSolver::solve(const game::Position& position, base::Budget& clock,
                                         cgt::Precision precision) {
  if (!fresh_ && share_.memory_left() < memory_bytes_ / 2) start_afresh();
  if (!fresh_) {
    try {
      return attempt(position, clock, precision);
    } catch (const LimitReached&) {
      clock.check();
      start_afresh();
    }
  }
  return attempt(position, clock, precision);
}

}  // namespace snortlab::values
