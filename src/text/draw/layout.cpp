#include "draw/layout.hpp"

#include <algorithm>
#include <numeric>

namespace snortlab::draw {
namespace {

using graph::Vertex;

double dot(Spot a, Spot b) { return a.x * b.x + a.y * b.y; }

}  // namespace

std::optional<Wrap> wrap_of(const graph::Graph& graph, graph::Edge edge) {
  if (graph.lattice() != graph::Lattice::triangular) return std::nullopt;
  // Along each axis a step goes 0 or 1 forward, or else all the way back.
  for (const auto& [from, to] : {edge, graph::Edge(edge.second, edge.first)}) {
    const graph::Point way = graph.points()[to] - graph.points()[from];
    if (std::max(way.i, way.j) <= 1 && std::min(way.i, way.j) < -1)
      return Wrap{from, to,
                  graph.points()[from] + graph::Point{way.i == 0 ? 0 : 1, way.j == 0 ? 0 : 1}};
  }
  return std::nullopt;
}

bool has_short_edges(const graph::Graph& graph) {
  if (graph.lattice() == graph::Lattice::triangular) return true;
  const auto& points = graph.points();
  for (Vertex v = 0; v < points.size(); ++v)
    for (const Vertex u : graph.neighbours(v))
      if (std::abs(points[u].i - points[v].i) > 1 || std::abs(points[u].j - points[v].j) > 1)
        return false;
  return !points.empty();
}

std::vector<Spot> customary_layout(const graph::MarkedGraph& board, double step) {
  const graph::Graph& graph = board.graph;
  std::vector<Spot> spots;
  if (board.name == "petersen") {
    for (Vertex v = 0; v < graph.size(); ++v) {
      const double angle = 2 * M_PI * v / 5;
      spots.push_back(Spot{std::sin(angle), -std::cos(angle)} * (v < 5 ? 1.7 : 0.85) * step);
    }
  } else if (board.name.starts_with("bipartite:") && board.name.find('+') == std::string::npos) {
    const auto second = static_cast<double>(graph.neighbours(0).size());
    const double first = graph.size() - second;
    const double height = step * std::max(1.4, std::max(first, second) / 3);
    for (Vertex v = 0; v < graph.size(); ++v)
      spots.push_back(v < first ? Spot{(v - first / 2) * step, 0}
                                : Spot{(v - first - second / 2) * step, height});
  }
  return spots;
}

EdgeRouter::EdgeRouter(const std::vector<Spot>& spots, double clearance, base::Budget& budget)
    : spots_(spots), clearance_(clearance), budget_(budget), across_(spots.size()) {
  for (const Spot spot : spots)
    centre_ = centre_ + spot * (1.0 / static_cast<double>(spots.size()));
  std::iota(across_.begin(), across_.end(), Vertex{0});
  std::ranges::sort(across_, {}, [&](Vertex v) { return spots[v].x; });
}

std::optional<Spot> EdgeRouter::control(graph::Edge edge) const {
  const Spot from = spots_[edge.first];
  const Spot to = spots_[edge.second];
  const Spot middle = (from + to) * 0.5;
  double least = intrusion({from, middle, to}, edge);
  if (least == 0) return std::nullopt;

  Spot outwards = Spot{to.y - from.y, from.x - to.x} * (1 / (to - from).length());
  if (dot(outwards, middle - centre_) < -1e-6) outwards = outwards * -1;
  std::optional<Spot> best;
  for (const double bend : {2.4, 3.2, -2.4, -3.2, 4.0, -4.0, 1.2, -1.2}) {
    const Spot control = middle + outwards * (bend * clearance_);
    const double cost = intrusion({from, control, to}, edge);
    if (cost < least - 1e-6) {
      least = cost;
      best = control;
    }
    if (cost == 0) break;
  }
  return best;
}

double EdgeRouter::intrusion(const Arc& arc, graph::Edge edge) const {
  Box box;
  for (const Spot spot : {arc.from, arc.control, arc.to}) box.hold(spot, clearance_);
  const Spot chord = arc.to - arc.from;
  double sum = 0;
  auto v = std::ranges::lower_bound(across_, box.low.x, {}, [&](Vertex u) { return spots_[u].x; });
  for (; v != across_.end() && spots_[*v].x <= box.high.x; ++v) {
    budget_.step();
    if (*v == edge.first || *v == edge.second) continue;
    // The control point is square to the chord's middle, so the arc moves evenly along the chord.
    const double t = dot(spots_[*v] - arc.from, chord) / dot(chord, chord);
    if (t > 0 && t < 1) sum += std::max(0.0, clearance_ - (arc.at(t) - spots_[*v]).length());
  }
  return sum;
}

}  // namespace snortlab::draw
