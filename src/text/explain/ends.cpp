#include "explain/ends.hpp"

#include <algorithm>
#include <map>

namespace snortlab::explain {
namespace {

using columns::Pattern;

/// Up to the first column of its one run, and moved down to row 0.
Pattern left_end(const Pattern& pattern) {
  const std::uint64_t kept = columns::first_columns(columns::runs_of(pattern)[0].first + 1);
  Pattern end = pattern.each_row([&](std::uint64_t row) { return row & kept; });
  while (end.points().rows[0] == 0)
    for (columns::Points* points : {&end.mine, &end.theirs})
      std::ranges::rotate(points->rows, points->rows.begin() + 1);
  return end;
}

struct LongSegment {
  Pattern left;
  Pattern right;
  Dyadic mean;
};

std::vector<LongSegment> long_segments(const check::SegmentTable& table, int height) {
  std::vector<LongSegment> all;
  for (const auto& [segment, place] : table.entries) {
    const auto& [pattern, lengths] = segment;
    const check::Bound& bound = table.bounds[place][0];
    if (lengths[0] >= table.repeats[height - 1].from && lengths[0] > 0 && lengths[1] == 0 &&
        pattern.ring == 0 && bound.kind == check::Bound::mean &&
        check::run_heights(pattern)[0] == height - 1)
      all.push_back(
          {left_end(pattern), left_end(pattern.half_turned()), check::in_moves(bound.value)});
  }
  return all;
}

}  // namespace

Ends ends_of(const check::SegmentTable& table, int height) {
  const std::vector<LongSegment> segments = long_segments(table, height);
  // An end weighs half of the greatest mean that it has with itself, and an untouched one nothing.
  std::map<Pattern, Dyadic> weights;
  for (const auto& [left, right, mean] : segments)
    if (left == right) {
      Dyadic& weight = weights.try_emplace(left, mean.half()).first->second;
      weight = std::max(weight, mean.half());
    }
  for (const LongSegment& one : segments)
    for (const Pattern& end : {one.left, one.right})
      if (end.width() == 1) weights.try_emplace(end, 0);

  Ends ends;
  for (const auto& [pattern, weight] : weights) ends.ends.push_back({pattern, weight});
  std::ranges::stable_sort(ends.ends, {}, &End::weight);
  std::vector<Dyadic> excesses;
  for (const auto& [left, right, mean] : segments)
    if (weights.contains(left) && weights.contains(right))
      excesses.push_back(mean - weights.at(left) - weights.at(right));
  if (!excesses.empty()) ends.excess = {std::ranges::min(excesses), std::ranges::max(excesses)};
  return ends;
}

}  // namespace snortlab::explain
