#pragma once
// The one way in which boards are compared: by who wins their difference.

#include <cstdint>

#include "decide/searches.hpp"

namespace snortlab::decide {

/// With `spare` more free moves for the starter than for her opponent. `searches` must be for the
/// board, or for one that it arises from. Throws LimitReached.
bool starter_wins(const graph::MarkedGraph& board, Player starter, std::int64_t spare,
                  Searches& searches, base::Budget& budget);

/// The class of the board plus a whole number. Throws LimitReached.
Outcome outcome_with(const graph::MarkedGraph& board, std::int64_t number, base::Budget& budget,
                     const SearchSettings& settings = {});

}  // namespace snortlab::decide
