#pragma once
// Pairings, of one board or of the long members of a case.

#include "pairing/finder.hpp"
#include "window/by_recipe.hpp"

namespace snortlab::prove {

Work<check::Win> board_by_isometry(BoardQuestion& question, base::Budget& budget);
Work<check::Win> board_by_backtracking(BoardQuestion& question, base::Budget& budget);

/// It suits one plain strip, however wide, since a pairing needs no finite game to be solved. It
/// goes up through the members until one has a pairing that is an isometry on two stretches which
/// can be lengthened.
Work<WindowWin> case_by_pairing(CaseQuestion& question, base::Budget& budget);

std::optional<check::Win> as_win(std::optional<pairing::Found> found);

}  // namespace snortlab::prove
