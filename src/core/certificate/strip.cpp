#include "certificate/strip.hpp"

#include <algorithm>
#include <cstdlib>

#include "graph/builders.hpp"

namespace snortlab::check {

using graph::Point;

std::optional<Strip> Strip::of(const graph::BoardName& name) {
  const graph::Kind& kind = graph::kind_named(name.kind);
  const bool one_row = kind.build == graph::build_path || kind.build == graph::build_cycle;
  const bool is_ring = kind.moves.reach == graph::Moves::wraps_columns;
  const bool is_trapezoid = name.kind == "trapezoid";
  if (!name.is_family() || (!one_row && !is_trapezoid && kind.build != graph::build_rectangle) ||
      (!is_ring && kind.moves.reach != graph::Moves::one_step))
    return std::nullopt;
  const graph::Linear rows = one_row ? graph::Linear{1} : name.sizes[1];
  if (!rows.is_fixed() || rows.constant < 1 || rows.constant > graph::max_vertices)
    return std::nullopt;
  Strip strip{static_cast<int>(rows.constant),
              name.sizes[0],
              {},
              is_ring,
              is_trapezoid,
              kind.moves.lattice};
  for (const graph::CountedEnd& end : name.counted)
    if (!end.count.is_fixed()) strip.growing_ends.push_back(end);
  for (const Point step : kind.moves.steps) strip.steps.insert(strip.steps.end(), {step, -step});
  return strip;
}

std::array<graph::Linear, 2> Strip::trunk(int row) const {
  std::array<graph::Linear, 2> ends{graph::Linear{is_trapezoid ? row : 1}, columns};
  for (const auto& [first, count] : growing_ends)
    if (first.row == row)
      ends[first.on_right ? 1 : 0] = first.on_right ? ends[1] + count : ends[0] - count;
  return ends;
}

bool Strip::has_lanes(int height) const {
  return height == 1 ? std::ranges::count(steps, Point{1, 0}) > 0
                     : height == 2 && lattice == graph::Lattice::triangular;
}

bool Strip::keeps_edges(const Isometry& isometry, int height, const Strip& other) const {
  if (std::abs(isometry.sign) != 1 || std::abs(isometry.shear) > 2) return false;
  std::vector<Point> moved;
  std::vector<Point> wanted;
  for (const Point step : steps)
    if (std::abs(step.j) < height)
      moved.push_back(
          {isometry.sign * step.i + isometry.shear * step.j, isometry.flips ? -step.j : step.j});
  for (const Point step : other.steps)
    if (std::abs(step.j) < height) wanted.push_back(step);
  return std::ranges::is_permutation(moved, wanted);
}

std::vector<std::optional<Strip>> strips_of(const graph::Family& family) {
  std::vector<std::optional<Strip>> strips;
  for (const graph::Family::Part& part : family.parts()) {
    strips.push_back(part.name ? Strip::of(*part.name) : std::nullopt);
    if (part.name && !strips.back()) refute("{} is not a family of strips", part.text);
    if (!part.name) continue;
    Strip& strip = *strips.back();
    strip.columns = family.in_own_terms(strip.columns);
    for (graph::CountedEnd& end : strip.growing_ends) end.count = family.in_own_terms(end.count);
  }
  for (const graph::Spot* const spot : family.spots())
    if (spot->coordinates.size() > 1 && !spot->coordinates[1].is_fixed())
      refute("the row of {} is not fixed", spot->text);
  return strips;
}

Parameters tag_of(const graph::Family& family, const graph::Spot& spot, Parameters step) {
  const Parameters times = family.in_own_terms(spot.coordinates[0]).times;
  return {times[0] * step[0] / spot.divisor, times[1] * step[1] / spot.divisor};
}

}  // namespace snortlab::check
