#include "explain/chart.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <utility>

#include "draw/writers.hpp"
#include "follow/formula.hpp"
#include "graph/mark_kinds.hpp"
#include "graph/syntax.hpp"
#include "pairing/isometry.hpp"

namespace snortlab::explain {
namespace {

using graph::Point;

constexpr std::size_t most_pieces = 64;
constexpr std::size_t longest_name = 16;
constexpr std::size_t most_steps = 400;
constexpr std::size_t most_points = 1000;
constexpr std::size_t most_loose_vertices = 100;
constexpr std::size_t most_edges = 3000;
constexpr double close_step = 20;
constexpr double close_radius = 6.8;

bool is_path(const graph::Graph& graph) {
  return graph.edge_count() + 1 == graph.size() &&
         std::ranges::all_of(graph.edges(),
                             [](graph::Edge edge) { return edge.first + 1 == edge.second; });
}

/// The differences that join two points, if there is such a list.
std::optional<std::vector<Point>> steps_of(const graph::Graph& graph, base::Budget& budget) {
  const auto& points = graph.points();
  std::set<Point> steps;
  for (Vertex v = 0; v < graph.size() && steps.size() <= most_steps; ++v)
    for (const Vertex u : graph.neighbours(v)) {
      budget.step();
      if (points[v] < points[u]) steps.insert(points[u] - points[v]);
    }
  if (steps.size() > most_steps) return std::nullopt;
  const pairing::Layout layout(graph);
  std::size_t pairs = 0;
  for (const Point point : points) {
    budget.step(steps.size());
    pairs += std::ranges::count_if(steps,
                                   [&](Point step) { return layout.at(point + step).has_value(); });
  }
  if (pairs != graph.edge_count()) return std::nullopt;
  return std::vector(steps.begin(), steps.end());
}

struct Run {
  int first = 0;
  int last = 0;
  bool operator==(const Run&) const = default;

