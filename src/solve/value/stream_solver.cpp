#include "value/stream_solver.hpp"

namespace snortlab::values {

StreamSolver::StreamSolver(base::Budget& budget, std::size_t memory_bytes)
    : share_(budget, 1, 0, memory_bytes),
      memory_bytes_(share_.memory_left()),
      caches_(std::make_unique<Caches>(share_)) {}

void StreamSolver::start_afresh() {
  caches_ = std::make_unique<Caches>(share_);
  fresh_ = true;
}

StreamSolver::Result StreamSolver::attempt(const game::Position& position, base::Budget& clock) {
  fresh_ = false;
  const cgt::Store::Timed timed(store(), clock);
  const cgt::Value value = caches_->solver.value(position);
  return {value, summarise(store(), caches_->thermography, value)};
}

StreamSolver::Result StreamSolver::solve(const game::Position& position, base::Budget& clock) {
  if (!fresh_ && share_.memory_left() < memory_bytes_ / 2) start_afresh();
  if (!fresh_) {
    try {
      return attempt(position, clock);
    } catch (const LimitReached&) {
      clock.check();
      start_afresh();
    }
  }
  return attempt(position, clock);
}

}  // namespace snortlab::values
