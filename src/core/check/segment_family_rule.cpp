#include "check/segment_family_rule.hpp"

#include <algorithm>
#include <set>

#include "certificate/strip.hpp"
#include "check/checker.hpp"

namespace snortlab::check {
namespace {

using Entries = std::vector<const SegmentTable::Entry*>;

/// The columns at which a strip of the family may differ from the column before or after.
std::vector<graph::Linear> changes_in(const graph::Family& family, std::size_t part,
                                      const Strip& strip) {
  const graph::BoardName& name = *family.parts()[part].name;
  std::vector<graph::Linear> changes{graph::Linear{1}, strip.columns};
  const auto add_end = [&](const graph::EndVertex& end, graph::Linear count) {
    graph::Linear column = end.on_right ? strip.columns : graph::Linear{1};
    const int sign = end.on_right ? 1 : -1;
    column.constant += sign * (end.primes + count.constant);
    for (const int p : {0, 1}) column.times[p] += sign * count.times[p];
    changes.push_back(column);
  };
  for (const graph::EndVertex& end : name.ends) add_end(end, {1});
  for (const auto& [first, count] : name.counted) add_end(first, count);
  for (const graph::Family::MarkedVertex& vertex : family.marks()) {
    if (vertex.part != part) continue;
    if (vertex.coordinates.size() > 1 && !vertex.coordinates[1].is_fixed())
      refute("the row of the mark {} is not fixed", vertex.text);
    // A mark on an end vertex lies so many primes beyond the rectangle.
    const auto primes = static_cast<int>(std::ranges::count(vertex.text, '\''));
    for (const bool on_right : {false, true})
      if (vertex.coordinates.empty()) add_end({on_right, 1, primes}, {1});
    if (!vertex.coordinates.empty()) changes.push_back(vertex.coordinates[0]);
  }
  return changes;
}

std::optional<Entries> entries_of(const TableIndex& table, const columns::Layout& layout) {
  Entries entries;
  for (const columns::Segment& part : layout.parts)
    if (entries.emplace_back(table.find(part)) == nullptr) return std::nullopt;
  return entries;
}

std::vector<TableIndex> verified(std::span<const SegmentTable> tables, base::Budget& budget) {
  if (tables.size() > most_tables) refute("there are more than {} tables", most_tables);
  for (std::size_t k = 0; k < tables.size(); ++k) {
    try {
      verify(tables[k], budget);
    } catch (const Refuted& fault) {
      refute("table {}: {}", k + 1, fault.what());
    }
  }
  return {tables.begin(), tables.end()};
}

}  // namespace

Parameters steady_from(const graph::Family& family) {
  // A stone tints the columns on both its sides, and three more must lie between two changes.
  constexpr int room = 6;
  std::int64_t spread = 0;
  const std::vector<std::optional<Strip>> strips = strips_of(family);
  for (std::size_t part = 0; part < strips.size(); ++part) {
    if (!strips[part]) continue;
    if (std::ranges::any_of(strips[part]->steps, [](graph::Point step) { return step.i > 1; }))
      refute("the edges of {} skip a column", family.parts()[part].text);
    const std::vector<graph::Linear> changes = changes_in(family, part, *strips[part]);
    std::set<Parameters> paces;
    for (const graph::Linear& change : changes) paces.insert(change.times);
    if (!std::ranges::is_sorted(paces, {}, [](Parameters pace) { return pace[1]; }))
      refute("the order of the ends and marks of {} depends on n and k", family.parts()[part].text);
    const auto [least, most] = std::ranges::minmax(changes, {}, &graph::Linear::constant);
    spread = std::max(spread, most.constant - least.constant);
  }
  const auto from = static_cast<int>(std::min(spread, graph::max_vertices) + room);
  return {family.has(0) ? from : 0, family.has(1) ? from : 0};
}

const MemberLayouts::Member& MemberLayouts::operator[](Parameters member) {
  if (const auto known = known_.find(member); known != known_.end()) return known->second;
  try {
    return known_[member] = {true, layouts_of(family_.member(member, budget_), budget_)};
  } catch (const graph::Impossible&) {
    return known_[member] = {false};
  }
}

Findings findings_in(std::span<const TableIndex> tables, const Layouts& board,
                     std::span<const Layouts* const> also) {
  std::array<std::vector<Reading>, 2> readings;
  for (const int side : {0, 1})
    for (const TableIndex& table : tables) {
      const auto entries = entries_of(table, board[side]);
      if (!entries || std::ranges::any_of(also, [&](const Layouts* other) {
            return (*other)[side].spare != board[side].spare ||
                   entries_of(table, (*other)[side]) != entries;
          }))
        continue;
      Reading& reading = readings[side].emplace_back(Reading{table.table().switches});
      for (const auto* entry : *entries)
        reading.parts.push_back(table.table().bounds[entry->bounds]);
    }
  return findings_of(board, readings);
}

MemberFindings findings_in(std::span<const TableIndex> tables, const MemberGrid& grid,
                           MemberLayouts& layouts, base::Budget& budget) {
  MemberFindings all;
  for (const Parameters member : grid.members()) {
    budget.step(1000);
    const MemberLayouts::Member& own = layouts[member];
    std::vector<const Layouts*> also;
    bool is_laid_out = own.layouts.has_value();
    for (const int p : {0, 1}) {
      if (!grid.repeats(member, p) || !is_laid_out) continue;
      Parameters next = member;
      next[p] += grid.period[p];
      const std::optional<Layouts>& further = layouts[next].layouts;
      is_laid_out = further.has_value();
      if (is_laid_out) also.push_back(&*further);
    }
    std::optional<Findings>& findings = all[member];
    if (own.is_possible)
      findings = is_laid_out ? findings_in(tables, *own.layouts, also) : Findings{};
  }
  return all;
}

MemberGrid grid_of(const graph::Family& family, const SegmentProof& proof) {
  return {family.least(), proof.from, proof.period};
}

MemberFindings verify(const graph::Family& family, const SegmentProof& proof,
                      base::Budget& budget) {
  const MemberGrid grid = grid_of(family, proof);
  const Parameters steady = steady_from(family);
  for (const int p : {0, 1})
    if (family.has(p) ? grid.from[p] < steady[p] || grid.period[p] < 1
                      : grid.from[p] != 0 || grid.period[p] != 0)
      refute("the members cannot repeat from {} = {} with period {}", graph::parameter_letters[p],
             grid.from[p], grid.period[p]);
  if (grid.size() > most_members) refute("more than {} members stand for the rest", most_members);

  MemberLayouts layouts(family, budget);
  MemberFindings all = findings_in(verified(proof.tables, budget), grid, layouts, budget);
  for (const auto& [member, board] : proof.boards) {
    const auto findings = all.find(member);
    if (findings == all.end() || !findings->second || !grid.is_single(member))
      refute("{} is no member that stands for itself alone", family.label(member));
    const graph::MarkedGraph wanted = family.member(member, budget);
    if (board.board->name != wanted.name || board.board->marks != wanted.marks)
      refute("the certificate for {} is not for the board {}", family.label(member), wanted.name);
    try {
      verify(board, budget);
    } catch (const Refuted& fault) {
      refute("on {}, {}", wanted.name, fault.what());
    }
    findings->second->learn(board.outcome);
  }
  return all;
}

void verify_play(const Game& game, const graph::MarkedGraph& board,
                 std::span<const SegmentTable> tables) {
  const auto layout = columns::lay_out(board, game.mine, game.theirs, game.budget);
  if (!layout) refute("the position is no sum of segments");
  const Layouts layouts{*layout, layout->with_colours_swapped()};
  if (findings_in(verified(tables, game.budget), layouts).starter_wins[1] != false)
    refute("the tables do not show that the winner's Right stop is positive");
}

}  // namespace snortlab::check
