#pragma once
// The ends of a table's long segments, and how much of a mean each of them accounts for.

#include <vector>

#include "check/findings.hpp"

namespace snortlab::explain {

struct End {
  /// As a left end, with the first column of its run.
  columns::Pattern pattern;
  Dyadic weight;
};

struct Ends {
  /// The lightest first.
  std::vector<End> ends;
  /// By how much the mean bound of a long segment exceeds the weights of its two ends.
  check::Interval excess;
};

/// Of the segments that have one run, of this height and past its threshold. It gives the ends that
/// such a segment can have on both sides, as all have that stones leave within a strip, and the
/// untouched one.
Ends ends_of(const check::SegmentTable& table, int height);

}  // namespace snortlab::explain
