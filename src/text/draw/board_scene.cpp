#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"
#include "draw/board.hpp"
#include "draw/glyphs.hpp"
#include "graph/lattice.hpp"
#include "snortlab/errors.hpp"

namespace snortlab::draw {
namespace {

constexpr std::size_t most_vertices = 40'000;
constexpr std::size_t most_edges = 120'000;
constexpr double usual_radius = 7;
constexpr double dot_radius = 1.3;
constexpr double largest_radius = 12.5;

std::string pair_text(const Diagram::Appearance& node) {
  std::string text = node.pair == 0 ? "" : std::to_string(node.pair);
  if (node.answers_pair == 0) return text;
  return fmt::format("{}{}{}′", text, text.empty() ? "" : ",", node.answers_pair);
}

class Painter {
 public:
  Painter(Scene& scene, const Diagram& diagram, const Placement& placement)
      : scene_(scene), diagram_(diagram), spots_(placement.spots), radius_(placement.radius) {
    const bool straight = has_short_edges(diagram.graph);
    const EdgeRouter router(spots_, radius_ + 3, scene.budget());
    for (const graph::Edge& edge : diagram.edges())
      if (const auto wrap = wrap_of(diagram.graph, edge); wrap && placement.grid) {
        wraps_.emplace_back(*wrap, placement.grid->spot(wrap->image));
      } else {
        edges_.emplace_back(edge, straight ? std::nullopt : router.control(edge));
      }
  }

  /// A band along the part's edges and around its vertices. On a lattice it closes into one patch.
  void shade(int part) {
    const Ink ink = part_ink(part);
    const double reach = radius_ + 4;
    for (const Vertex v : diagram_.overlay.parts[part]) scene_.add(Circle{spots_[v], reach, {ink}});
    for (const auto& [edge, control] : edges_)
      if (within(part, edge.first) && within(part, edge.second) && !diagram_.is_ignored(edge))
        stroke(edge, control, {.stroke = ink, .width = 2 * reach});
    if (diagram_.graph.lattice() == graph::Lattice::square)
      for (const Vertex v : diagram_.overlay.parts[part]) fill_cell(part, v);
  }

  void draw_edges() {
    const auto idle = [&](Vertex v) {
      return diagram_.nodes[v].ignored || diagram_.nodes[v].look == Look::dead ||
             (v == diagram_.overlay.first_move && !diagram_.overlay.answers.empty() &&
              !diagram_.overlay.has_window);
    };
    const auto style_of = [&](graph::Edge edge) {
      if (idle(edge.first) || idle(edge.second)) return idle_edge_style;
      return diagram_.is_ignored(edge) ? ignored_edge_style : edge_style;
    };
    for (const Style& style : {idle_edge_style, edge_style, ignored_edge_style})
      for (const auto& [edge, control] : edges_)
        if (style_of(edge) == style) stroke(edge, control, style);
    for (const auto& [wrap, image] : wraps_)
      scene_.line(spots_[wrap.from], image, style_of(std::minmax(wrap.from, wrap.to)));
  }

  /// The second image of a vertex is dashed, and holds the vertex's column and row.
  void draw_images() {
    std::set<graph::Point> drawn;
    for (const auto& [wrap, image] : wraps_) {
      if (!drawn.insert(wrap.image).second) continue;
      const std::string& name = diagram_.graph.name(wrap.to);
      const std::size_t bracket = name.rfind('(');
      scene_.add(Circle{image, radius_ + 1, {Ink::white, Ink::grey, 0.5, 1.2}});
      Label label{.at = image,
                  .text = name.substr(bracket + 1, name.size() - bracket - 2),
                  .size = 7,
                  .ink = Ink::grey};
      label.size *= std::min(1.0, 2 * radius_ / label.width());
      scene_.add(std::move(label));
    }
  }

  void draw_vertices() {
    const auto& nodes = diagram_.nodes;
    for (Vertex v = 0; v < nodes.size(); ++v)
      if (diagram_.is_faded(v)) {
        scene_.add(Circle{spots_[v], dot_radius, {Ink::faint}});
        scene_.reserve(spots_[v], radius_);
      } else if (diagram_.shown(v)) {
        draw_vertex(scene_, spots_[v], radius_, nodes[v]);
      }
    if (const auto first = diagram_.overlay.first_move)
      draw_ring(scene_, spots_[*first], radius_, diagram_.overlay.player);
    for (Vertex v = 0; v < nodes.size(); ++v)
      if (const std::string text = pair_text(nodes[v]); !text.empty())
        write_inside(scene_, spots_[v], radius_, nodes[v].look, text);
    for (const auto& [v, wins] : diagram_.overlay.verdicts)
      draw_verdict(scene_, spots_[v], radius_, diagram_.overlay.player, wins);
    for (const auto& [v, text] : diagram_.overlay.labels)
      write_inside(scene_, spots_[v], radius_, nodes[v].look, text);
  }

