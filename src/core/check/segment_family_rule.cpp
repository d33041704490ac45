#include "check/segment_family_rule.hpp"

#include <algorithm>
#include <set>

#include "certificate/strip.hpp"
#include "check/checker.hpp"
#include "graph/vertex_finder.hpp"

namespace snortlab::check {
namespace {

using Entries = std::vector<const SegmentTable::Entry*>;

/// Twice the columns at which a strip of the family may differ from the column before or after.
std::vector<graph::Linear> changes_in(const graph::Family& family, std::size_t part,
                                      std::span<const graph::Spot> first_moves) {
  const graph::BoardName& name = *family.parts()[part].name;
  std::vector<graph::Linear> changes;
  const auto add = [&](graph::Linear column, int divisor = 1) {
    changes.push_back(family.in_own_terms(divisor == 1 ? column + column : column));
  };
  const auto add_end = [&](const graph::EndVertex& end, graph::Linear count) {
    const graph::Linear out = count + graph::Linear{end.primes};
    add(end.on_right ? name.sizes[0] + out : graph::Linear{1} - out);
  };
  add({1});
  add(name.sizes[0]);
  if (name.kind == "trapezoid") add(name.sizes[1]);
  for (const graph::EndVertex& end : name.ends) add_end(end, {1});
  for (const auto& [first, count] : name.counted) add_end(first, count);
  std::vector<const graph::Spot*> spots = family.spots();
  for (const graph::Spot& move : first_moves) spots.push_back(&move);
  for (const graph::Spot* const spot : spots) {
    if (spot->part != part) continue;
    if (spot->coordinates.size() > 1 && !spot->coordinates[1].is_fixed())
      refute("the row of {} is not fixed", spot->text);
    if (!spot->coordinates.empty()) add(spot->coordinates[0], spot->divisor);
    // A mark on an end vertex lies so many primes beyond the rectangle.
    const auto primes = static_cast<int>(
        std::ranges::count_if(spot->text, [](char c) { return c == '\'' || c == 'p'; }));
    for (const bool on_right : {false, true})
      if (spot->coordinates.empty()) add_end({on_right, 1, primes}, {1});
  }
  return changes;
}

bool keep_their_order(std::span<const graph::Linear> changes) {
  std::set<Parameters> paces;
  for (const graph::Linear& change : changes) paces.insert(change.times);
  return std::ranges::is_sorted(paces, {}, [](Parameters pace) { return pace[1]; });
}

/// What the starter's move leaves, with her side first. Nothing if it is no move of hers.
std::optional<Layouts> layouts_after(graph::MarkedGraph board, Vertex move, Player starter,
                                     base::Budget& budget) {
  if (!options_of(board, starter, budget)[move]) return std::nullopt;
  board.add(move, starter == Player::left ? graph::left_stone : graph::right_stone);
  std::optional<Layouts> layouts = layouts_of(board, budget);
  if (layouts && starter == Player::right) std::swap(layouts->front(), layouts->back());
  return layouts;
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

bool keeps_its_order(const graph::Family& family) {
  for (std::size_t part = 0; part < family.parts().size(); ++part)
    if (family.parts()[part].name && !keep_their_order(changes_in(family, part, {}))) return false;
  return true;
}

Parameters steady_from(const graph::Family& family, std::span<const graph::Spot> first_moves) {
  std::int64_t from = 0;
  const std::vector<std::optional<Strip>> strips = strips_of(family);
  for (std::size_t part = 0; part < strips.size(); ++part) {
    if (!strips[part]) continue;
    const graph::Family::Part& own = family.parts()[part];
    if (std::ranges::any_of(strips[part]->steps, [](graph::Point step) { return step.i > 1; }))
      refute("the edges of {} skip a column", own.text);
    const std::vector<graph::Linear> changes = changes_in(family, part, first_moves);
    if (!keep_their_order(changes))
      refute("the order of the ends and marks of {} depends on n and k", own.text);
    // A stone tints the columns on both its sides, and three more must lie between two changes. A
    // leaf on a leaf may lie a column further out.
    const std::int64_t room = 6 + std::max<std::int64_t>(0, std::ssize(own.stems) - 1);
    const auto [least, most] = std::ranges::minmax(changes, {}, &graph::Linear::constant);
    const bool has_halves = std::ranges::any_of(changes, [](const graph::Linear& twice) {
      return twice.times[0] % 2 != 0 || twice.times[1] % 2 != 0;
    });
    const std::int64_t twice = most.constant - least.constant + 2 * room;
    from = std::max(from, has_halves ? twice : (twice + 1) / 2);
  }
  const auto first = static_cast<int>(std::min(from, graph::max_vertices));
  const Parameters least = family.least();
  return {family.has(0) ? std::max(first, least[0]) : 0,
          family.has(1) ? std::max(first, least[1]) : 0};
}

const MemberLayouts::Member& MemberLayouts::operator[](Parameters member) {
  if (const auto known = known_.find(member); known != known_.end()) return known->second;
  graph::MarkedGraph board;
  try {
    board = family_.member(member, budget_);
  } catch (const graph::Impossible&) {
    return known_[member] = {};
  }
  Member views{layouts_of(board, budget_)};
  if (first_moves_.empty()) return known_[member] = std::move(views);
  const graph::VertexFinder finder(board.graph, budget_);
  for (const graph::Spot& move : first_moves_) {
    const auto v = move.vertex_in(finder, family_.shown(member));
    views.push_back(v ? layouts_after(board, *v, Player::left, budget_) : std::nullopt);
    if (!is_untinted_)
      views.push_back(v ? layouts_after(board, *v, Player::right, budget_) : std::nullopt);
  }
  return known_[member] = std::move(views);
}

void MemberLayouts::learn(std::size_t view, const Findings& of_view, Findings& of_member) const {
  if (view == 0) of_member = of_view;
  if (view == 0 || of_view.starter_wins[1] != false) return;
  for (const std::size_t starter : {0, 1})
    if (is_untinted_ || (view - 1) % 2 == starter) of_member.starter_wins[starter] = true;
  if (const auto outcome = of_member.outcome()) of_member.learn(*outcome);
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
    std::optional<Findings>& findings = all[member];
    if (!own.empty()) findings.emplace();
    for (std::size_t view = 0; view < own.size(); ++view) {
      std::vector<const Layouts*> also;
      bool is_laid_out = own[view].has_value();
      for (const int p : {0, 1}) {
        if (!grid.repeats(member, p) || !is_laid_out) continue;
        Parameters next = member;
        next[p] += grid.period[p];
        const MemberLayouts::Member& further = layouts[next];
        is_laid_out = !further.empty() && further[view];
        if (is_laid_out) also.push_back(&*further[view]);
      }
      if (is_laid_out) layouts.learn(view, findings_in(tables, *own[view], also), *findings);
    }
  }
  return all;
}

MemberGrid grid_of(const graph::Family& family, const SegmentProof& proof) {
  return {family.least(), proof.from, proof.period};
}

MemberFindings verify(const graph::Family& family, const SegmentProof& proof,
                      base::Budget& budget) {
  const MemberGrid grid = grid_of(family, proof);
  const Parameters steady = steady_from(family, proof.first_moves);
  for (const int p : {0, 1})
    if (family.has(p) ? grid.from[p] < steady[p] || grid.period[p] < 1
                      : grid.from[p] != 0 || grid.period[p] != 0)
      refute("the members cannot repeat from {} = {} with period {}", family.counter(p).name,
             grid.from[p] - family.counter(p).offset, grid.period[p]);
  if (grid.size() > most_members) refute("more than {} members stand for the rest", most_members);

  if (proof.first_moves.size() > most_first_moves)
    refute("there are more than {} first moves", most_first_moves);

  MemberLayouts layouts(family, proof.first_moves, budget);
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
