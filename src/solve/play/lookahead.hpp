#pragma once

#include <optional>

#include "base/budget.hpp"
#include "game/position.hpp"

namespace snortlab::play {

/// A guess at the best move, for a position that is out of the exact searches' reach. It looks
/// further and further ahead along the likeliest lines, and values their ends by the two players'
/// star bounds.
///
/// `best` is kept up to date, so that LimitReached leaves the deepest guess in place. It stays
/// empty if no option has a conflict, or more than 1,024 vertices do.
void look_ahead(const game::Position& position, Player mover, base::Budget& budget,
                std::optional<game::Vertex>& best);

}  // namespace snortlab::play
