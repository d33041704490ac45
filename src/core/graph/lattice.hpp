#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "graph/graph.hpp"

// The one description of the lattices: their steps and their symmetries.
namespace snortlab::graph {

/// A way to join the points of a lattice, named as the family of its rectangles is.
struct Joining {
  std::string_view name;
  Lattice lattice;
  /// Each in one direction only: to the right, or else up.
  std::span<const Point> steps;

  /// The edges between these distinct points, as `Graph::edges` lists them.
  [[nodiscard]] std::vector<Edge> edges(std::span<const Point> points,
                                        base::Budget& budget = base::unlimited()) const;
  /// Whether the graph's edges are exactly the steps between its points.
  [[nodiscard]] bool joins(const Graph& graph, base::Budget& budget = base::unlimited()) const;
};

inline constexpr std::array<Point, 4> short_steps{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};
inline constexpr std::array<Point, 4> knight_steps{{{1, 2}, {1, -2}, {2, 1}, {2, -1}}};

inline constexpr Joining tri{"tri", Lattice::triangular, std::span(short_steps).first(3)};
inline constexpr Joining grid{"grid", Lattice::square, std::span(short_steps).first(2)};
inline constexpr Joining king{"king", Lattice::square, short_steps};
inline constexpr Joining knight{"knight", Lattice::square, knight_steps};

/// Joins each point of a lattice to the nearest ones.
constexpr const Joining& nearest_neighbours(Lattice lattice) {
  return lattice == Lattice::triangular ? tri : grid;
}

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
std::span<const Isometry> linear_parts(Lattice lattice);

}  // namespace snortlab::graph
