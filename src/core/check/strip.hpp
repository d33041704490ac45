#pragma once

#include <optional>
#include <string>
#include <vector>

#include "check/certificate.hpp"

namespace snortlab::check {

/// A family whose boards are pieces of one endless strip: columns 1 to n, and end vertices.
class Strip {
 public:
  /// Empty unless it is path:n, or tri, grid, king or knight with n columns and a number of rows.
  static std::optional<Strip> of(const graph::BoardName& family);

  [[nodiscard]] const graph::BoardName& family() const { return family_; }
  [[nodiscard]] int rows() const { return rows_; }

  /// Where a vertex of one of its boards lies.
  [[nodiscard]] static graph::Point point(const graph::Graph& board, Vertex v);
  [[nodiscard]] graph::Point image(const Isometry& isometry, graph::Point point) const;
  /// Whether it is an automorphism of the endless strip.
  [[nodiscard]] bool keeps_edges(const Isometry& isometry) const;
  [[nodiscard]] bool contains(int n, graph::Point point) const;
  /// Row `j` of stretch B.
  [[nodiscard]] Span image_row(const Stretches& stretches, int j) const;

  /// Whether the frontier layers at the two ends of stretch A are disjoint and not adjacent.
  [[nodiscard]] bool long_enough(const Stretches& stretches) const;
  /// Why the lengthening lemma does not apply to these stretches at this n. Empty if it does.
  [[nodiscard]] std::optional<std::string> fault(int n, const Stretches& stretches) const;

 private:
  Strip(graph::BoardName family, int rows, std::span<const graph::Point> steps);

  graph::BoardName family_;
  int rows_;
  /// From a point to each of its neighbours.
  std::vector<graph::Point> steps_;
};

}  // namespace snortlab::check
