#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "base/budget.hpp"
#include "game/position.hpp"
#include "outcome/settings.hpp"

namespace snortlab::outcome {

class TaxTrial;

/// Who wins, with what a proof under a tax can use of the work.
struct Solution {
  /// Empty if the mover loses.
  std::optional<game::Vertex> move;
  std::uint64_t nodes = 0;
  /// The tax test, if it was begun on the whole position. It needs the solver's budget.
  std::shared_ptr<TaxTrial> tax_trial = {};
  /// Whether that test ended without a winning move.
  bool has_ruled_out_a_tax = false;
};

/// Answers who wins, for one position and any that arises from it by moves or by dropping options.
/// What one question teaches it serves the next. It starts its own threads, as many as the budget
/// gives; one thread at a time may ask it. Every call may throw LimitReached.
class OutcomeSolver {
 public:
  OutcomeSolver(const game::Position& root, base::Budget& budget, const Settings& settings = {});
  OutcomeSolver(const OutcomeSolver&) = delete;
  OutcomeSolver& operator=(const OutcomeSolver&) = delete;
  ~OutcomeSolver();

  /// Does `mover` win by moving first, with `spare` more free moves than the opponent beside the
  /// board? A `tilt` of 1 or -1 adds to them a number of that sign, smaller than any on the board.
  bool wins(const game::Position& position, Player mover, std::int64_t spare = 0, int tilt = 0);

  /// Empty if `mover` loses by moving first.
  std::optional<game::Vertex> winning_move(const game::Position& position, Player mover) {
    return solve(position, mover).move;
  }
  Solution solve(const game::Position& position, Player mover);

  /// In increasing order. Of moves that are seen to leave equal games, one is searched.
  std::vector<game::Vertex> winning_moves(const game::Position& position, Player mover);

  /// Without any search: undominated moves that leave different games, the likeliest first. If any
  /// move wins, one of these does.
  std::vector<game::Vertex> moves_to_try(const game::Position& position, Player mover);

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace snortlab::outcome
