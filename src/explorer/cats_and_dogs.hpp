#pragma once

#include <string>
#include <vector>

#include "snortlab/play.hpp"

// Cats and Dogs is Snort on grid:8,8, but the first move is in the central four squares and the
// reply is outside them. The solvers know nothing of that, so they are not asked until it is over.
namespace snortlab::explorer {

/// What the opening rule asks of the next move.
struct Opening {
  /// In words. Empty once the rule no longer holds.
  std::string rule;
  /// The legal moves, with the most central first.
  std::vector<std::string> moves;
};

/// Throws InputError if the board is another, or if the moves so far break the rule.
Opening cats_and_dogs(const Board& start, const Match& match);

}  // namespace snortlab::explorer
