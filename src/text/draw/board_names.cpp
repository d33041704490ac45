#include <algorithm>
#include <map>

#include "draw/board.hpp"
#include "draw/glyphs.hpp"

namespace snortlab::draw {
namespace {

/// The unit vector from a vertex that keeps furthest from its edges.
Spot free_direction(const Diagram& diagram, const Placement& placement, Vertex v) {
  std::vector<double> angles;
  for (const Vertex u : diagram.graph.neighbours(v)) {
    const Spot along = placement.spots[u] - placement.spots[v];
    if (diagram.shown(u)) angles.push_back(std::atan2(along.y, along.x));
  }
  if (angles.empty()) return {0, -1};
  std::ranges::sort(angles);
  angles.push_back(angles.front() + 2 * M_PI);
  std::size_t widest = 1;
  for (std::size_t k = 2; k < angles.size(); ++k)
    if (angles[k] - angles[k - 1] > angles[widest] - angles[widest - 1] + 1e-3) widest = k;
  const double angle = (angles[widest] + angles[widest - 1]) / 2;
  return {std::cos(angle), std::sin(angle)};
}

void write_beside(Scene& scene, const Diagram& diagram, const Placement& placement, Vertex v) {
  const Spot away = free_direction(diagram, placement, v);
  const bool sideways = std::abs(away.x) > 0.4;
  const double reach =
      placement.radius + (diagram.nodes[v].part || v == diagram.overlay.first_move ? 6 : 3.5);
  scene.add(Label{.at = placement.spots[v] + away * reach + Spot{0, 4 * away.y},
                  .text = diagram.graph.name(v),
                  .size = 7.5,
                  .align = !sideways    ? Align::middle
                           : away.x > 0 ? Align::start
                                        : Align::end,
                  .ink = diagram.overlay.answers.empty() ? Ink::black : Ink::grey});
}

/// Each column's number continues the column upwards, and each row's the row to the left.
void number_lines(Scene& scene, const Diagram& diagram, const Placement& placement,
                  const std::vector<bool>& named_beside) {
  struct Line {
    Vertex first;
    bool wanted = false;
  };
  const auto& points = diagram.graph.points();
  std::map<int, Line> columns;
  std::map<int, Line> rows;
  for (Vertex v = 0; v < points.size(); ++v)
    for (Line* line : {&columns.try_emplace(points[v].i, Line{v}).first->second,
                       &rows.try_emplace(points[v].j, Line{v}).first->second}) {
      if (points[v] < points[line->first]) line->first = v;
      line->wanted |= diagram.is_named_by_place(v);
    }

  const Grid& grid = *placement.grid;
  const double reach = placement.radius + (has_short_edges(diagram.graph) ? 11 : 19);
  const Spot up = grid.spot({0, -1}) * (reach / grid.step);
  const auto write = [&](Spot at, int number) {
    const std::string text = (number < 0 ? "−" : "") + std::to_string(std::abs(number));
    scene.add(Label{.at = at, .text = text, .size = 7.5, .ink = Ink::grey});
  };
  for (const auto& [i, column] : columns) {
    if (!column.wanted) continue;
    const Spot top = placement.spots[column.first];
    write(top + up * (grid.equilateral ? 1.1 : 1), i);
    // A slanting column's number lies between two vertices, so a tick says whose it is.
    if (grid.equilateral && diagram.shown(column.first))
      scene.line(top + up * ((placement.radius + 3) / reach), top + up * 0.8,
                 {.stroke = Ink::grey, .width = 0.4});
  }
  const auto left_end = [&](Vertex v) {
    return placement.spots[v].x - reach - (named_beside[v] ? 13 : 0);
  };
  double margin = HUGE_VAL;
  for (const auto& [j, row] : rows) margin = std::min(margin, left_end(row.first));
  for (const auto& [j, row] : rows)
    if (row.wanted)
      write({grid.equilateral ? left_end(row.first) : margin, placement.spots[row.first].y}, j);
}

}  // namespace

void draw_names(Scene& scene, const Diagram& diagram, const Placement& placement, Labels labels) {
  if (labels == Labels::none) return;
  std::vector<bool> named_beside(diagram.nodes.size());
  for (Vertex v = 0; v < diagram.nodes.size(); ++v) {
    if (!diagram.shown(v) || (labels != Labels::all && diagram.is_named_by_place(v))) continue;
    const Look look = diagram.nodes[v].look;
    named_beside[v] = !placement.names_fit || !diagram.overlay.answers.empty() ||
                      diagram.nodes[v].ignored || look == Look::dead;
    if (named_beside[v]) {
      write_beside(scene, diagram, placement, v);
    } else {
      write_inside(scene, placement.spots[v], placement.radius, look, diagram.graph.name(v));
    }
  }
  if (placement.grid && labels == Labels::automatic)
    number_lines(scene, diagram, placement, named_beside);
}

}  // namespace snortlab::draw
