#include "check/segment_rule.hpp"

#include <algorithm>
#include <atomic>
#include <bitset>
#include <deque>

#include "certificate/refuted.hpp"
#include "check/sum_rule.hpp"
#include "columns/notation.hpp"
#include "columns/sites.hpp"

namespace snortlab::check {
namespace {

using columns::Insertions;
using columns::Key;

void require_well_formed(const Bounds& bounds, std::size_t switches) {
  if (bounds.empty() || bounds.size() > most_bounds)
    refute("a segment has no bounds, or more than {}", most_bounds);
  for (const Bound& bound : bounds) {
    if (bound.tax < 0) refute("a bound has a negative tax");
    if (bound.switches >> switches != 0) refute("a bound names a switch that its table lacks");
    if (bound.kind == Bound::mean ? &bound != bounds.data()
                                  : bound.kind == Bound::second && bounds[0].kind != Bound::mean)
      refute("a list of bounds has a mean that is not first, or a second without a mean");
  }
}

/// His moves in a switch. Only the bounds before each one may serve it, or it could prove itself.
void verify_switches(const Bounds& bounds, std::span<const std::int32_t> switches) {
  for (std::size_t b = 0; b < bounds.size(); ++b) {
    const Bound& bound = bounds[b];
    if (bound.kind == Bound::first || bound.switches == 0) continue;
    SumOfParts earlier(switches);
    earlier.add(std::span(bounds).first(b));
    for (std::size_t k = 0; k < switches.size(); ++k)
      if ((bound.switches >> k & 1) != 0 &&
          earlier.moving_first(bound.switches ^ 1 << k, bound.tax) - switches[k] < bound.value)
        refute("a bound does not meet his move in a switch");
  }
}

/// A result that need not be worked out again.
struct Known {
  Key key;
  std::uint32_t result = 0;
  bool is_used = false;

  [[nodiscard]] bool empty() const { return !is_used; }
  [[nodiscard]] std::uint64_t hash() const { return key.hash(); }
};

/// Verifies the moves on the board, for one thread.
class MoveChecker {
 public:
  MoveChecker(const TableIndex& index, base::Budget& budget)
      : index_(index), table_(index.table()), budget_(budget), memory_(budget), sites_(budget) {}

  /// The entry, and the longer segments that are looked up as it, as far as the lemma asks.
  void verify(const SegmentTable::Entry& entry, const RunHeights& heights) {
    columns::Segment segment = entry.segment;
    int far = 0;
    for (int run = 0; run < columns::most_runs && segment.lengths[run] != 0; ++run) {
      const Repeat repeat = table_.repeats[heights[run]];
      far = std::max(far, repeat.period > 0 ? repeat.from + repeat.period : segment.lengths[run]);
    }
    for (int run = 0; run < columns::most_runs;) {
      verify(segment, table_.bounds[entry.bounds], far);
      for (run = 0; run < columns::most_runs; ++run) {
        const Repeat repeat = table_.repeats[heights[run]];
        int& length = segment.lengths[run];
        const bool repeats = repeat.period > 0 && length >= repeat.from;
        length += repeat.period;
        if (repeats && length <= repeat.longest_to_check()) break;
        length = entry.segment.lengths[run];
      }
    }
  }

 private:
  /// Bit b stands for the b-th bound of the segment at hand.
  using Unmet = std::bitset<most_bounds>;
  static constexpr std::uint32_t missing = UINT32_MAX;

  /// A move of his needs no look if `far` columns of one run lie beyond what it can change. As in
  /// the proof of the lemma, the reply serves that was found with a period of them taken out.
  void verify(const columns::Segment& segment, const Bounds& bounds, int far) {
    if (!columns::Sites::can_take(segment)) refute("{} is too long", text_of(segment));
    Unmet need_her_move;
    Unmet need_replies;
    for (std::size_t b = 0; b < bounds.size(); ++b) {
      need_her_move[b] = bounds[b].kind != Bound::second;
      need_replies[b] = bounds[b].kind != Bound::first;
    }
    const Key key = Key::of(sites_.number_of(segment.pattern), segment.lengths);
    for (const columns::Stretch& stretch : sites_.stretches(key))
      stretch.for_each_column([&](const Insertions& insertions) {
        budget_.step(64);
        for (const columns::Sum& result : stretch.site->hers)
          meet(need_her_move, bounds, result, insertions, true);
        if (std::ranges::max(insertions) > far) return true;
        for (columns::HisMove& move : stretch.site->his)
          if (!has_replies(need_replies, bounds, *stretch.site, move, insertions))
            refute("in {}, no reply meets one of his moves in row {}", text_of(segment),
                   move.row + 1);
        return need_her_move.any() || need_replies.any();
      });
    if (need_her_move.any()) refute("in {}, no move of hers meets a bound", text_of(segment));
  }

  bool has_replies(Unmet unmet, const Bounds& bounds, const columns::Site& site,
                   columns::HisMove& move, const Insertions& insertions) {
    for (std::size_t k = 0; unmet.any(); ++k) {
      if (k == move.results.size()) sites_.add_replies(site, move);
      if (k == move.results.size()) return false;
      // What serves here is likely to serve in the next column.
      if (meet(unmet, bounds, move.results[k], insertions, false) && k > 0)
        std::swap(move.results[k], move.results[unmet.any() ? k - 1 : 0]);
    }
    return true;
  }

