#include "segments/table.hpp"

#include <algorithm>

#include "check/sum_rule.hpp"

namespace snortlab::segments {
namespace {

using columns::Insertions;
using columns::Key;
using columns::Stretch;

/// Above the temperature of any segment.
constexpr Fixed top_tax = 32 * one_move;
/// A column's moves take about as long as so many nodes of the searches that share the time.
constexpr std::uint64_t nodes_of_column = 1;

/// The mean plus the tax, which bounds the Left wall plus the tax.
Corner line_from(Fixed mean) { return {mean + top_tax, top_tax}; }

/// The greatest height that both scaffolds reach at one tax, from the floor up.
Fixed mean_between(const Wall& best_move, const Wall& right_scaffold) {
  Fixed mean = INT32_MIN;
  for (const Corner hers : best_move.corners())
    for (const Corner his : right_scaffold.corners())
      mean = std::max(mean, std::min({hers.at(0), his.value, (hers.value + his.at(0)) >> 1}));
  return mean;
}

}  // namespace

Table::Table(Plans& plans, const Scale& scale, std::span<const columns::Pattern> boards,
             base::Budget& budget)
    : plans_(plans),
      scale_(scale),
      budget_(budget),
      memory_(budget),
      switches_{1 << scale.switches.size(), scale.tax_of_switches()} {
  Wall first;
  Wall second;
  second.raise({0, 0});
  for (int x = 0; x < switches_.sets; ++x) second.with(x) = 0;
  empty_ = with_mean(first, second, 0);
  for (const columns::Pattern& board : boards) boards_.insert(sites().number_of(board));
}

const check::RunHeights& Table::heights(Key key) {
  if (heights_.size() <= key.pattern()) heights_.resize(key.pattern() + 1);
  auto& heights = heights_[key.pattern()];
  if (!heights) heights = check::run_heights(sites().pattern(key.pattern()));
  return *heights;
}

const Entry& Table::fill(Key key) {
  Fixed floor = 0;
  int long_runs = 0;
  for (int run = 0; run < columns::most_runs; ++run) {
    if (key.length(run) < scale_.long_run) continue;
    floor = std::max(floor, scale_.floors[heights(key)[run]]);
    ++long_runs;
  }
  Entry entry;
  const columns::Segment segment = sites().segment(key);
  if (columns::Sites::can_take(segment)) {
    std::vector<Stretch> stretches = sites().stretches(key);
    const bool is_board = boards_.contains(key.pattern());
    const bool starts_in_a_run = is_board && long_runs > 0 && plans_.scope().starts_in_a_run;
    if (starts_in_a_run)
      std::erase_if(stretches,
                    [&](const Stretch& one) { return one.run_length < scale_.long_run; });
    const Wall best = best_move(stretches);
    const bool needs_replies =
        best.is_known() && long_runs <= plans_.scope().long_runs && !starts_in_a_run;
    entry = entry_from(best, needs_replies ? right_scaffold(stretches) : Wall{}, floor);
    if (!is_board) entry.scaffold = {};
  }
  std::uint64_t width = segment.pattern.width();
  for (const int length : segment.lengths) width += length;
  budget_.check(width * nodes_of_column);
  memory_.add(4 * sizeof(Key));
  const auto is_same = [&](const Entry& known) { return known == entry; };
  const auto copy = [&] {
    memory_.add(sizeof(Entry));
    return entry;
  };
  const Entry& kept = entries_[base::place_in(
      entries_, places_, entry.first.hash() + 3 * entry.second.hash(), is_same, copy)];
  const Key row = key.longer(0, -key.length(0));
  if (rows_.size() <= key.pattern()) rows_.resize(key.pattern() + 1);
  Row& cells = row.length(1) == 0 ? rows_[key.pattern()] : further_rows_[row.bits];
  if (std::ssize(cells) <= key.length(0)) cells.resize(key.length(0) + 1);
  cells[key.length(0)] = &kept;
  keys_.push_back(key);
  return kept;
}

void Table::raise_by_sum(Wall& wall, const columns::Sum& sum, const Insertions& insertions) {
  const std::span<const columns::Term> terms = sum.terms;
  const Fixed spare = sum.spare * one_move;
  const Entry& last = terms.empty() ? empty_ : entry(terms.back().lengthened(insertions));
  if (!last.second.is_known()) return;
  if (terms.size() <= 1)
    return wall.raise(sum.is_open ? last.first : last.second, spare, switches_);
  const auto raise_with = [&](const Entry& others) {
    if (!others.second.is_known()) return;
    wall.raise(others.second, sum.is_open ? last.first : last.second, spare, switches_);
    if (sum.is_open) wall.raise(others.first, last.second, spare, switches_);
  };
  if (terms.size() == 2) return raise_with(entry(terms[0].lengthened(insertions)));
  raise_with(sum_of(terms.first(terms.size() - 1), insertions));
}

Entry Table::sum_of(std::span<const columns::Term> terms, const Insertions& insertions) {
  Entry all = entry(terms[0].lengthened(insertions));
  for (const columns::Term& term : terms.subspan(1)) {
    const Entry& part = entry(term.lengthened(insertions));
    if (!all.second.is_known() || !part.second.is_known()) return {};
    Wall first;
    Wall second;
    first.raise(all.first, part.second, 0, switches_);
    first.raise(all.second, part.first, 0, switches_);
    second.raise(all.second, part.second, 0, switches_);
    all.first = first;
    all.second = second;
  }
  return all;
}

Wall Table::best_move(std::span<const Stretch> stretches) {
  Wall best;
  for (const Stretch& stretch : stretches)
    for (const columns::Sum& sum : plans_.with_her_moves(*stretch.site).hers)
      stretch.for_each_column([&](const Insertions& insertions) {
        raise_by_sum(best, sum, insertions);
        return true;
      });
  return best;
}

bool Table::lower_by_his_move(Wall& worst, std::vector<columns::Sum>& replies,
                              const Insertions& insertions) {
  Wall best;
  for (const columns::Sum& sum : replies) {
    raise_by_sum(best, sum, insertions);
    if (!best.is_known()) continue;
    best.settle(switches_);
    if (worst.is_known() && best.reaches(worst, switches_)) return true;
  }
  if (!best.is_known()) return false;
  if (worst.is_known()) best.lower(worst, switches_);
  worst = best;
  return true;
}

Wall Table::right_scaffold(std::span<const Stretch> stretches) {
  // His moves that cut are the big ones. Once they are known, a first reply to another move mostly
  // shows that it is no better.
  Wall worst;
  bool has_replies = true;
  for (const bool cuts : {true, false})
    for (const Stretch& stretch : stretches)
      for (std::vector<columns::Sum>& replies : *plans_.with_replies(*stretch.site).his)
        if (has_replies && (replies.size() == 1) == cuts)
          stretch.for_each_column([&](const Insertions& insertions) {
            return has_replies = lower_by_his_move(worst, replies, insertions);
          });
  return has_replies ? worst : Wall();
}

Entry Table::entry_from(const Wall& best_move, const Wall& right_scaffold, Fixed floor) const {
  if (!best_move.is_known()) return {};
  const auto from_floor = [&](const Wall& scaffold) {
    Wall wall = scaffold;
    wall.settle(switches_);
    return wall.with_each_corner(switches_, [&](Corner corner) {
      return Corner{corner.value, std::max(corner.tax, floor)};
    });
  };
  const Wall first = from_floor(best_move);
  if (!right_scaffold.is_known()) return {.first = first};
  const Wall scaffold = from_floor(right_scaffold);
  Entry entry = with_mean(first, scaffold, mean_between(first, scaffold) & -scale_.grain);
  entry.scaffold = scaffold;
  return entry;
}

/// Adds the moves in the switches, and bounds each wall by the mean.
Entry Table::with_mean(const Wall& best_move, const Wall& scaffold, Fixed mean) const {
  Wall first = best_move;
  Wall second = scaffold.with_each_corner(switches_, [&](Corner corner) {
    const Fixed excess = std::max(0, corner.value - mean);
    return Corner{corner.value - excess, std::max(0, corner.tax - excess)};
  });
  first.raise(line_from(mean));
  for (int x = 0; x < switches_.sets; ++x) {
    second.with(x) = std::min(second.with(x), mean);
    first.with(x) = std::max(first.with(x), mean + switches_.tax);
    for (std::size_t k = 0; x >> k != 0; ++k) {
      if ((x >> k & 1) == 0) continue;
      first.with(x) = std::max(first.with(x), second.with(x ^ 1 << k) + scale_.switches[k]);
      second.with(x) = std::min(second.with(x), first.with(x ^ 1 << k) - scale_.switches[k]);
    }
  }
  return {second, first};
}

check::Bounds Table::bounds(const Entry& entry) const {
  using check::Bound;
  check::Bounds bounds;
  check::SumOfParts stated(scale_.switches);
  const auto state = [&](Bound::Kind kind, int set, Corner corner) {
    const auto switches = static_cast<std::uint8_t>(set);
    if (!bounds.empty() &&
        corner.value <= (kind == Bound::first ? stated.moving_first(switches, corner.tax)
                                              : stated.moving_second(switches, corner.tax)))
      return;
    bounds.push_back({bounds.empty() && kind == Bound::second ? Bound::mean : kind, switches,
                      corner.tax, corner.value});
    stated = check::SumOfParts(scale_.switches);
    stated.add(bounds);
  };
  if (!entry.first.is_known()) return bounds;
  const auto& [second, first, scaffold] = entry;
  for (const Corner corner : second.corners()) state(Bound::second, 0, corner);
  for (const Corner corner : first.corners()) state(Bound::first, 0, corner);
  // The lane with no switch adds something where a wall had no room for a corner.
  for (int x = 0; x < switches_.sets; ++x) {
    state(Bound::first, x, {first.with(x), switches_.tax});
    if (second.is_known()) state(Bound::second, x, {second.with(x), switches_.tax});
  }
  for (const Corner corner : scaffold.corners())
    if (corner.value > bounds[0].value)
      bounds.push_back({Bound::second, 0, corner.tax, corner.value});
  return bounds;
}

}  // namespace snortlab::segments
