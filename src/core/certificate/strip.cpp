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
  if (!name.is_family() || (!one_row && kind.build != graph::build_rectangle) ||
      (!is_ring && kind.moves.reach != graph::Moves::one_step))
    return std::nullopt;
  const graph::Linear rows = one_row ? graph::Linear{1} : name.sizes[1];
  if (!rows.is_fixed() || rows.constant < 1 || rows.constant > graph::max_vertices)
    return std::nullopt;
  Strip strip{static_cast<int>(rows.constant), name.sizes[0], {}, is_ring, kind.moves.lattice};
  for (const graph::CountedEnd& end : name.counted)
    if (!end.count.is_fixed()) strip.growing_ends.push_back(end);
  for (const Point step : kind.moves.steps) strip.steps.insert(strip.steps.end(), {step, -step});
  return strip;
}

std::array<graph::Linear, 2> Strip::trunk(int row) const {
  std::array<graph::Linear, 2> ends{graph::Linear{1}, columns};
  for (const auto& [first, count] : growing_ends)
    for (const int p : {0, 1})
      if (first.row == row)
        ends[first.on_right ? 1 : 0].times[p] += first.on_right ? count.times[p] : -count.times[p];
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
  }
  return strips;
}

}  // namespace snortlab::check
