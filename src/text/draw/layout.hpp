#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "draw/scene.hpp"
#include "graph/marked_graph.hpp"

namespace snortlab::draw {

/// How lattice points lie on the page. Row 1 is at the top, as in the paper.
struct Grid {
  bool equilateral = false;
  /// The distance between neighbours in a row.
  double step = 1;
  /// For a narrow screen: column 1 is at the top, and the rows run down the page.
  bool upright = false;

  /// Swaps x and y if the grid is upright, and so undoes itself.
  [[nodiscard]] Spot turn(Spot spot) const { return upright ? Spot{spot.y, spot.x} : spot; }

  [[nodiscard]] Spot spot(graph::Point point) const {
    if (!equilateral) return turn(Spot{1.0 * point.i, 1.0 * point.j} * step);
    return turn(Spot{point.i - point.j / 2.0, point.j * std::sqrt(3.0) / 2} * step);
  }
};

/// Whether every edge is drawn between two points that are side by side or corner to corner.
bool has_short_edges(const graph::Graph& graph);

/// A triangular cylinder or torus is drawn unrolled. An edge that wraps round it goes from `from`
/// to a second image of `to`, just beyond the last column or row.
struct Wrap {
  graph::Vertex from;
  graph::Vertex to;
  graph::Point image;
};
std::optional<Wrap> wrap_of(const graph::Graph& graph, graph::Edge edge);

/// The drawing that readers know, for the Petersen graph and complete bipartite graphs. Empty for
/// any other board.
std::vector<Spot> customary_layout(const graph::MarkedGraph& board, double step);

/// Places a graph that has no coordinates, with edges about `step` long. The same graph always gets
/// the same places. Throws LimitReached on a very large one.
std::vector<Spot> spring_layout(const graph::Graph& graph, double step, base::Budget& budget);

/// Bends the edges that would run through a vertex, where they would look like two edges.
class EdgeRouter {
 public:
  /// `clearance` is the room that a vertex needs around its centre. `spots` must outlive it.
  EdgeRouter(const std::vector<Spot>& spots, double clearance, base::Budget& budget);

  /// The control point of the edge's arc, or nothing if a straight line will do.
  [[nodiscard]] std::optional<Spot> control(graph::Edge edge) const;

 private:
  /// How far the arc reaches into the room of the vertices that it passes, added up.
  [[nodiscard]] double intrusion(const Arc& arc, graph::Edge edge) const;

  const std::vector<Spot>& spots_;
  double clearance_;
  base::Budget& budget_;
  Spot centre_;
  /// The vertices in order of x.
  std::vector<graph::Vertex> across_;
};

}  // namespace snortlab::draw
