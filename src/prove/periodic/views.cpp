#include "periodic/views.hpp"

#include <algorithm>

#include "certificate/strip.hpp"
#include "method/effort.hpp"
#include "segments/table.hpp"

namespace snortlab::prove {
namespace {

/// 2 if some place is half of a formula.
int divisor_of(const graph::Family& family, std::span<const graph::Spot> first_moves) {
  int divisor = 1;
  for (const graph::Spot* const spot : family.spots()) divisor = std::max(divisor, spot->divisor);
  for (const graph::Spot& move : first_moves) divisor = std::max(divisor, move.divisor);
  return divisor;
}

/// The first member from `steady_from` on whose places are whole.
graph::Parameters steady_member(const graph::Family& family,
                                std::span<const graph::Spot> first_moves) {
  graph::Parameters member = check::steady_from(family, first_moves);
  const bool is_whole =
      family.is_whole_at(member) && std::ranges::all_of(first_moves, [&](const graph::Spot& move) {
        return move.is_whole_at(family.shown(member));
      });
  if (!is_whole) ++member[family.has(0) ? 0 : 1];
  return member;
}

bool has_short_second_runs(const std::optional<check::Layouts>& view,
                           int longest = segments::Scale().long_run - 1) {
  return view && std::ranges::all_of(view->front().parts, [&](const columns::Segment& part) {
           return std::ranges::count_if(part.lengths,
                                        [&](int length) { return length > longest; }) <= 1;
         });
}

/// The views of a member on which each run that grows is longer than any second run.
check::MemberLayouts::Member long_views(const graph::Family& family, std::vector<graph::Spot> moves,
                                        base::Budget& budget) {
  graph::Parameters member = steady_member(family, moves);
  for (const int p : {0, 1})
    if (family.has(p)) member[p] += 4 * effort.segments.second_run;
  return check::MemberLayouts(family, std::move(moves), budget)[member];
}

/// Adds each move that lies `shift` columns to either side of a place, in the middle row, and
/// leaves no long second run.
void add_cuts(const graph::Family& family, std::span<const graph::Spot> places, int shift,
              std::vector<graph::Spot>& moves, base::Budget& budget) {
  const auto strips = check::strips_of(family);
  for (const graph::Spot& place : places) {
    const int rows = strips[place.part]->rows;
    for (const int side : {-1, 1})
      for (int row = (rows + 1) / 2; row <= rows / 2 + 1; ++row) {
        graph::Spot move = place;
        move.coordinates[0].constant += std::int64_t{side} * shift * move.divisor;
        if (move.coordinates.size() > 1) move.coordinates[1] = {row};
        move.spell();
        if (moves.size() == check::most_first_moves ||
            std::ranges::count(moves, move.text, &graph::Spot::text) > 0)
          continue;
        const check::MemberLayouts::Member views = long_views(family, {move}, budget);
        const auto is_cut = [](const auto& view) { return has_short_second_runs(view); };
        if (!views.empty() && std::ranges::any_of(std::span(views).subspan(1), is_cut))
          moves.push_back(move);
      }
  }
}

std::vector<graph::Spot> places_of(const graph::Family& family) {
  std::vector<graph::Spot> places;
  for (const graph::Spot* const spot : family.spots())
    if (!spot->coordinates.empty()) places.push_back(*spot);
  return places;
}

}  // namespace

Views::Views(const graph::Family& family, std::vector<graph::Spot> first_moves,
             base::Budget& budget)
    : layouts(family, std::move(first_moves), budget),
      steady(steady_member(family, layouts.first_moves())),
      pace(divisor_of(family, layouts.first_moves())) {}

std::vector<const check::Layouts*> Views::of(graph::Parameters member) {
  const check::MemberLayouts::Member& views = layouts[member];
  std::vector<const check::Layouts*> all;
  for (std::size_t view = 0; view < views.size(); ++view)
    if (view == 0 ? views[0] && layouts.first_moves().empty() : has_short_second_runs(views[view]))
      all.push_back(&*views[view]);
  return all;
}

std::vector<graph::Spot> cuts_of(const graph::Family& family, base::Budget& budget) {
  const std::vector<graph::Spot> places = places_of(family);
  std::vector<graph::Spot> moves;
  if (places.empty()) return moves;
  const check::MemberLayouts::Member views = long_views(family, {}, budget);
  if (views.empty() || has_short_second_runs(views[0], effort.segments.second_run)) return moves;
  for (int shift = 0; shift <= effort.segments.cut_reach; ++shift)
    add_cuts(family, places, shift, moves, budget);
  return moves;
}

}  // namespace snortlab::prove
