#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "graph/graph.hpp"

namespace snortlab::pairing {

using graph::Point;

/// (i,j) goes to (a i + b j, c i + d j) + shift.
struct Isometry {
  int a = 1;
  int b = 0;
  int c = 0;
  int d = 1;
  Point shift;

  Point operator()(Point p) const {
    return {a * p.i + b * p.j + shift.i, c * p.i + d * p.j + shift.j};
  }
  [[nodiscard]] Isometry inverse() const;
  /// The one with this linear part that takes `from` to `to`.
  [[nodiscard]] Isometry taking(Point from, Point to) const;
  [[nodiscard]] bool is_involution() const;
  /// "half-turn", "translation", "reflection", "glide reflection" or "rotation".
  [[nodiscard]] std::string kind() const;
};

/// The lattice's isometries that fix the origin, the half-turn first.
std::span<const Isometry> linear_parts(graph::Lattice lattice);

/// An isometry that, with its inverse, takes the first of each pair to the second.
std::optional<Isometry> isometry_of(const graph::Graph& graph, std::span<const graph::Edge> pairs);

/// A graph's vertices by their coordinates. Without coordinates they stand in one row, in order.
class Layout {
 public:
  explicit Layout(const graph::Graph& graph);

  [[nodiscard]] Point point(graph::Vertex v) const {
    return points_.empty() ? Point{static_cast<int>(v) + 1, 1} : points_[v];
  }
  [[nodiscard]] std::optional<graph::Vertex> at(Point point) const;

 private:
  /// The vertices of one column lie side by side in `by_point_`, in order of row.
  std::span<const Point> points_;
  int first_column_ = 1;
  std::vector<std::uint32_t> column_starts_;
  std::vector<graph::Vertex> by_point_;
};

}  // namespace snortlab::pairing
