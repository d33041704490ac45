#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "draw/layout.hpp"
#include "draw/stress.hpp"
#include "snortlab/errors.hpp"

namespace snortlab::draw {
namespace {

using graph::Vertex;

constexpr std::size_t most_vertices_for_springs = 3000;
constexpr std::size_t most_edges_for_springs = 20000;
/// Up to here several layouts are made, and the clearest is kept.
constexpr std::size_t most_edges_for_choice = 120;
constexpr int choices = 7;

/// Turns the picture so that it is as wide as can be, with its first vertex on the left. A round
/// one gets its first vertex at the top.
void turn_upright(std::vector<Spot>& spots) {
  Spot centre;
  for (const Spot spot : spots) centre = centre + spot * (1 / static_cast<double>(spots.size()));
  Spot moment;
  double spread = 0;
  for (Spot& spot : spots) {
    spot = spot - centre;
    moment = moment + Spot{spot.x * spot.x - spot.y * spot.y, 2 * spot.x * spot.y};
    spread += spot.length() * spot.length();
  }
  double angle = std::atan2(moment.y, moment.x) / 2;
  if (spots[0].x * std::cos(angle) + spots[0].y * std::sin(angle) > 0) angle += M_PI;
  if (moment.length() < 0.05 * spread) {
    const double typical = std::sqrt(spread / static_cast<double>(spots.size()));
    const Spot top = *std::ranges::find_if(spots, [&](Spot s) { return s.length() > typical / 2; });
    angle = std::atan2(top.y, top.x) + M_PI / 2;
  }
  const Spot turn{std::cos(angle), -std::sin(angle)};
  for (Spot& spot : spots)
    spot = {spot.x * turn.x - spot.y * turn.y, spot.x * turn.y + spot.y * turn.x};
}

/// Scales the median edge to `step`, or to more where vertices would be crowded, and pushes apart
/// those that are still too close.
void spread_out(std::vector<Spot>& spots, const std::vector<graph::Edge>& edges, double step,
                base::Budget& budget) {
  const double room = 0.75 * step;
  std::vector<double> nearest(spots.size(), HUGE_VAL);
  for (std::size_t u = 0; u < spots.size(); ++u) {
    budget.step(spots.size());
    for (std::size_t v = 0; v < spots.size(); ++v)
      if (u != v) nearest[u] = std::min(nearest[u], (spots[u] - spots[v]).length());
  }
  std::vector<double> lengths(edges.size());
  std::ranges::transform(edges, lengths.begin(), [&](graph::Edge edge) {
    return (spots[edge.first] - spots[edge.second]).length();
  });
  std::ranges::sort(nearest);
  std::ranges::sort(lengths);
  const double typical = std::max(1e-3, lengths[lengths.size() / 2]);
  const double crowding = room / std::max(1e-3, nearest[nearest.size() / 8]);
  const double scale = std::clamp(crowding, step / typical, 12 * step / typical);
  for (Spot& spot : spots) spot = spot * scale;

  bool moved = true;
  for (int round = 0; moved && round < 30; ++round) {
    moved = false;
    for (std::size_t u = 0; u < spots.size(); ++u) {
      budget.step(u);
      for (std::size_t v = 0; v < u; ++v) {
        Spot gap = spots[u] - spots[v];
        if (gap.length() >= 0.95 * room) continue;
        if (gap.length() < 1e-3) gap = {std::cos(1.0 * static_cast<double>(u)), 0.5};
        const Spot push = gap * ((room / gap.length() - 1) / 2);
        spots[u] = spots[u] + push;
        spots[v] = spots[v] - push;
        moved = true;
      }
    }
  }
}

/// Crossings, and edges that graze a vertex, which are worse.
int clutter(const std::vector<Spot>& spots, const std::vector<graph::Edge>& edges, double step,
            base::Budget& budget) {
  const auto separates = [&](graph::Edge line, graph::Edge other) {
    const Spot along = spots[line.second] - spots[line.first];
    const auto side = [&](Vertex v) {
      const Spot to = spots[v] - spots[line.first];
      return along.x * to.y - along.y * to.x;
    };
    return side(other.first) * side(other.second) < -1e-6;
  };
  const EdgeRouter router(spots, 0.3 * step, budget);
  int count = 0;
  for (std::size_t k = 0; k < edges.size(); ++k) {
    if (router.control(edges[k])) count += 4;
    for (std::size_t l = 0; l < k; ++l)
      if (separates(edges[k], edges[l]) && separates(edges[l], edges[k])) ++count;
  }
  return count;
}

/// A straight line if the connected graph is a path, as springs leave one slightly bent. Otherwise
/// empty.
std::vector<Spot> lay_out_path(const graph::Graph& graph, double step) {
  std::optional<Vertex> end;
  for (Vertex v = 0; v < graph.size(); ++v) {
    if (graph.neighbours(v).size() > 2) return {};
    if (!end && graph.neighbours(v).size() < 2) end = v;
  }
  if (!end) return {};
  std::vector<Spot> spots(graph.size());
  for (Vertex k = 1, previous = *end, v = *end; k < graph.size(); ++k) {
    const auto around = graph.neighbours(v);
    previous = std::exchange(v, around.front() == previous ? around.back() : around.front());
    spots[v].x = k * step;
  }
  return spots;
}

std::vector<Spot> lay_out_connected(const graph::Graph& graph, double step, base::Budget& budget) {
  if (std::vector<Spot> line = lay_out_path(graph, step); !line.empty()) return line;
  const std::vector<graph::Edge> edges = graph.edges();
  const bool choose =
      edges.size() <= most_edges_for_choice && graph.size() <= most_edges_for_choice;

  std::vector<Spot> best;
  int least = 0;
  for (int attempt = 0; attempt < choices; ++attempt) {
    std::vector<Spot> spots = least_stress(graph, attempt, budget);
    spread_out(spots, edges, step, budget);
    const int cost = choose ? clutter(spots, edges, step, budget) : 0;
    if (best.empty() || cost < least) {
      best = std::move(spots);
      least = cost;
    }
    if (least == 0) break;
  }
  turn_upright(best);
  return best;
}

/// A component as a graph of its own. Its `vertices` are sorted.
graph::Graph graph_on(const graph::Graph& graph, const std::vector<Vertex>& vertices) {
  std::vector<graph::Edge> edges;
  for (Vertex k = 0; k < vertices.size(); ++k)
    for (const Vertex u : graph.neighbours(vertices[k]))
      edges.emplace_back(std::ranges::lower_bound(vertices, u) - vertices.begin(), k);
  return graph::Graph::numbered(vertices.size(), edges);
}

}  // namespace

std::vector<Spot> spring_layout(const graph::Graph& graph, double step, base::Budget& budget) {
  if (graph.size() > most_vertices_for_springs || graph.edge_count() > most_edges_for_springs)
    throw LimitReached(fmt::format(
        "a graph that is not on a lattice can be drawn with up to {} vertices and {} edges",
        base::with_commas(most_vertices_for_springs), base::with_commas(most_edges_for_springs)));
  // Components stand side by side, like words on a page.
  const double page_width = step * std::max(11.0, 2 * std::sqrt(graph.size()));
  const double gap = 1.5 * step;
  std::vector<Spot> spots(graph.size());
  std::vector<int> distances(graph.size(), graph::unreached);
  std::vector<Vertex> line;
  Spot pen;
  double height = 0;
  const auto end_line = [&] {
    for (const Vertex v : line) spots[v].y += pen.y + height / 2;
    line.clear();
    pen = {0, pen.y + std::exchange(height, 0) + gap};
  };
  for (Vertex seed = 0; seed < graph.size(); ++seed) {
    if (distances[seed] != graph::unreached) continue;
    std::vector<Vertex> vertices = explore(graph, seed, distances);
    std::ranges::sort(vertices);
    const std::vector<Spot> own = lay_out_connected(graph_on(graph, vertices), step, budget);
    Box box;
    for (const Spot spot : own) box.hold(spot);
    if (pen.x > 0 && pen.x + box.width() > page_width) end_line();
    for (std::size_t k = 0; k < vertices.size(); ++k) {
      spots[vertices[k]] = own[k] + Spot{pen.x - box.low.x, -(box.low.y + box.high.y) / 2};
      line.push_back(vertices[k]);
    }
    pen.x += box.width() + gap;
    height = std::max(height, box.height());
  }
  end_line();
  return spots;
}

}  // namespace snortlab::draw
