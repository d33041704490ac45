#include "check/strip.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "graph/lattice.hpp"

namespace snortlab::check {

using graph::Point;

Strip::Strip(graph::BoardName family, int rows, std::span<const Point> steps)
    : family_(std::move(family)), rows_(rows) {
  for (const Point step : steps) steps_.insert(steps_.end(), {step, -step});
}

std::optional<Strip> Strip::of(const graph::BoardName& family) {
  if (family.sizes.empty() || family.sizes[0]) return std::nullopt;
  if (family.kind == "path") return Strip(family, 1, graph::grid.steps.first(1));
  if (family.sizes.size() != 2) return std::nullopt;
  const std::int64_t size = family.sizes[1].value_or(0);
  if (size < 1 || size > graph::max_vertices) return std::nullopt;
  const auto rows = static_cast<int>(size);
  for (const graph::Joining& joining : {graph::grid, graph::tri, graph::king, graph::knight})
    if (family.kind == joining.name) return Strip(family, rows, joining.steps);
  return std::nullopt;
}

Point Strip::point(const graph::Graph& board, Vertex v) {
  const bool is_path = board.points().empty();
  return is_path ? Point{static_cast<int>(v) + 1, 1} : board.points()[v];
}

Point Strip::image(const Isometry& isometry, Point point) const {
  return {isometry.sign * point.i + isometry.shear * point.j + isometry.shift,
          isometry.flips ? rows_ + 1 - point.j : point.j};
}

bool Strip::keeps_edges(const Isometry& isometry) const {
  if (std::abs(isometry.sign) != 1 || std::abs(isometry.shear) > 2) return false;
  // The map is one-to-one on steps, so if it sends steps to steps then it permutes them.
  return std::ranges::all_of(steps_, [&](Point step) {
    const Point moved{isometry.sign * step.i + isometry.shear * step.j,
                      isometry.flips ? -step.j : step.j};
    return std::abs(step.j) >= rows_ || std::ranges::count(steps_, moved) == 1;
  });
}

bool Strip::contains(int n, Point point) const {
  if (point.j < 1 || point.j > rows_) return false;
  return (point.i >= 1 && point.i <= n) ||
         std::ranges::any_of(family_.ends, [&](const graph::EndVertex& end) {
           return Point{end.column(n), end.row} == point;
         });
}

Span Strip::image_row(const Stretches& stretches, int j) const {
  const int from = stretches.isometry.flips ? rows_ + 1 - j : j;
  const int one = image(stretches.isometry, {stretches.rows[from - 1].first, from}).i;
  const int other = image(stretches.isometry, {stretches.rows[from - 1].last, from}).i;
  return {std::min(one, other), std::max(one, other)};
}

bool Strip::long_enough(const Stretches& stretches) const {
  // That is: three steps from the left of A never reach the right of A. In each row, the points
  // reached so far are those up to some column.
  std::vector<int> reach(rows_);
  for (int j = 0; j < rows_; ++j) reach[j] = stretches.rows[j].first - 1;
  for (int steps_taken = 0; steps_taken < 3; ++steps_taken) {
    const std::vector<int> before = reach;
    for (int j = 0; j < rows_; ++j)
      for (const Point step : steps_)
        if (const int to = j + step.j; to >= 0 && to < rows_)
          reach[to] = std::max(reach[to], before[j] + step.i);
  }
  return std::ranges::equal(reach, stretches.rows,
                            [](int column, Span row) { return column <= row.last; });
}

std::optional<std::string> Strip::fault(int n, const Stretches& stretches) const {
  if (std::ssize(stretches.rows) != rows_) return "stretch A does not have one span for each row";
  if (!keeps_edges(stretches.isometry)) return "the isometry does not keep the strip's edges";
  for (int j = 1; j <= rows_; ++j) {
    const Span a = stretches.rows[j - 1];
    const Span b = image_row(stretches, j);
    if (a.first > a.last || a.last < 1 || b.first <= a.last || b.first > n)
      return fmt::format("in row {}, A does not end before B begins, within columns 1 to {}", j, n);
    for (const Span span : {a, b})
      for (int i = span.first; i <= span.last; ++i)
        if (!contains(n, {i, j}))
          return fmt::format("({},{}) is in a stretch, but not on the board", i, j);
  }
  if (!long_enough(stretches))
    return "the stretches are too short: the frontier layers at their ends meet or are adjacent";
  return std::nullopt;
}

}  // namespace snortlab::check
