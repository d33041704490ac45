#pragma once

#include <deque>
#include <functional>

#include "game/position.hpp"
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
  cgt::Value value(const game::Position& position);

  /// The value of some vertices whose options conflict with none outside them.
  cgt::Value part_value(const game::Position& position, std::span<const game::Vertex> vertices);

  cgt::Store& store() { return workers_.front().store(); }

 private:
  /// Gives the same job to the first `count` workers.
  cgt::Value run(int count, const std::function<cgt::Value(Worker&)>& job);

  base::Budget& budget_;
  Settings settings_;
  KnownValues known_;
  std::deque<Worker> workers_;
};

}  // namespace snortlab::values
