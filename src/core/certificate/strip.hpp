#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "certificate/certificate.hpp"

namespace snortlab::check {

/// A board with a parameter, whose members are pieces of one endless strip, or rings cut from it.
struct Strip {
  /// Empty unless its rows are fixed, and are joined by single steps that wrap only the columns.
  static std::optional<Strip> of(const graph::BoardName& name);

  /// The first and last column of the row's *trunk*: the rectangle, and the ends that grow. Each
  /// other end vertex keeps its distance from the trunk.
  [[nodiscard]] std::array<graph::Linear, 2> trunk(int row) const;
  /// Whether the isometry takes its steps within this many rows onto those of `other`.
  [[nodiscard]] bool keeps_edges(const Isometry& isometry, int height, const Strip& other) const;
  /// Whether so many of its rows are a path, or two rows of triangles.
  [[nodiscard]] bool has_lanes(int height) const;

  int rows = 1;
  graph::Linear columns;
  std::vector<graph::CountedEnd> growing_ends;
  bool is_ring = false;
  /// Whether row j starts at column j.
  bool is_trapezoid = false;
  graph::Lattice lattice = graph::Lattice::none;
  /// From a point to each of its neighbours.
  std::vector<graph::Point> steps;
};

/// One for each part, and empty for a part with no parameter. Their formulas are in the two
/// numbers of a member. Throws Refuted if another part is no strip, or a row is not fixed.
std::vector<std::optional<Strip>> strips_of(const graph::Family& family);

/// The columns that a spot with coordinates moves with each of these steps.
Parameters tag_of(const graph::Family& family, const graph::Spot& spot, Parameters step);

}  // namespace snortlab::check