  /// "A" or "B" beyond a lattice's last row, at each run of that part's vertices in the row. In a
  /// sum a part may have a run on each board.
  /// `bare` is the frame before any name was written.
  void name_parts(const Grid& grid, const Box& bare) {
    const double beyond = grid.turn(bare.high).y + 3;
    double line = beyond;
    std::map<double, int> parts_along;
    for (const int part : {0, 1})
      for (const Vertex v : diagram_.overlay.parts[part])
        if (const Spot spot = grid.turn(spots_[v]); beyond - spot.y <= 3 * radius_ + 4) {
          parts_along[spot.x] = part;
          if (!diagram_.is_named_by_place(v)) line = grid.turn(scene_.frame().high).y + 3;
        }
    struct Run {
      int part;
      double first;
      double last;
    };
    std::vector<Run> runs;
    for (const auto& [x, part] : parts_along) {
      if (runs.empty() || runs.back().part != part || x - runs.back().last > 1.5 * grid.step)
        runs.push_back({part, x, x});
      runs.back().last = x;
    }
    for (const int part : {0, 1})
      if (std::ranges::count(runs, part, &Run::part) == 0) return;
    for (const Run& run : runs)
      scene_.add(Label{.at = grid.turn({(run.first + run.last) / 2, line}),
                       .text = run.part == 0 ? "A" : "B",
                       .size = 10,
                       .italic = true});
  }

 private:
  [[nodiscard]] bool within(int part, Vertex v) const { return diagram_.nodes[v].part == part; }

  void stroke(graph::Edge edge, std::optional<Spot> control, Style style) {
    if (control) return scene_.add(Arc{spots_[edge.first], *control, spots_[edge.second], style});
    scene_.line(spots_[edge.first], spots_[edge.second], style);
  }

  /// The square cell to the right of and below `corner`, if the part has all four of its corners.
  void fill_cell(int part, Vertex corner) {
    const graph::Graph& graph = diagram_.graph;
    Polyline cell{{}, {part_ink(part)}, true};
    const auto steps = graph::grid.steps;
    for (const graph::Point step : {steps[0], steps[1], -steps[0], -steps[1]}) {
      const graph::Point from = graph.points()[corner];
      const auto around = graph.neighbours(corner);
      const auto next =
          std::ranges::find_if(around, [&](Vertex v) { return graph.points()[v] == from + step; });
      if (next == around.end() || !within(part, *next)) return;
      corner = *next;
      cell.spots.push_back(spots_[corner]);
    }
    scene_.add(std::move(cell));
  }

