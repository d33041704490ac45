#pragma once
// Recipes in which one pair of stretches is won by induction, and the wins that they give.

#include "induction/inductor.hpp"
#include "window/window_search.hpp"

namespace snortlab::prove {

/// The blocks that grow, and are paths or two rows of triangles.
std::vector<Block> thin_blocks(const Member& member);

/// For a long member: a pair in the block with each first move that may suit it, the likeliest
/// first, and last with none.
std::vector<Recipe> recipes_for(const Member& member, const Block& block, base::Budget& budget);

/// What is left to win when an induction has taken its part of the board.
struct Remainder {
  std::shared_ptr<const check::Induction> induction;
  graph::MarkedGraph board;
  int spare = 0;
};

/// For a recipe that has such a pair. If it may guess, the pair should be long enough.
std::optional<Remainder> induct(Inductor& inductor, const Recipe& recipe, const Member& member,
                                const graph::MarkedGraph& board, Player starter, bool may_guess);

}  // namespace snortlab::prove
