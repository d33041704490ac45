#pragma once
// Windows found by search, for the long members of a case or for one long board.

#include "window/by_recipe.hpp"

namespace snortlab::prove {

Work<WindowWin> case_by_window(CaseQuestion& question, base::Budget& budget);

/// It suits a strip that is not easy to search, alone or with a few vertices beside it.
Work<check::Win> board_by_window(const WindowRules& rules, BoardQuestion& question,
                                 base::Budget& budget);
/// After which that gives up. They keep below what search would take.
std::uint64_t nodes_for_windows(const BoardQuestion& question);
/// The same for such a strip of any size, for any request.
Work<check::Win> window_on_board(const graph::MarkedGraph& board, Player starter,
                                 const WindowRequest& request, base::Budget& budget);

}  // namespace snortlab::prove
