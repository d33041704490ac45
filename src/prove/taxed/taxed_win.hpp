#pragma once

#include <optional>

#include "certificate/certificate.hpp"
#include "game/position.hpp"

namespace snortlab::prove {

/// A win by Lemma 6, for the starter if she `starts`, and otherwise for the other player. Empty if
/// the board is none that the wall search suits, or if that finds no win under a tax within
/// `most_nodes`. Throws LimitReached.
std::optional<check::Win> taxed_win(const game::Position& position, Player starter, bool starts,
                                    std::uint64_t most_nodes, base::Budget& budget);

}  // namespace snortlab::prove
