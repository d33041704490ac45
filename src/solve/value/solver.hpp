#pragma once

#include <deque>
#include <functional>
#include <memory>

#include "game/position.hpp"
#include "value/summary.hpp"
#include "value/worker.hpp"

namespace snortlab::values {

/// Finds the values of positions, on any boards. What one teaches it serves the next. It starts its
/// own threads, as many as the budget gives; one thread at a time may ask it. Every call may throw
/// LimitReached, and it stays usable.
class Solver {
 public:
  explicit Solver(base::Budget& budget, const Settings& settings = {});
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;
  ~Solver() = default;

  /// The value lives in `store()`.
  cgt::Value value(const game::Position& position,
                   cgt::Precision precision = cgt::Precision::exact);

  /// The value of some vertices whose options conflict with none outside them.
  cgt::Value part_value(const game::Position& position, std::span<const game::Vertex> vertices,
                        cgt::Precision precision = cgt::Precision::exact);

  cgt::Store& store() { return workers_.front().store(); }

 private:
  /// Gives the same job to the first `count` workers.
  cgt::Value run(int count, const std::function<cgt::Value(Worker&)>& job);

  base::Budget& budget_;
  Settings settings_;
  /// By precision.
  std::array<KnownValues, 2> known_;
  std::deque<Worker> workers_;
};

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
  /// itself. A reduced form's summary is its own, and not the board's. Throws LimitReached.
  Result solve(const game::Position& position, base::Budget& clock,
               cgt::Precision precision = cgt::Precision::exact);

  cgt::Store& store() { return caches_->solver.store(); }

 private:
  struct Caches {
    explicit Caches(base::Budget& budget) : solver(budget), thermography(solver.store()) {}
    Solver solver;
    cgt::Thermography thermography;
  };

  Result attempt(const game::Position& position, base::Budget& clock, cgt::Precision precision);
  void start_afresh();

  base::Budget share_;
  std::size_t memory_bytes_;
  std::unique_ptr<Caches> caches_;
  bool fresh_ = true;
};

}  // namespace snortlab::values