  /// Takes from `unmet` each bound for which the result is good enough, and says if there was one.
  bool meet(Unmet& unmet, const Bounds& bounds, const columns::Sum& result,
            const Insertions& insertions, bool is_her_own_move) {
    const SumOfParts* const sum = unmet.any() ? sum_of(result, insertions) : nullptr;
    const Unmet before = unmet;
    for (std::size_t b = 0; sum != nullptr && b < bounds.size(); ++b) {
      if (!unmet[b]) continue;
      const auto [kind, switches, tax, value] = bounds[b];
      const std::int64_t worth =
          result.is_open ? sum->moving_first(switches, tax) : sum->moving_second(switches, tax);
      const std::int64_t paid = is_her_own_move && kind == Bound::mean ? tax : 0;
      unmet[b] = worth + result.spare * std::int64_t{one_move} - paid < value;
    }
    return unmet != before;
  }

  /// Without the spare moves. Null if the table lacks a part.
  const SumOfParts* sum_of(const columns::Sum& result, const Insertions& insertions) {
    std::uint32_t sum = 0;
    for (const columns::Term& term : result.terms) {
      const std::uint32_t part = bounds_of(term.lengthened(insertions));
      if (part == missing) return nullptr;
      sum = known(sums_with_part_, Key{std::uint64_t{sum} << 32 | part}, [&] {
        constexpr std::size_t bytes_of_sum = 500;
        memory_.add(bytes_of_sum);
        sums_.emplace_back(sums_[sum]).add(table_.bounds[part]);
        return static_cast<std::uint32_t>(sums_.size() - 1);
      });
    }
    return &sums_[sum];
  }

  /// A place in the table's `bounds`.
  std::uint32_t bounds_of(Key key) {
    return known(bounds_by_key_, key, [&] {
      const SegmentTable::Entry* const entry = index_.find(sites_.segment(key));
      return entry != nullptr ? entry->bounds : missing;
    });
  }

  static std::uint32_t known(base::Table<Known>& table, Key key, const auto& work_out) {
    const auto matches = [&](const Known& one) { return one.key == key; };
    return table.find_or_insert(key.hash(), matches,
                                [&] {
                                  return Known{key, work_out(), true};
                                })
        .result;
  }

  const TableIndex& index_;
  const SegmentTable& table_;
  base::Budget& budget_;
  base::Reservation memory_;
  columns::Sites sites_;
  base::Table<Known> bounds_by_key_{budget_, 1};
  /// The empty sum, and each other as an earlier one with one more part.
  std::deque<SumOfParts> sums_{SumOfParts(table_.switches)};
  base::Table<Known> sums_with_part_{budget_, 1};
};

}  // namespace

TableIndex::TableIndex(const SegmentTable& table) : table_(&table) {
  const std::vector<std::int32_t>& switches = table.switches;
  if (switches.size() > most_switches || (!switches.empty() && switches[0] <= 0) ||
      std::ranges::adjacent_find(switches, std::greater_equal()) != switches.end())
    refute("a table's switches are not up to {} positive numbers that rise", most_switches);
  for (const Repeat repeat : table.repeats)
    if (repeat != Repeat{} &&
        (repeat.from < columns::shortest_run || repeat.period < 1 ||
         std::int64_t{repeat.from} + repeat.period > columns::longest_runs / 2))
      refute("a table cannot repeat from {} with period {}", repeat.from, repeat.period);
  for (const Bounds& bounds : table.bounds) require_well_formed(bounds, switches.size());
  for (const SegmentTable::Entry& entry : table.entries) {
    const auto& [pattern, lengths] = entry.segment;
    const auto [row, is_new] = rows_.try_emplace(pattern);
    if (is_new) row->second.heights = run_heights(pattern);
    if (entry.bounds >= table.bounds.size())
      refute("{} names bounds that its table lacks", text_of(entry.segment));
    if (shortened(lengths, row->second.heights, table.repeats) != lengths ||
        !row->second.entries.emplace(lengths, &entry).second)
      refute("{} is listed twice, or beyond its period", text_of(entry.segment));
  }
}

const SegmentTable::Entry* TableIndex::find(const columns::Segment& segment) const {
  const auto row = rows_.find(segment.pattern);
  if (row == rows_.end()) return nullptr;
  const auto& [heights, entries] = row->second;
  const auto entry = entries.find(shortened(segment.lengths, heights, table_->repeats));
  return entry == entries.end() ? nullptr : entry->second;
}

void verify(const SegmentTable& table, base::Budget& budget) {
  const TableIndex index(table);
  for (const Bounds& bounds : table.bounds) {
    budget.step(bounds.size() * bounds.size());
    verify_switches(bounds, table.switches);
  }
  std::vector<const TableIndex::Row*> rows;
  for (const auto& [pattern, row] : index.rows()) rows.push_back(&row);
  std::atomic<std::size_t> next = 0;
  budget.run_workers(budget.threads(), [&](int) {
    // Threads that counted their steps in one budget would slow each other down.
    base::Budget own(budget, 1);
    MoveChecker checker(index, own);
    for (std::size_t k = 0; (k = next++) < rows.size();)
      for (const auto& [lengths, entry] : rows[k]->entries)
        checker.verify(*entry, rows[k]->heights);
  });
}

}  // namespace snortlab::check
