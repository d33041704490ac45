#include "certificate/segment_table.hpp"

namespace snortlab::check {

RunHeights run_heights(const columns::Pattern& pattern) {
  RunHeights heights{};
  auto next = heights.begin();
  for (const columns::Run run : columns::runs_of(pattern))
    *next++ = pattern.height_at(run.first) - 1;
  return heights;
}

columns::Lengths shortened(columns::Lengths lengths, const RunHeights& heights,
                           const Repeats& repeats) {
  for (int run = 0; run < columns::most_runs; ++run)
    lengths[run] = repeats[heights[run]].shortened(lengths[run]);
  return lengths;
}

}  // namespace snortlab::check
