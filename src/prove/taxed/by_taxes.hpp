#pragma once
// A board's win as the taxed nodes of Lemma 6.

#include "method/method.hpp"

namespace snortlab::prove {

/// It suits a board whose winner is known, and goes on with the tax test of that solution.
Work<check::Win> board_by_taxes(BoardQuestion& question, base::Budget& budget);
/// What a strategy without a tax should be given first.
std::uint64_t nodes_before_taxes(const BoardQuestion& question);

/// For the winner that the solution names. Empty if the board is none that the wall search suits,
/// or if that finds no win under a tax. Throws LimitReached.
std::optional<check::Win> taxed_win(const game::Position& position, Player starter,
                                    outcome::Solution solution, base::Budget& budget);

}  // namespace snortlab::prove
