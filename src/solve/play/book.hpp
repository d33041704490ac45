#pragma once
// Winning moves in the openings of Cats and Dogs, where a search takes seconds. They are facts of
// plain Snort on grid:8,8, since the opening rule is over once each player has a stone.

#include <cstdint>
#include <optional>
#include <span>

#include "graph/marked_graph.hpp"
#include "snortlab/outcome.hpp"

namespace snortlab::play {

/// She is to move, and wins. The square (i,j) is the two digits ij, and a player's squares stand
/// side by side in increasing order.
struct BookEntry {
  std::int64_t hers;
  std::int64_t his;
  int move;
  int thousands_of_nodes;
};

std::span<const BookEntry> opening_book();

/// For any image of an entry's position under the symmetries of the board.
std::optional<graph::Vertex> book_move(const graph::MarkedGraph& board, Player mover);

}  // namespace snortlab::play
