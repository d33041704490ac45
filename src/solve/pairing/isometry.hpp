#pragma once

#include <optional>
#include <span>
#include <vector>

#include "graph/lattice.hpp"

namespace snortlab::pairing {

using graph::Isometry;
using graph::linear_parts;
using graph::Point;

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
  struct Column {
    std::uint32_t start = 0;
    std::uint32_t size = 0;
    int first_row = 0;
  };

  std::span<const Point> points_;
  int first_column_ = 1;
  std::vector<Column> columns_;
  bool has_gaps_ = false;
  std::vector<graph::Vertex> by_point_;
};

}  // namespace snortlab::pairing
