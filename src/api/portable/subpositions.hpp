#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "snortlab/board.hpp"
#include "snortlab/limits.hpp"
#include "snortlab/outcome.hpp"

// One search cut near its root, so that other machines can take the pieces.
namespace snortlab::api {

/// Moves played in turn from a board, by vertex name.
struct MoveSequence {
  Player starter = Player::left;
  std::vector<std::string> moves;
};

/// Moves for whoever is next after the line, the likeliest first. If any move wins, one of these
/// does. Without `shortcuts` they are all the legal moves. Throws InputError on an illegal line.
std::vector<std::string> moves_to_try(const Board& board, const MoveSequence& line,
                                      bool shortcuts = true);

struct PieceResult {
  bool next_player_wins = false;
  std::uint64_t nodes = 0;
};

/// Throws InputError on an illegal line, and LimitReached.
PieceResult solve_piece(const Board& board, const MoveSequence& line, const Limits& limits);

/// Whether both players have the same options, so that Left's answer is Right's too.
bool is_untinted(const Board& board);

}  // namespace snortlab::api
