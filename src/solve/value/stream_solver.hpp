#pragma once

#include <memory>

#include "value/solver.hpp"
#include "value/summary.hpp"

namespace snortlab::values {

/// Values of one board after another, for one thread, in bounded memory. It keeps its caches from
/// board to board and starts them afresh when they have taken half of its memory. Whether a board
/// fits does not depend on those before.
class StreamSolver {
 public:
  struct Result {
    cgt::Value value;  ///< In `store()`, until the next call of `solve`.
    Summary summary;
  };

  /// It may use `memory_bytes` of the budget's memory.
  StreamSolver(base::Budget& budget, std::size_t memory_bytes);

  /// `clock` gives the time limit for this board, and counts its nodes; it may be the budget
  /// itself. Throws LimitReached.
  Result solve(const game::Position& position, base::Budget& clock);

  cgt::Store& store() { return caches_->solver.store(); }

 private:
  struct Caches {
    explicit Caches(base::Budget& budget) : solver(budget), thermography(solver.store()) {}
    Solver solver;
    cgt::Thermography thermography;
  };

  Result attempt(const game::Position& position, base::Budget& clock);
  void start_afresh();

  base::Budget share_;
  std::size_t memory_bytes_;
  std::unique_ptr<Caches> caches_;
  bool fresh_ = true;
};

}  // namespace snortlab::values
