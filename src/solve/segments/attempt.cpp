#include "segments/attempt.hpp"

#include <algorithm>

#include "segments/period.hpp"

namespace snortlab::segments {
namespace {

using columns::Key;

/// The runs grow by so many columns between two looks for a period.
constexpr int stride = 8;
/// No period is believed before the runs are this long.
constexpr int least_reach = 16;
/// A table that has not repeated by then is losing a little with each column. It goes further only
/// for a single board within twice that.
constexpr int furthest_reach = 128;

std::vector<columns::Pattern> patterns_of(std::span<const Wanted> wanted) {
  std::vector<columns::Pattern> patterns;
  for (const Wanted& one : wanted) patterns.push_back(one.segment.pattern);
  return patterns;
}

}  // namespace

Attempt::Attempt(std::shared_ptr<Plans> plans, const Scale& scale, std::vector<Wanted> wanted,
                 base::Budget& budget)
    : plans_(std::move(plans)),
      wanted_(std::move(wanted)),
      table_(*plans_, scale, patterns_of(wanted_), budget),
      reach_(stride) {}

Key Attempt::key_of(const columns::Segment& segment, const check::Repeats& repeats) {
  const std::uint32_t pattern = table_.sites().number_of(segment.pattern);
  columns::Lengths lengths =
      check::shortened(segment.lengths, table_.heights(Key::of(pattern, {})), repeats);
  // No table has a run of this length.
  for (int& length : lengths) length = std::min(length, columns::longest_runs + 1);
  return Key::of(pattern, lengths);
}

void Attempt::fill_each_length(const Wanted& wanted, Key key, int run) {
  if (run == columns::most_runs) {
    table_.entry(key);
    return;
  }
  const int most = wanted.is_free[run] ? reach_ : std::min(reach_, wanted.segment.lengths[run]);
  // The longest first, so that the lengths of each piece are filled while its sites are in the
  // cache.
  const int least = wanted.is_free[run] ? table_.scale().long_run : most;
  for (int length = most; length >= least; --length)
    fill_each_length(wanted, key.longer(run, length), run + 1);
}

bool Attempt::fill_wanted() {
  bool is_all = true;
  for (const Wanted& wanted : wanted_) {
    fill_each_length(wanted, Key::of(table_.sites().number_of(wanted.segment.pattern), {}), 0);
    is_all = is_all && std::ranges::none_of(wanted.is_free, std::identity()) &&
             std::ranges::max(wanted.segment.lengths) <= reach_;
  }
  return is_all;
}

bool Attempt::close() {
  const auto repeats = guess_repeats(table_, reach_ - stride / 2);
  if (!repeats) return false;
  // A single board that is shorter than the proof of the period is quicker without it.
  bool is_needed = false;
  for (const Wanted& wanted : wanted_) {
    const check::RunHeights heights = check::run_heights(wanted.segment.pattern);
    for (int run = 0; run < columns::most_runs; ++run) {
      const check::Repeat repeat = (*repeats)[heights[run]];
      const int length = wanted.segment.lengths[run];
      if (repeat.period == 0 && (wanted.is_free[run] || length > reach_)) return false;
      is_needed = is_needed || wanted.is_free[run] ||
                  (repeat.period > 0 && length > repeat.longest_to_check());
    }
  }
  if (!is_needed) return false;
  for (Wanted wanted : wanted_) {
    wanted.segment.lengths = key_of(wanted.segment, *repeats).lengths();
    fill_each_length(wanted, Key::of(table_.sites().number_of(wanted.segment.pattern), {}), 0);
  }
  if (!keeps_to(table_, *repeats)) return false;
  repeats_ = *repeats;
  return true;
}

void Attempt::run(const std::atomic<bool>& stop) {
  const bool is_within_reach = std::ranges::all_of(wanted_, [](const Wanted& wanted) {
    return std::ranges::none_of(wanted.is_free, std::identity()) &&
           std::ranges::max(wanted.segment.lengths) <= 2 * furthest_reach;
  });
  for (; !is_finished_ && !stop; reach_ += stride)
    is_finished_ = fill_wanted() || (reach_ >= least_reach && close()) ||
                   (reach_ >= furthest_reach && !is_within_reach);
}

std::optional<check::Reading> Attempt::read(const columns::Layout& layout) {
  check::Reading reading{table_.scale().switches};
  for (const columns::Segment& part : layout.parts) {
    const Entry* const entry = table_.find(key_of(part, repeats_));
    if (entry == nullptr || !entry->first.is_known()) return std::nullopt;
    reading.parts.push_back(table_.bounds(*entry));
  }
  return reading;
}

check::SegmentTable Attempt::written_out() { return segments::written_out(table_, repeats_); }

}  // namespace snortlab::segments
