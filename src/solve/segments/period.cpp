#include "segments/period.hpp"

#include <algorithm>
#include <map>

namespace snortlab::segments {
namespace {

using columns::Key;

/// A run is never shortened below this, so that the segments that are listed for being short stay
/// apart from the periods.
constexpr int least_from = 8;

/// One run of one entry.
struct RunOf {
  Key key;
  int run = 0;
  [[nodiscard]] int length() const { return key.length(run); }
};

/// `runs` are of one height, the longest first.
std::optional<check::Repeat> guess_repeat(const Table& table, std::span<const RunOf> runs) {
  // A period is believed once it has held for so many lengths, and for half its own.
  constexpr int least_evidence = 6;
  const int longest = runs.front().length();
  for (int period = 1; least_from + period + least_evidence <= longest; ++period) {
    const auto latest_change = std::ranges::find_if(runs, [&](const RunOf& one) {
      const Entry* const longer = table.find(one.key.longer(one.run, period));
      return longer != nullptr && longer != table.find(one.key);
    });
    const int from = latest_change == runs.end() ? least_from : latest_change->length() + 1;
    const check::Repeat repeat{from, period};
    if (from + period + std::max(least_evidence, period / 2) <= longest &&
        repeat.longest_to_check() <= columns::longest_runs / 2)
      return repeat;
  }
  return std::nullopt;
}

Key shortened(Table& table, Key key, const check::Repeats& repeats) {
  return Key::of(key.pattern(), check::shortened(key.lengths(), table.heights(key), repeats));
}

}  // namespace

std::optional<check::Repeats> guess_repeats(Table& table, int long_enough) {
  std::array<std::vector<RunOf>, columns::tallest_run> by_height;
  for (const Key key : table.keys())
    for (int run = 0; run < columns::most_runs; ++run)
      if (key.length(run) >= least_from) by_height[table.heights(key)[run]].push_back({key, run});
  check::Repeats repeats{};
  for (int height = 0; height < columns::tallest_run; ++height) {
    std::vector<RunOf>& runs = by_height[height];
    std::ranges::stable_sort(runs, std::greater(), &RunOf::length);
    if (runs.empty() || runs.front().length() < long_enough) continue;
    const auto repeat = guess_repeat(table, runs);
    if (!repeat) return std::nullopt;
    repeats[height] = *repeat;
  }
  return repeats;
}

bool keeps_to(Table& table, const check::Repeats& repeats) {
  // Entries are added as the loop goes on, the shorter ones first.
  for (std::size_t next = 0; next < table.keys().size(); ++next) {
    const Key key = table.keys()[next];
    for (int run = 0; run < columns::most_runs; ++run) {
      const check::Repeat repeat = repeats[table.heights(key)[run]];
      // One period at a time, so that a difference is there for the next guess to see.
      for (const int step : {-repeat.period, repeat.period})
        if (const int length = key.length(run) + step;
            step != 0 && std::min(length, key.length(run)) >= repeat.from &&
            (step < 0 || length <= repeat.longest_to_check()) &&
            &table.entry(key.longer(run, step)) != &table.entry(key))
          return false;
    }
  }
  return true;
}

check::SegmentTable written_out(Table& table, const check::Repeats& repeats) {
  check::SegmentTable written{table.scale().switches, repeats};
  std::map<const Entry*, std::uint32_t> places;
  std::vector<Key> keys = table.keys();
  std::ranges::sort(keys, {}, &Key::bits);
  for (const Key key : keys) {
    const Entry& entry = table.entry(key);
    if (!entry.first.is_known() || shortened(table, key, repeats) != key) continue;
    const auto [place, is_new] = places.try_emplace(&entry, written.bounds.size());
    if (is_new) written.bounds.push_back(table.bounds(entry));
    written.entries.push_back({table.sites().segment(key), place->second});
  }
  return written;
}

}  // namespace snortlab::segments