  Scene& scene_;
  const Diagram& diagram_;
  const std::vector<Spot>& spots_;
  double radius_;
  std::vector<std::pair<graph::Edge, std::optional<Spot>>> edges_;
  std::vector<std::pair<Wrap, Spot>> wraps_;
};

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
  const bool is_wide =
      diagram.nodes[v].part || v == diagram.overlay.first_move || !diagram.overlay.verdicts.empty();
  const double reach = placement.radius + (is_wide ? 6 : 3.5);
  scene.add(Label{.at = placement.spots[v] + away * reach + Spot{0, 4 * away.y},
                  .text = diagram.graph.name(v),
                  .size = 7.5,
                  .align = !sideways    ? Align::middle
                           : away.x > 0 ? Align::start
                                        : Align::end,
                  .ink = diagram.overlay.writes_inside() ? Ink::grey : Ink::black});
}

/// Each column's number continues the column upwards, and each row's the row to the left.
void number_lines(Scene& scene, const Diagram& diagram, const Placement& placement,
                  const std::vector<bool>& named_beside) {
  struct RowOrColumn {
    Vertex first;
    bool wanted = false;
  };
  const auto& points = diagram.graph.points();
  std::map<int, RowOrColumn> columns;
  std::map<int, RowOrColumn> rows;
  for (Vertex v = 0; v < points.size(); ++v)
    for (RowOrColumn* line : {&columns.try_emplace(points[v].i, RowOrColumn{v}).first->second,
                              &rows.try_emplace(points[v].j, RowOrColumn{v}).first->second}) {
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
    return grid.turn(placement.spots[v]).x - reach - (named_beside[v] ? 13 : 0);
  };
  double margin = HUGE_VAL;
  for (const auto& [j, row] : rows) margin = std::min(margin, left_end(row.first));
  for (const auto& [j, row] : rows)
    if (row.wanted)
      write(grid.turn({grid.equilateral ? left_end(row.first) : margin,
                       grid.turn(placement.spots[row.first]).y}),
            j);
}

/// Writes the names of vertices, and the numbers of a lattice's rows and columns.
void draw_names(Scene& scene, const Diagram& diagram, const Placement& placement, Labels labels) {
  if (labels == Labels::none) return;
  std::vector<bool> named_beside(diagram.nodes.size());
  for (Vertex v = 0; v < diagram.nodes.size(); ++v) {
    if (!diagram.shown(v) || diagram.is_faded(v)) continue;
    if (labels != Labels::all && diagram.is_named_by_place(v)) continue;
    const Look look = diagram.nodes[v].look;
    named_beside[v] = !placement.names_fit || diagram.overlay.writes_inside() ||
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

Scene scene_within(double room, const Diagram& diagram, const Placement& placement,
                   const DrawOptions& options, base::Budget& budget) {
  const base::Reservation memory(budget, diagram.nodes.size() * Diagram::bytes_for_each_vertex);
  Scene scene(budget);
  scene.title = diagram.name.empty() || diagram.name.size() > 80 ? "A Snort board"
                                                                 : "Snort on " + diagram.name;
  Painter painter(scene, diagram, placement);
  for (const int part : {0, 1}) painter.shade(part);
  painter.draw_edges();
  painter.draw_images();
  painter.draw_vertices();
  const Box bare = scene.frame();
  draw_names(scene, diagram, placement, options.labels);
  if (placement.grid && options.labels != Labels::none) painter.name_parts(*placement.grid, bare);
  if (options.key && (diagram.overlay.first_move || !diagram.overlay.answers.empty() ||
                      !diagram.overlay.verdicts.empty()))
    draw_key(scene, diagram, room);
  return scene;
}

}  // namespace

bool is_equilateral(const graph::Graph& graph, Layout layout) {
  if (layout == Layout::automatic) return graph.lattice() == graph::Lattice::triangular;
  if (graph.lattice() == graph::Lattice::none)
    throw InputError("the square and equilateral layouts are for lattice boards, such as tri:7,3");
  return layout == Layout::equilateral;
}

Placement::Placement(const graph::MarkedGraph& board, const DrawOptions& options,
                     base::Budget& budget, std::vector<Spot> drawn) {
  const graph::Graph& graph = board.graph;
  if (graph.size() > most_vertices || graph.edge_count() > most_edges)
    throw LimitReached(fmt::format("a figure holds up to {} vertices and {} edges",
                                   base::with_commas(most_vertices),
                                   base::with_commas(most_edges)));
  const bool equilateral = is_equilateral(graph, options.layout);
  const bool on_lattice = graph.lattice() != graph::Lattice::none;
  double needed = usual_radius;
  for (Vertex v = 0; v < graph.size() && options.labels != Labels::none; ++v)
    if (options.labels == Labels::all || !on_lattice ||
        graph.name(v) != graph::to_string(graph.points()[v]))
      needed = std::max(needed, Label{{}, graph.name(v), 7}.width() / 2 + 1.5);
  // One long name among a lattice's end vertices should not enlarge them all.
  const bool few_names = on_lattice && options.labels != Labels::all && needed < 9;
  names_fit = needed <= largest_radius;
  radius = names_fit && !few_names ? needed : usual_radius;

  if (!on_lattice) {
    const double edge_length = names_fit ? 22 + 2 * radius : 52;
    spots = drawn.empty() ? customary_layout(board, edge_length) : std::move(drawn);
    if (spots.empty()) spots = spring_layout(graph, edge_length, budget);
    return;
  }
  const double step = !has_short_edges(graph) || !names_fit ? 30 + 2 * radius : 16 + 2 * radius;
  grid = Grid{equilateral, equilateral ? step : step + 2};
  for (const graph::Point point : graph.points()) spots.push_back(grid->spot(point));
}

Scene board_scene(const Diagram& diagram, const Placement& placement, const DrawOptions& options,
                  base::Budget& budget) {
  return scene_within(HUGE_VAL, diagram, placement, options, budget);
}

Scene narrow_board_scene(const Diagram& diagram, const Placement& placement,
                         const DrawOptions& options, double room, base::Budget& budget) {
  Scene scene = scene_within(room, diagram, placement, options, budget);
  Box box;
  for (const Spot spot : placement.spots) box.hold(spot);
  if (scene.frame().width() <= room || box.width() <= box.height()) return scene;
  Placement upright = placement;
  for (Spot& spot : upright.spots) std::swap(spot.x, spot.y);
  if (upright.grid) upright.grid->upright = true;
  return scene_within(room, diagram, upright, options, budget);
}

}  // namespace snortlab::draw
