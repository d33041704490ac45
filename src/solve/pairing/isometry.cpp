#include "pairing/isometry.hpp"

#include <algorithm>
#include <numeric>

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
  column_starts_.resize(last_column - first_column_ + 2);
  for (Vertex v = 0; v < graph.size(); ++v) ++column_starts_[point(v).i - first_column_ + 1];
  std::partial_sum(column_starts_.begin(), column_starts_.end(), column_starts_.begin());
  std::vector<std::uint32_t> next = column_starts_;
  for (Vertex v = 0; v < graph.size(); ++v) by_point_[next[point(v).i - first_column_]++] = v;
  const auto row = [&](Vertex v) { return point(v).j; };
  for (std::size_t k = 0; k + 1 < column_starts_.size(); ++k) {
    const std::span column(by_point_.data() + column_starts_[k], by_point_.data() + next[k]);
    if (!std::ranges::is_sorted(column, {}, row)) std::ranges::sort(column, {}, row);
  }
}

std::optional<Vertex> Layout::at(Point wanted) const {
  const auto k = static_cast<std::size_t>(wanted.i - first_column_);
  if (wanted.i < first_column_ || k + 1 >= column_starts_.size()) return std::nullopt;
  const std::span column(by_point_.data() + column_starts_[k],
                         by_point_.data() + column_starts_[k + 1]);
  if (column.empty() || wanted.j < point(column[0]).j) return std::nullopt;
  // Most columns have no gaps.
  const auto guess = static_cast<std::size_t>(wanted.j - point(column[0]).j);
  if (guess < column.size() && point(column[guess]) == wanted) return column[guess];
  const auto found =
      std::ranges::lower_bound(column, wanted.j, {}, [&](Vertex v) { return point(v).j; });
  if (found == column.end() || point(*found) != wanted) return std::nullopt;
  return *found;
}

}  // namespace snortlab::pairing
