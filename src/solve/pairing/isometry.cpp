#include "pairing/isometry.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace snortlab::pairing {

using graph::Vertex;

Isometry Isometry::inverse() const {
  const int determinant = a * d - b * c;
  const Isometry linear{d * determinant, -b * determinant, -c * determinant, a * determinant, {}};
  return linear.taking(shift, {0, 0});
}

Isometry Isometry::taking(Point from, Point to) const {
  return {a, b, c, d, {to.i - a * from.i - b * from.j, to.j - c * from.i - d * from.j}};
}

bool Isometry::is_involution() const {
  return std::ranges::all_of(std::array<Point, 3>{{{0, 0}, {1, 0}, {0, 1}}},
                             [&](Point p) { return (*this)((*this)(p)) == p; });
}

std::string Isometry::kind() const {
  if (a * d - b * c < 0) return is_involution() ? "reflection" : "glide reflection";
  if (a + d == 2) return "translation";
  return a + d == -2 ? "half-turn" : "rotation";
}

std::span<const Isometry> linear_parts(graph::Lattice lattice) {
  static constexpr std::array<Isometry, 12> triangular{{{-1, 0, 0, -1},
                                                        {1, 0, 0, 1},
                                                        {-1, 1, 0, 1},
                                                        {1, -1, 0, -1},
                                                        {0, 1, 1, 0},
                                                        {0, -1, -1, 0},
                                                        {1, 0, 1, -1},
                                                        {-1, 0, -1, 1},
                                                        {1, -1, 1, 0},
                                                        {0, -1, 1, -1},
                                                        {-1, 1, -1, 0},
                                                        {0, 1, -1, 1}}};
  static constexpr std::array<Isometry, 8> square{{{-1, 0, 0, -1},
                                                   {1, 0, 0, 1},
                                                   {-1, 0, 0, 1},
                                                   {1, 0, 0, -1},
                                                   {0, 1, 1, 0},
                                                   {0, -1, -1, 0},
                                                   {0, 1, -1, 0},
                                                   {0, -1, 1, 0}}};
  if (lattice == graph::Lattice::triangular) return triangular;
  return std::span(square).first(lattice == graph::Lattice::square ? 8 : 2);
}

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
