#pragma once
// Proofs short enough to read. Nothing here is trusted: callers run the checker on the result.

#include "base/budget.hpp"
#include "certificate/certificate.hpp"

namespace snortlab::prove {

/// A win with the same first move and stretches as this valid one, and as few diagrams as it can
/// find. It returns when the budget ends, or once it has long made no progress. Each of the
/// budget's threads searches by itself, from a fixed seed.
check::Win revised(const graph::MarkedGraph& board, Player starter, check::Win win,
                   base::Budget& budget);

}  // namespace snortlab::prove
