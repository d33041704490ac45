#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "snortlab/board.hpp"
#include "snortlab/outcome.hpp"

// A board as a game of the theory, in which it is nobody's turn. A Match keeps turns.
namespace snortlab::api {

std::vector<std::string> legal_moves(const Board& board, Player player);
/// Throws InputError, with the reason, on an unknown vertex or an illegal move.
Board after_move(const Board& board, Player player, std::string_view vertex);
/// With the colours of its stones and tints exchanged.
Board negative_of(const Board& board);

}  // namespace snortlab::api
