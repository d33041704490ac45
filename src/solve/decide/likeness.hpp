#pragma once

#include "base/budget.hpp"
#include "game/position.hpp"

namespace snortlab::decide {

/// Whether a position has many twins, equal branches or equal components. The search for canonical
/// forms knows each such part once, where the others meet every arrangement of them. A board that
/// is only symmetric, such as a torus, does not count. It chooses what is tried, and changes no
/// answer.
bool has_many_equal_parts(const game::Position& position, base::Budget& budget);

}  // namespace snortlab::decide
