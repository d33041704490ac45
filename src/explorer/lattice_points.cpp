#include "explorer/lattice_points.hpp"

#include <algorithm>
#include <set>

#include "graph/shape.hpp"

namespace snortlab::explorer {

using graph::Point;
using graph::Vertex;

std::vector<Point> vacant_points(const graph::MarkedGraph& board) {
  if (!can_grow(board)) return {};
  std::set<Point> vacant;
  for (Vertex v = 0; v < board.graph.size(); ++v)
    if (!board.has(v, graph::removed))
      for (const Point step : nearest_neighbours(board.graph.lattice()).steps)
        vacant.insert({board.graph.points()[v] + step, board.graph.points()[v] - step});
  for (const Point point : board.graph.points()) vacant.erase(point);
  return {vacant.begin(), vacant.end()};
}

graph::MarkedGraph with_points(const graph::MarkedGraph& board,
                               const std::vector<std::string>& points) {
  std::vector<Point> added;
  for (const std::string& text : points)
    for (const Point point : graph::parse_points(text))
      if (std::ranges::count(board.graph.points(), point) == 0) added.push_back(point);
  return graph::with_points(board, added);
}

}  // namespace snortlab::explorer
