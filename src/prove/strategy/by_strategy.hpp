#pragma once
// A board's win as a strategy, found by search.

#include "strategy/attempt.hpp"

namespace snortlab::prove {

/// Finds who wins, and with which first move, and then a strategy for the whole board.
Work<check::Win> board_by_strategy(BoardQuestion& question, base::Budget& budget);
Work<check::Win> board_by_attempt(const Attempt& attempt, BoardQuestion& question,
                                  base::Budget& budget);

/// The strategy behind a winning first move, or behind the lack of one. Empty if it takes more than
/// `most_nodes` to find, or the board has more free vertices than a strategy.
std::optional<check::Win> write_out(const game::Position& position, Player starter,
                                    std::optional<Vertex> move, std::uint64_t most_nodes,
                                    base::Budget& budget);

}  // namespace snortlab::prove
