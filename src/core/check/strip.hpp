#pragma once

#include <optional>
#include <string>
#include <vector>

#include "check/certificate.hpp"
#include "graph/kinds.hpp"

namespace snortlab::check {

/// A family whose boards are pieces of one endless strip: columns 1 to n, and end vertices.
class Strip {
 public:
  /// Empty unless its boards are n full columns, joined by single steps that do not wrap.
  static std::optional<Strip> of(const graph::BoardName& family);

  [[nodiscard]] const graph::BoardName& family() const { return family_; }
  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] graph::Lattice lattice() const { return lattice_; }

  /// The n of one case are this far apart: each stretch grows by a shift that keeps the edges.
  [[nodiscard]] int period() const { return period_; }
  /// The least positive n, and the word for all the n, of the case that holds `n`.
  [[nodiscard]] int least_n(int n) const { return (n + period_ - 1) % period_ + 1; }
  [[nodiscard]] std::string_view case_name(int n) const { return least_n(n) == 1 ? "odd" : "even"; }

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
  Strip(graph::BoardName family, int rows, const graph::Moves& moves);

  graph::BoardName family_;
  int rows_;
  int period_ = 2;
  graph::Lattice lattice_;
  /// From a point to each of its neighbours.
  std::vector<graph::Point> steps_;
};

}  // namespace snortlab::check
