#include "graph/lattice.hpp"

#include <algorithm>

namespace snortlab::graph {

std::vector<Edge> Joining::edges(std::span<const Point> points, base::Budget& budget) const {
  const auto less = [&](const auto& a, const auto& b) {
    budget.step();
    return a < b;
  };
  std::vector<std::pair<Point, Vertex>> sorted;
  sorted.reserve(points.size());
  for (Vertex v = 0; v < points.size(); ++v) sorted.emplace_back(points[v], v);
  std::ranges::sort(sorted, less);
  std::vector<Edge> found;
  for (const auto& [point, v] : sorted)
    for (const Point step : steps) {
      const auto next = std::ranges::lower_bound(sorted, std::pair(point + step, Vertex{0}), less);
      if (next != sorted.end() && next->first == point + step)
        found.emplace_back(std::minmax(v, next->second));
    }
  std::ranges::sort(found, less);
  return found;
}

bool Joining::joins(const Graph& graph, base::Budget& budget) const {
  require_room(budget, 0, 2 * static_cast<std::int64_t>(graph.edge_count()));
  return graph.points().size() == graph.size() && graph.edges() == edges(graph.points(), budget);
}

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

std::span<const Isometry> linear_parts(Lattice lattice) {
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
  if (lattice == Lattice::triangular) return triangular;
  return std::span(square).first(lattice == Lattice::square ? 8 : 2);
}

}  // namespace snortlab::graph
