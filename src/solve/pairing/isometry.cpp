#include "pairing/isometry.hpp"

#include <algorithm>

namespace snortlab::pairing {

using graph::Vertex;

std::optional<Isometry> isometry_of(const graph::Graph& graph, std::span<const graph::Edge> pairs) {
  const std::vector<Point>& points = graph.points();
  if (points.empty() || pairs.empty()) return std::nullopt;
  for (const Isometry& linear : linear_parts(graph.lattice())) {
    const Isometry map = linear.taking(points[pairs[0].first], points[pairs[0].second]);
    if (std::ranges::all_of(pairs, [&](graph::Edge pair) {
          const auto [u, v] = pair;
          return map(points[u]) == points[v] || map(points[v]) == points[u];
        }))
      return map;
  }
  return std::nullopt;
}

Layout::Layout(const graph::Graph& graph) : points_(graph.points()), by_point_(graph.size()) {
  int last_column = 0;
  for (Vertex v = 0; v < graph.size(); ++v) {
    first_column_ = std::min(first_column_, point(v).i);
    last_column = std::max(last_column, point(v).i);
  }
  columns_.resize(last_column - first_column_ + 1);
  const auto column_of = [&](Vertex v) -> Column& { return columns_[point(v).i - first_column_]; };
  for (Vertex v = 0; v < graph.size(); ++v) ++column_of(v).size;
  std::uint32_t end = 0;
  for (Column& column : columns_) column.start = end += column.size;
  for (Vertex v = graph.size(); v-- > 0;) by_point_[--column_of(v).start] = v;
  const auto row = [&](Vertex v) { return point(v).j; };
  for (Column& column : columns_) {
    const auto vertices = std::span(by_point_).subspan(column.start, column.size);
    if (vertices.empty()) continue;
    if (!std::ranges::is_sorted(vertices, {}, row)) std::ranges::sort(vertices, {}, row);
    column.first_row = row(vertices.front());
    has_gaps_ |= row(vertices.back()) - column.first_row + 1 != std::ssize(vertices);
  }
}

std::optional<Vertex> Layout::at(Point wanted) const {
  // Before the first column or row, these wrap round to large numbers.
  const auto k = static_cast<std::size_t>(wanted.i - first_column_);
  if (k >= columns_.size()) return std::nullopt;
  const auto column = std::span(by_point_).subspan(columns_[k].start, columns_[k].size);
  const auto place = static_cast<std::size_t>(wanted.j - columns_[k].first_row);
  if (!has_gaps_) return place < column.size() ? std::optional(column[place]) : std::nullopt;
  const auto found =
      std::ranges::lower_bound(column, wanted.j, {}, [&](Vertex v) { return point(v).j; });
  if (found == column.end() || point(*found) != wanted) return std::nullopt;
  return *found;
}

}  // namespace snortlab::pairing
