#pragma once
// Which positions of a family the tables are filled for: its members, or what some first moves
// leave.

#include <optional>
#include <vector>

#include "check/segment_family_rule.hpp"

namespace snortlab::prove {

class Views {
 public:
  /// Of the members themselves if there are no first moves. Throws Refuted as `steady_from` does.
  Views(const graph::Family& family, std::vector<graph::Spot> first_moves, base::Budget& budget);

  /// Those that are worth a table: after a first move, no part may have two long runs.
  [[nodiscard]] std::vector<const check::Layouts*> of(graph::Parameters member);

  check::MemberLayouts layouts;
  /// A member from which on they only get longer.
  const graph::Parameters steady;
  /// 2 if some place is in the middle, so that a run gains a column with every second member.
  const int pace;
};

/// A board with a leaf is no sum of segments, and one with a hole far from both ends has two long
/// runs in one part. A stone beside the place can mend either. These are the moves that do, if any
/// is needed.
std::vector<graph::Spot> cuts_of(const graph::Family& family, base::Budget& budget);

}  // namespace snortlab::prove
