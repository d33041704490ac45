#pragma once
// The search for the shortest proof, among windows, first moves and replies. Each function takes
// about these seconds at most, and never makes a proof longer. Callers run the checker on the
// result.

#include "prover/case_prover.hpp"

namespace snortlab::prove {

/// The diagrams of all its wins.
std::size_t diagrams(const check::BoardCertificate& certificate);
std::size_t diagrams(const check::FamilyCase& one);

/// With `same_first_moves`, only the replies change.
void shorten(check::BoardCertificate& certificate, bool same_first_moves, double seconds,
             base::Budget& budget);
/// It keeps its steps, and in two parameters its base. Throws LimitReached.
ProvedCase shortened(const graph::Family& family, ProvedCase proved, int max_window, double seconds,
                     base::Budget& budget);

}  // namespace snortlab::prove
