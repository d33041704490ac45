#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "outcome/summands.hpp"
#include "walls/engine.hpp"

namespace snortlab::outcome {

/// Looks for a winning move with the wall search. A wall never rises with the tax, so a move that
/// is ahead after paying one is ahead without it.
///
/// Under a tax most components that a line of play cuts off are cold, and as good as numbers, so
/// their proofs add up where the outcome search multiplies them. That pays on long thin boards and
/// on trees. Elsewhere it is the slower search.
class TaxTest {
 public:
  /// `lead` is the mover's, with the summands' own spare moves.
  TaxTest(const Summands& sum, Player mover, int lead, base::Budget& budget,
          const Settings& settings);

  /// Finding none proves nothing. After LimitReached it may be asked again, and goes on.
  std::optional<game::Vertex> winning_move();
  /// Whether the mover is behind even when she is paid a tax. False proves nothing.
  bool loses();

  /// Under which the latest answer was found.
  [[nodiscard]] walls::Fixed tax() const { return tax_; }
  walls::Engine& engine() { return *engine_; }

 private:
  struct Attempt {
    game::Vertex move;
    walls::Fixed tax;
    int effort;
  };

  std::unique_ptr<walls::Engine> engine_;
  Player mover_;
  walls::Fixed threshold_;
  walls::Fixed tax_ = 0;
  /// Those still to be made, with the most promising last.
  std::vector<Attempt> attempts_;
};

}  // namespace snortlab::outcome
