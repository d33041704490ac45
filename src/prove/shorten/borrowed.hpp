#pragma once

#include "window/rules.hpp"

namespace snortlab::prove {

struct Borrowed {
  /// How many of the boards just below the base have taken its win.
  std::size_t boards = 0;
  /// Those of their diagrams that repeat one of the base's.
  std::size_t repeats = 0;
};

/// A member that is too short to be lengthened may still be won by the base's strategy. If nearly
/// all its positions are then only shifted, a written proof says them once, and the member costs
/// next to nothing. Gives the base's wins to such members, from the longest down.
Borrowed borrow_from_base(const graph::Family& family, check::FamilyCase& one,
                          const WindowRules& rules, base::Budget& budget);

}  // namespace snortlab::prove
