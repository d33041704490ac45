#pragma once

#include "window/window_search.hpp"

namespace snortlab::prove {

/// Left's pairing or split of one plain strip, as two stretches that can be lengthened and a
/// pairing of the window, if the checker takes it so.
std::optional<WindowWin> as_window(const Member& member, const graph::MarkedGraph& board,
                                   const check::Win& win, base::Budget& budget);

}  // namespace snortlab::prove
