#pragma once
// Which positions of a family the tables are filled for: its members, or what some first moves
// leave.

#include <optional>
#include <vector>

#include "check/segment_family_rule.hpp"

namespace snortlab::prove {

class Views {
 public:
  /// Of the members themselves if there are no first moves. A part that a move leaves is worth a
  /// table if all its runs but one have at most `longest_second_run` columns. Throws Refuted as
  /// `steady_from` does.
  Views(const graph::Family& family, std::vector<graph::Spot> first_moves, int longest_second_run,
        base::Budget& budget);

  /// Those that are worth a table.
  [[nodiscard]] std::vector<const check::Layouts*> of(graph::Parameters member);

  const int second_run;
  check::MemberLayouts layouts;
  /// A member from which on they only get longer.
  const graph::Parameters steady;
  /// 2 if some place is in the middle, so that a run gains a column with every second member.
  const int pace;
};

/// A board with a leaf is no sum of segments, and one with a hole far from both ends has two long
/// runs in one part. A stone beside the place can mend either. These are the moves that do, if any
/// is needed.
std::vector<graph::Spot> near_cuts(const graph::Family& family, base::Budget& budget);
/// Those, and the ones further from such a place or from a growing end. They leave a second run,
/// and so need far larger tables. None unless a member has two long runs in one part, one of three
/// rows.
std::vector<graph::Spot> far_cuts(const graph::Family& family, base::Budget& budget);

}  // namespace snortlab::prove
