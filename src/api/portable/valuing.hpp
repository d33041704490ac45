#pragma once

#include <optional>
#include <string>
#include <vector>

#include "snortlab/value.hpp"

// The figures of a board and of its moves. The results are filled in step by step, so that a limit
// leaves what is finished in place.
namespace snortlab::api {

/// Margins are for moves alone, and the quickest to find.
enum class Figures : std::uint8_t { canonical_form, reduced_form, temperature, stops, margins };

/// All that `value` finds. Sets `limit`, and the counts of work.
void find_figures(const Board& board, Figures figures, const ValueOptions& options,
                  const Limits& limits, Valuation& valuation);

struct RankedMoves {
  /// Best first.
  std::vector<MoveValue> moves;
  std::string limit;
};

/// One player's moves, without the figures of the board itself.
RankedMoves rank_moves(const Board& board, Player player, Figures figures, const Limits& limits);

/// Winning moves, then by margin, and then by the other figures. Equals keep their order.
std::vector<MoveValue> best_first(std::vector<MoveValue> moves, Player player);

}  // namespace snortlab::api
