#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <optional>

#include "base/text.hpp"
#include "graph/builders.hpp"
#include "snortlab/errors.hpp"

namespace snortlab::graph {
namespace {

/// A set of points: one run of rows in each of the columns from 1 on, and any end vertices.
class Patch {
 public:
  /// Refuses a board beyond the limits. The counts may be a little too high.
  Patch(const Order& order, std::int64_t points, std::int64_t edges)
      : budget_(order.budget), moves_(order.moves), expected_edges_(edges) {
    require_room(budget_, points, edges);
    points_.reserve(points);
  }

  void add_column(int first_row, int last_row) {
    columns_.push_back({first_row, last_row, static_cast<Vertex>(points_.size())});
    budget_.step(1 + last_row - first_row);
    rows_ = std::max(rows_, last_row);
    for (int j = first_row; j <= last_row; ++j) points_.push_back({column_count(), j});
  }

  /// After the last column.
  void add_end(const EndVertex& end) {
    if (end.row < 1 || end.row > rows_)
      throw InputError(
          fmt::format("end vertex {} is out of range: the rows are 1 to {}", end.name(), rows_));
    const Point point{end.column(column_count()), end.row};
    ends_.emplace(point, std::pair(static_cast<Vertex>(points_.size()), end));
    points_.push_back(point);
  }

  Graph join() && {
    const bool wraps = moves_.reach == Moves::wraps_columns || moves_.reach == Moves::wraps_both;
    std::vector<Edge> edges;
    edges.reserve(expected_edges_ + 2 * moves_.steps.size() * ends_.size());
    for (Vertex u = 0; u < points_.size(); ++u)
      for (const Point step : moves_.steps) {
        Point point = points_[u];
        do {
          budget_.step();
          point = point + step;
          if (wraps && point.i > column_count()) point.i = 1;
          if (moves_.reach == Moves::wraps_both && point.j > rows_) point.j = 1;
          const auto v = vertex_at(point);
          if (!v) break;
          if (*v != u) edges.emplace_back(u, *v);
        } while (moves_.reach == Moves::slides);
      }

    std::vector<std::string> names;
    names.reserve(points_.size());
    for (const Point point : points_) {
      budget_.step();
      names.push_back(to_string(point));
    }
    for (const auto& [point, end] : ends_) names[end.first] = end.second.name();
    Graph graph(std::move(names), edges, budget_);
    for (const auto& [point, end] : ends_) {
      graph.add_alias(to_string(point), end.first);
      graph.add_alias(base::lower(end.second.name()), end.first);
    }
    graph.place(moves_.lattice, std::move(points_));
    return graph;
  }

 private:
  struct Column {
    int first_row;
    int last_row;
    Vertex first_vertex;
  };

  [[nodiscard]] int column_count() const { return static_cast<int>(columns_.size()); }

  [[nodiscard]] std::optional<Vertex> vertex_at(Point point) const {
    if (point.i < 1 || point.i > column_count()) {
      const auto end = ends_.find(point);
      return end == ends_.end() ? std::nullopt : std::optional(end->second.first);
    }
    const Column& column = columns_[point.i - 1];
    if (point.j < column.first_row || point.j > column.last_row) return std::nullopt;
    return column.first_vertex + (point.j - column.first_row);
  }

  base::Budget& budget_;
  Moves moves_;
  std::int64_t expected_edges_;
  std::vector<Column> columns_;
  std::map<Point, std::pair<Vertex, EndVertex>> ends_;
  std::vector<Point> points_;
  int rows_ = 0;
};

/// Exact for sliding pieces, and otherwise a little too high.
std::int64_t edges_in_rectangle(std::int64_t columns, std::int64_t rows, const Moves& moves) {
  if (moves.reach != Moves::slides) return columns * rows * std::ssize(moves.steps);
  std::int64_t edges = 0;
  for (const Point step : moves.steps)
    for (std::int64_t k = 1; k * step.i < columns && k * std::abs(step.j) < rows; ++k)
      edges += (columns - k * step.i) * (rows - k * std::abs(step.j));
  return edges;
}

}  // namespace

Graph build_rectangle(const Order& order) {
  const std::int64_t columns = order.sizes[0];
  const std::int64_t rows = order.sizes[1];
  require_size(columns * rows);
  const std::int64_t edges = edges_in_rectangle(columns, rows, order.moves);
  Patch patch(order, columns * rows + std::ssize(order.ends), edges);
  for (int i = 1; i <= columns; ++i) patch.add_column(1, static_cast<int>(rows));
  for (const EndVertex& end : order.ends) patch.add_end(end);
  return std::move(patch).join();
}

Graph build_trapezoid(const Order& order) {
  const std::int64_t side = order.sizes.front();
  const std::int64_t rows = order.sizes.back();
  const std::int64_t points = rows * (2 * side - rows + 1) / 2;
  Patch patch(order, points, 3 * points);
  for (int i = 1; i <= side; ++i) patch.add_column(1, std::min(i, static_cast<int>(rows)));
  return std::move(patch).join();
}

Graph build_hexagon(const Order& order) {
  const std::int64_t points = 3 * order.sizes[0] * (order.sizes[0] - 1) + 1;
  Patch patch(order, points, 3 * points);
  const auto side = static_cast<int>(order.sizes[0]);
  for (int i = 1; i < 2 * side; ++i)
    patch.add_column(std::max(1, i - side + 1), std::min(2 * side - 1, i + side - 1));
  return std::move(patch).join();
}

}  // namespace snortlab::graph
