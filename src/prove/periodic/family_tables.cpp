#include "periodic/family_tables.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <numeric>
#include <set>

#include "method/effort.hpp"
#include "periodic/coverage.hpp"

namespace snortlab::prove {
namespace {

using segments::Goal;

int longest_run_of(const check::SegmentTable& table) {
  int longest = 0;
  for (const auto& entry : table.entries)
    longest = std::max(longest, std::ranges::max(entry.segment.lengths));
  return longest;
}

int width_of(const columns::Segment& segment) {
  int width = segment.pattern.width();
  for (const int length : segment.lengths) width += std::max(0, length - columns::shortest_run);
  return width;
}

/// Drops the widest entries of a table that does not repeat, for as long as the rest is enough. No
/// entry rests on a wider one, but for a ring, whose ends can overlap when it is cut.
void cut_short(check::SegmentTable& table, const std::function<bool()>& is_enough) {
  constexpr int overlap = 4;
  const std::vector<check::SegmentTable::Entry> all = table.entries;
  const auto keep_up_to = [&](int width) {
    table.entries = all;
    std::erase_if(table.entries, [&](const auto& entry) {
      return width_of(entry.segment) > width - (entry.segment.pattern.ring != 0 ? overlap : 0);
    });
  };
  int too_few = 0;
  int enough = columns::longest_runs;
  while (too_few + 1 < enough) {
    const int width = (too_few + enough) / 2;
    keep_up_to(width);
    (is_enough() ? enough : too_few) = width;
  }
  keep_up_to(enough);
}

std::size_t vertices_of(const columns::Layout& layout) {
  std::size_t count = 0;
  for (const auto& [pattern, lengths] : layout.parts) {
    const check::RunHeights heights = check::run_heights(pattern);
    count += pattern.points().size();
    for (int run = 0; run < columns::most_runs && lengths[run] != 0; ++run)
      count += (lengths[run] - columns::shortest_run) * (heights[run] + 1);
  }
  return count;
}

/// The places in `Repeats` of the runs that are longer on the second list of boards.
std::set<int> heights_that_grow(std::span<const check::Layouts* const> boards,
                                std::span<const check::Layouts* const> longer) {
  std::set<int> heights;
  for (std::size_t board = 0; board < std::min(boards.size(), longer.size()); ++board) {
    const std::vector<columns::Segment>& parts = boards[board]->front().parts;
    const std::vector<columns::Segment>& others = longer[board]->front().parts;
    for (std::size_t k = 0; k < std::min(parts.size(), others.size()); ++k)
      for (int run = 0; run < columns::most_runs; ++run)
        if (parts[k].lengths[run] != others[k].lengths[run])
          heights.insert(check::run_heights(parts[k].pattern)[run]);
  }
  return heights;
}

}  // namespace

FamilyTables::FamilyTables(const graph::Family& family, const Request& request,
                           base::Budget& budget, base::Budget& filling)
    : family_(family),
      goal_{request.is_on_temperature ? Goal::temperature : Goal::outcome, true},
      parity_(request.parity),
      budget_(budget),
      filling_(filling),
      views_(family,
             request.first_move          ? std::vector{*request.first_move}
             : request.is_on_temperature ? std::vector<graph::Spot>()
                                         : cuts_of(family, budget),
             budget) {
  if (views_.layouts[views_.steady].empty())
    check::refute("the marks are impossible on long boards");
  if (views_.of(views_.steady).empty())
    check::refute(
        "segments need boards of at most {} rows of triangles or squares, or paths, with no leaf "
        "off the lattice",
        columns::tallest_run);
}

check::MemberGrid FamilyTables::grid_for(std::span<const check::TableIndex> tables) {
  check::MemberGrid grid{family_.least(), views_.steady};
  const bool has_both = family_.has(0) && family_.has(1);
  const int pace = views_.pace;
  for (const int p : {0, 1}) {
    if (!family_.has(p)) continue;
    Parameters further = views_.steady;
    further[p] += pace;
    int from = effort.segments.first_look;
    int period = 1;
    for (const int height : heights_that_grow(views_.of(views_.steady), views_.of(further)))
      for (const check::TableIndex& index : tables) {
        const check::Repeat repeat = index.table().repeats[height];
        // A table that does not repeat still serves the members within it.
        from = std::max(
            from, repeat.period > 0 || has_both ? repeat.from : longest_run_of(index.table()));
        period = std::lcm(period, std::max(1, repeat.period));
      }
    grid.from[p] += pace * from;
    grid.period[p] = pace * period;
  }
  if (grid.size() > check::most_members)
    throw LimitReached("the tables of segments repeat too late, or too seldom");
  return grid;
}

void FamilyTables::look_at_members() {
  if (tables_seen_ == shelf_.indices().size()) return;
  grid_ = grid_for(shelf_.indices());
  findings_ = check::findings_in(shelf_.indices(), grid_, views_.layouts, budget_);
  tables_seen_ = shelf_.indices().size();
}

std::vector<std::pair<FamilyTables::Parameters, const check::Findings*>> FamilyTables::in_question()
    const {
  std::vector<std::pair<Parameters, const check::Findings*>> members;
  for (const auto& [member, findings] : findings_) {
    const int p = family_.has(0) ? 0 : 1;
    const bool stands_for_both = grid_.repeats(member, p) && grid_.period[p] % 2 == 1;
    if (findings && (stands_for_both || parity_.value_or(member[p] % 2) == member[p] % 2))
      members.emplace_back(member, &*findings);
  }
  return members;
}

bool FamilyTables::is_on_an_open_line(Parameters member) const {
  const Coverage coverage{grid_, findings_};
  return coverage.is_open_for_ever(member, 0, grid_.period[0]) ||
         coverage.is_open_for_ever(member, 1, grid_.period[1]);
}

bool FamilyTables::is_stuck_on_lines() {
  if (goal_.question == Goal::temperature || !family_.has(0) || !family_.has(1)) return false;
  std::set<std::pair<int, int>> lines;
  for (const auto& [member, findings] : in_question()) {
    if (findings->outcome() || grid_.is_single(member)) continue;
    if (grid_.repeats(member, 0) && grid_.repeats(member, 1)) return false;
    const int fixed = grid_.repeats(member, 0) ? 1 : 0;
    lines.emplace(fixed, member[fixed]);
  }
  const std::size_t tables = shelf_.indices().size();
  return lines.size() <= effort.segments.few_lines &&
         tables >=
             reached_.try_emplace(lines.size(), tables).first->second + effort.segments.idle_tables;
}

bool FamilyTables::improve() {
  look_at_members();
  if (is_stuck_on_lines()) return false;
  std::vector<const check::Layouts*> all;
  std::vector<const check::Layouts*> open;
  bool needs_a_table = false;
  for (const auto& [member, findings] : findings_)
    std::ranges::copy(views_.of(member), std::back_inserter(all));
  for (const auto& [member, findings] : in_question()) {
    const std::vector<const check::Layouts*> views = views_.of(member);
    if (views.empty() || goal_.is_met_by(*findings)) continue;
    open.insert(open.end(), views.begin(), views.end());
    needs_a_table = needs_a_table || goal_.question == Goal::temperature ||
                    !grid_.is_single(member) ||
                    vertices_of(views.front()->front()) > effort.segments.small_member;
  }
  if (!ladder_) ladder_.emplace(all, goal_, filling_);
  if (!needs_a_table || !ladder_->descend(open)) return false;
  shelf_.add(ladder_->finished().back()->written_out());
  return true;
}

bool FamilyTables::is_whole() {
  look_at_members();
  return std::ranges::all_of(in_question(), [&](const auto& one) {
    return goal_.question == Goal::temperature
               ? one.second->temperature().has_value()
               : grid_.is_single(one.first) || one.second->outcome().has_value();
  });
}

bool FamilyTables::shows_something() {
  look_at_members();
  return std::ranges::any_of(in_question(), [&](const auto& one) {
    return !grid_.is_single(one.first) &&
           (goal_.question == Goal::temperature ? one.second->temperature().has_value()
                                                : one.second->outcome().has_value());
  });
}

std::vector<FamilyTables::Parameters> FamilyTables::small_open_members() {
  look_at_members();
  std::vector<Parameters> members;
  for (const auto& [member, findings] : in_question())
    if (grid_.is_single(member) && !findings->outcome() && !is_on_an_open_line(member))
      members.push_back(member);
  return members;
}

check::SegmentProof FamilyTables::proof() {
  look_at_members();
  auto members = in_question();
  // No table is worth keeping for scattered members of a line that needs another proof.
  if (goal_.question != Goal::temperature)
    std::erase_if(members, [&](const auto& one) {
      return grid_.is_single(one.first) && is_on_an_open_line(one.first);
    });
  const auto is_enough = [&](std::span<const check::TableIndex> fewer) {
    const check::MemberGrid grid = grid_for(fewer);
    const check::MemberFindings less = check::findings_in(fewer, grid, views_.layouts, budget_);
    return std::ranges::all_of(members, [&](const auto& one) {
      const std::optional<check::Findings>& then = less.at(grid.standing_for(one.first));
      if (goal_.question == Goal::temperature)
        return then->temperature() == one.second->temperature() && then->mean == one.second->mean;
      // A small member that is left open must still stand for itself alone.
      return then->outcome() == one.second->outcome() &&
             (then->outcome() || !grid_.is_single(one.first) || grid.is_single(one.first));
    });
  };
  check::SegmentProof proof{goal_.question == Goal::temperature};
  for (const check::TableIndex& index : segments::those_needed(shelf_.indices(), is_enough))
    proof.tables.push_back(index.table());
  for (check::SegmentTable& table : proof.tables)
    if (table.repeats == check::Repeats{})
      cut_short(table, [&] {
        return is_enough(std::vector<check::TableIndex>(proof.tables.begin(), proof.tables.end()));
      });
  const check::MemberGrid grid =
      grid_for(std::vector<check::TableIndex>(proof.tables.begin(), proof.tables.end()));
  proof.from = grid.from;
  proof.period = grid.period;
  proof.first_moves = views_.layouts.first_moves();
  return proof;
}

}  // namespace snortlab::prove