  [[nodiscard]] std::string text(char letter) const {
    return first == last ? fmt::format("${} = {}$", letter, first)
                         : fmt::format("${} ≤ {} ≤ {}$", first, letter, last);
  }
};

/// The points as few rectangles: each row's runs, with equal rows together.
std::string rectangles(std::vector<Point> points, base::Budget& budget) {
  std::ranges::sort(points, [&](Point a, Point b) {
    budget.step();
    return std::pair(a.j, a.i) < std::pair(b.j, b.i);
  });
  std::vector<std::pair<Run, Run>> found;
  for (auto next = points.begin(); next != points.end();) {
    const int row = next->j;
    Run columns{next->i, next->i};
    for (++next; next != points.end() && *next == Point{columns.last + 1, row}; ++next)
      ++columns.last;
    if (!found.empty() && found.back().first == columns && found.back().second.last + 1 == row) {
      found.back().second.last = row;
    } else {
      found.push_back({columns, {row, row}});
    }
  }
  std::vector<std::string> items;
  items.reserve(found.size());
  for (const auto& [columns, rows] : found)
    items.push_back(fmt::format("with {} and {}", columns.text('i'), rows.text('j')));
  return "the points $(i,j)$ " + listed(items);
}

/// The overlay on the vertices that `place` finds.
template <class Find>
draw::Overlay restricted(const draw::Overlay& whole, Find place) {
  const auto vertices = [&](const std::vector<Vertex>& list) {
    std::vector<Vertex> kept;
    for (const Vertex v : list)
      if (const auto at = place(v)) kept.push_back(*at);
    return kept;
  };
  draw::Overlay part{.player = whole.player,
                     .first_move = whole.first_move ? place(*whole.first_move) : std::nullopt,
                     .ignored = vertices(whole.ignored),
                     .parts = {vertices(whole.parts[0]), vertices(whole.parts[1])},
                     .has_window = whole.has_window,
                     .frontier = vertices(whole.frontier),
                     .fades_dead = whole.fades_dead};
  for (const auto& [u, v] : whole.ignored_edges)
    if (const auto ends = vertices({u, v}); ends.size() == 2)
      part.ignored_edges.emplace_back(ends[0], ends[1]);
  for (const auto& [v, text] : whole.labels)
    if (const auto at = place(v)) part.labels.emplace_back(*at, text);
  return part;
}

}  // namespace

std::optional<graph::Isometry> isometry_for(const graph::Graph& graph,
                                            std::span<const graph::Edge> pairs) {
  if (pairs.empty()) return std::nullopt;
  const pairing::Layout layout(graph);
  for (const graph::Isometry& turn : graph::linear_parts(graph.lattice())) {
    const graph::Isometry map =
        turn.taking(layout.point(pairs[0].first), layout.point(pairs[0].second));
    if (std::ranges::all_of(pairs, [&](graph::Edge pair) {
          return map(layout.point(pair.first)) == layout.point(pair.second);
        }))
      return map;
  }
  return std::nullopt;
}

std::string sum_of(std::string_view board, std::size_t parts) {
  return fmt::format(
      "{} has {} parts, with no edge between them. We write 2:$v$ for the vertex $v$ of "
      "part~2. ",
      board, parts);
}

std::string leaf_definition(std::size_t number, std::string_view stem) {
  return fmt::format("A further vertex, `leaf{}`, is joined to {}. ", number, stem);
}

std::string joined_by(std::span<const Point> steps) {
  if (steps.empty()) return "None are joined";
  std::vector<std::string> items;
  for (const Point step : steps) items.push_back(fmt::format("$±{}$", graph::to_string(step)));
  return fmt::format("Two are joined if they differ by {}{}", steps.size() > 1 ? "one of " : "",
                     listed(items));
}

std::string Chart::Piece::own_name(Vertex v) const {
  if (is_point(v)) return graph::to_string(board.graph.points()[v]);
  return is_renamed ? fmt::format("v{}", v + 1) : board.graph.name(v);
}

Chart::Chart(const graph::MarkedGraph& board, base::Budget& budget)
    : board_(board), budget_(budget) {
  const std::vector<std::string_view> summands = graph::summands(board.name);
  if (summands.size() < 2 || summands.size() > most_pieces) {
    pieces_.push_back({graph::MarkedGraph(board.graph, board.name)});
  } else {
    for (Vertex first = 0; const std::string_view summand : summands) {
      pieces_.push_back(
          {graph::parse_board(summand, budget), first, fmt::format("{}:", pieces_.size() + 1)});
      first += pieces_.back().board.graph.size();
    }
  }
  for (Piece& piece : pieces_) {
    const graph::Graph& graph = piece.board.graph;
    while (piece.on_lattice() && piece.leaves + 1 < graph.size() &&
           graph.name(static_cast<Vertex>(graph.size() - 1 - piece.leaves)).starts_with("leaf"))
      ++piece.leaves;
    piece.is_numbered = !piece.on_lattice();
    for (Vertex v = 0; v < piece.board.graph.size() && !piece.on_lattice(); ++v) {
      budget.step();
      const std::string& name = piece.board.graph.name(v);
      piece.is_numbered = piece.is_numbered && name == std::to_string(v + 1);
      piece.is_renamed = piece.is_renamed || name.size() > longest_name ||
                         base::trim(name) != name || name.empty();
    }
  }
}

bool Chart::has_coordinates() const {
  return pieces_.size() == 1 && pieces_[0].leaves == 0 &&
         (pieces_[0].on_lattice() || pieces_[0].is_numbered);
}

const Chart::Piece& Chart::piece_of(Vertex v) const {
  return *std::prev(std::ranges::upper_bound(pieces_, v, {}, &Piece::first));
}

std::string Chart::name(Vertex v) const {
  budget_.step(16);
  const Piece& piece = piece_of(v);
  const std::string own = piece.own_name(v - piece.first);
  if (piece.is_point(v - piece.first) || piece.is_numbered)
    return fmt::format("{}${}$", piece.prefix, own);
  return fmt::format("`{}`", literal(piece.prefix + own));
}

std::string Chart::names(std::span<const Vertex> vertices) const {
  std::vector<std::string> items;
  for (const Vertex v : vertices) items.push_back(name(v));
  return listed(items);
}

std::string Chart::runs(std::span<const Vertex> vertices) const {
  std::vector<std::string> texts;
  for (const Piece& piece : pieces_) {
    std::vector<Vertex> own;
    std::vector<Point> points;
    for (const Vertex v : vertices) {
      if (&piece_of(v) != &piece) continue;
      own.push_back(v);
      if (piece.on_lattice()) points.push_back(piece.board.graph.points()[v - piece.first]);
    }
    if (own.empty()) continue;
    const auto [least, most] = std::ranges::minmax(own);
    if (piece.on_lattice()) {
      texts.push_back(rectangles(std::move(points), budget_) +
                      (piece.prefix.empty() ? "" : " in part " + piece.number()));
    } else if (piece.is_numbered && own.size() > 2 && most - least + 1 == own.size()) {
      texts.push_back(fmt::format("the vertices {} to {}", name(least), name(most)));
    } else {
      texts.push_back((own.size() == 1 ? "the vertex " : "the vertices ") + names(own));
    }
  }
  return texts.empty() ? "nothing" : listed(texts);
}

std::string Chart::formula(const graph::Isometry& map) const {
  if (!pieces_[0].on_lattice()) return prove::formula({{map.shift.i + map.b, ""}, {map.a, "i"}});
  // A shift reads best as i+2, and a turn as 8-i.
  const auto coordinate = [](int shift, int of_i, int of_j) {
    return of_i < 0 || (of_i == 0 && of_j < 0)
               ? prove::formula({{shift, ""}, {of_i, "i"}, {of_j, "j"}})
               : prove::formula({{of_i, "i"}, {of_j, "j"}, {shift, ""}});
  };
  return fmt::format("({},{})", coordinate(map.shift.i, map.a, map.b),
                     coordinate(map.shift.j, map.c, map.d));
}

std::string_view Chart::any_vertex() const { return pieces_[0].on_lattice() ? "(i,j)" : "i"; }

std::string Chart::describe_with_leaves(const Piece& piece) const {
  const graph::Graph& graph = piece.board.graph;
  const auto first_leaf = static_cast<Vertex>(graph.size() - piece.leaves);
  std::vector<std::string> own_names;
  own_names.reserve(first_leaf);
  for (Vertex v = 0; v < first_leaf; ++v) own_names.push_back(graph.name(v));
  std::vector<graph::Edge> edges = graph.edges();
  std::erase_if(edges,
                [&](graph::Edge edge) { return std::max(edge.first, edge.second) >= first_leaf; });
  Piece bare{graph::MarkedGraph(graph::Graph(std::move(own_names), edges, budget_)), piece.first,
             piece.prefix};
  bare.board.graph.place(graph.lattice(),
                         {graph.points().begin(), graph.points().begin() + first_leaf});
  std::string text = describe(bare) + " ";
  for (Vertex v = first_leaf; v < graph.size(); ++v)
    text += leaf_definition(v - first_leaf + 1,
                            name(piece.first + std::ranges::min(graph.neighbours(v))));
  return text;
}

std::string Chart::describe(const Piece& piece) const {
  if (piece.leaves > 0) return describe_with_leaves(piece);
  const graph::Graph& graph = piece.board.graph;
  std::vector<Vertex> all(graph.size());
  std::iota(all.begin(), all.end(), piece.first);
  std::string text = piece.on_lattice() ? rectangles(graph.points(), budget_) : runs(all);
  if (const auto steps = piece.on_lattice() ? steps_of(graph, budget_) : std::nullopt)
    return fmt::format("{}. {}.", text, joined_by(*steps));
  if (piece.is_numbered && graph.size() > 2 && is_path(graph))
    return text + ", each joined to the next.";
  std::vector<std::string> items;
  if (piece.is_renamed) {
    for (const Vertex v : all)
      items.push_back(fmt::format("{} for “{}”", name(v), literal(graph.name(v - piece.first))));
    text = fmt::format("{}. We write {}", base::counted(graph.size(), "vertex", "vertices"),
                       listed(std::exchange(items, {})));
  }
  for (const auto& [u, v] : graph.edges())
    items.push_back(name(piece.first + u) + "–" + name(piece.first + v));
  return text + (items.empty() ? ". It has no edge." : ". Its edges are " + listed(items) + ".");
}

std::string Chart::description(std::string_view board) const {
  std::string text = pieces_.size() > 1 ? sum_of(board, pieces_.size()) : "";
  for (const Piece& piece : pieces_)
    text += fmt::format("{} consists of {} ",
                        piece.prefix.empty() ? std::string(board) : "Part~" + piece.number(),
                        describe(piece));
  for (const graph::MarkKind& kind : graph::mark_kinds) {
    std::vector<Vertex> marked;
    for (Vertex v = 0; v < board_.graph.size(); ++v)
      if (board_.has(v, kind.mark)) marked.push_back(v);
    if (!marked.empty())
      text += fmt::format("At the start {} {} {}. ", names(marked),
                          marked.size() == 1 ? "is" : "are", kind.words);
  }
  return text;
}

draw::Placement Chart::place(Piece& piece, const graph::MarkedGraph& shown) {
  if (piece.placement) return *piece.placement;
  draw::Placement placement(shown, {}, budget_);
  const graph::Graph& graph = shown.graph;
  if (placement.grid && draw::has_short_edges(graph)) {
    placement.radius = close_radius;
    placement.grid->step = close_step;
    std::ranges::transform(graph.points(), placement.spots.begin(),
                           [&](Point point) { return placement.grid->spot(point); });
  } else if (piece.is_numbered && is_path(graph)) {
    placement.radius = close_radius;
    for (Vertex v = 0; v < graph.size(); ++v) placement.spots[v] = {close_step * v, 0};
  }
  if (!piece.on_lattice()) piece.placement = placement;
  return placement;
}

bool Chart::add_picture(std::vector<draw::Scene>& pictures, Piece& piece,
                        const std::vector<Vertex>& shown, std::vector<std::uint8_t> marks,
                        const draw::Overlay& overlay, Labels labels) {
  if (shown.empty()) return true;
  if (shown.size() > (piece.on_lattice() ? most_points : most_loose_vertices)) return false;
  const auto place_of = [&](Vertex v) -> std::optional<Vertex> {
    const auto found = std::ranges::lower_bound(shown, v);
    if (found == shown.end() || *found != v) return std::nullopt;
    return static_cast<Vertex>(found - shown.begin());
  };
  std::vector<std::string> names;
  std::vector<Point> points;
  std::vector<graph::Edge> edges;
  for (const Vertex v : shown) {
    names.push_back(piece.own_name(v - piece.first));
    if (piece.on_lattice()) points.push_back(piece.board.graph.points()[v - piece.first]);
    for (const Vertex u : board_.graph.neighbours(v))
      if (const auto other = u < v ? place_of(u) : std::nullopt)
        edges.emplace_back(*other, names.size() - 1);
  }
  if (edges.size() > most_edges) return false;
  graph::MarkedGraph part(graph::Graph(std::move(names), edges, budget_), piece.board.name);
  part.graph.place(piece.board.graph.lattice(), std::move(points));
  part.marks = std::move(marks);

  draw::Scene scene =
      draw::board_scene(draw::Diagram(part, restricted(overlay, place_of)), place(piece, part),
                        {.labels = labels, .key = false}, budget_);
  const draw::Box frame = scene.frame();
  if (!piece.prefix.empty())
    scene.add(draw::Label{.at = {(frame.low.x + frame.high.x) / 2, frame.high.y + 4},
                          .text = "part " + piece.number(),
                          .size = 8});
  double width = frame.width();
  for (const draw::Scene& earlier : pictures) width += earlier.frame().width();
  if (std::max(width, frame.height()) > Page::longest_side || draw::strains_tex(scene))
    return false;
  pictures.push_back(std::move(scene));
  return true;
}

std::vector<draw::Scene> Chart::board_pictures(const draw::Overlay& overlay, Labels labels) {
  std::vector<draw::Scene> pictures;
  for (Piece& piece : pieces_) {
    std::vector<Vertex> shown(piece.board.graph.size());
    std::iota(shown.begin(), shown.end(), piece.first);
    const auto marks = std::span(board_.marks).subspan(piece.first, shown.size());
    if (!add_picture(pictures, piece, shown, {marks.begin(), marks.end()}, overlay, labels))
      return {};
  }
  return pictures;
}

std::vector<draw::Scene> Chart::position_pictures(std::span<const Vertex> mine,
                                                  std::span<const Vertex> theirs,
                                                  const draw::Overlay& overlay) {
  std::vector<draw::Scene> pictures;
  for (Piece& piece : pieces_) {
    const graph::Graph& graph = piece.board.graph;
    const auto spot = [&](Vertex v) {
      return piece.on_lattice() ? draw::Grid{}.spot(graph.points()[v - piece.first]) : draw::Spot{};
    };
    draw::Box box;
    for (const std::span<const Vertex> list : {mine, theirs, std::span(overlay.frontier)})
      for (const Vertex v : list)
        if (&piece_of(v) == &piece) box.hold(spot(v));

    std::vector<Vertex> shown;
    std::vector<std::uint8_t> marks;
    budget_.step(graph.size());
    for (Vertex v = piece.first; v < piece.first + graph.size(); ++v) {
      const draw::Spot at = spot(v);
      if (at.x < box.low.x || at.x > box.high.x || at.y < box.low.y || at.y > box.high.y) continue;
      shown.push_back(v);
      marks.push_back((std::ranges::binary_search(mine, v) ? 0 : graph::right_tint) |
                      (std::ranges::binary_search(theirs, v) ? 0 : graph::left_tint));
    }
    if (!add_picture(pictures, piece, shown, std::move(marks), overlay)) return {};
  }
  return pictures;
}

}  // namespace snortlab::explain
