// Coordinates only propose where each vertex of a component lies. It is taken as a segment once no
// two share a point, and its conflicts are just those of the lattice's steps. A vertex with one
// neighbour, such as a leaf, may lie at any point next to that neighbour.

#include "columns/layout.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <numeric>

#include "graph/syntax.hpp"

#include "graph/lattice.hpp"

namespace snortlab::columns {
namespace {

using graph::Point;
using graph::Vertex;

/// The rows that each player may colour in one column, as bits.
struct Column {
  std::uint8_t mine = 0;
  std::uint8_t theirs = 0;

  [[nodiscard]] bool fits_a_run() const {
    const unsigned rows = mine;
    return mine == theirs && rows != 0 && std::has_single_bit((rows >> std::countr_zero(rows)) + 1);
  }
  bool operator==(const Column&) const = default;
};

/// For each vertex its point, if it has one. A sum has no points of its own if its boards lie on
/// different lattices, so then they are built again.
std::vector<std::optional<Point>> points_of(const graph::MarkedGraph& board, base::Budget& budget) {
  std::vector<std::optional<Point>> points(board.graph.points().begin(),
                                           board.graph.points().end());
  if (const auto names = graph::summands(board.name); points.empty() && names.size() > 1)
    for (const std::string_view name : names) {
      const graph::Graph part = graph::parse_board(name, budget).graph;
      const std::size_t end = points.size() + part.size();
      points.insert(points.end(), part.points().begin(), part.points().end());
      points.resize(end);
    }
  points.resize(board.graph.size());
  return points;
}

/// Cuts each run to its shortest, so that the columns fit into a pattern.
std::optional<Segment> segment_of(std::vector<Column> columns, Steps steps, bool is_ring) {
  if (const auto change = std::ranges::adjacent_find(columns, std::not_equal_to());
      is_ring && change != columns.end())
    std::ranges::rotate(columns, change + 1);
  Pattern pattern{{}, {}, steps};
  std::vector<int> seams;
  Insertions insertions{};
  int width = 0;
  int equal = 0;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    equal = i > 0 && columns[i] == columns[i - 1] && columns[i].fits_a_run() ? equal + 1 : 1;
    if (equal == shortest_run + 1) seams.push_back(width - 1);
    if (seams.size() > most_runs) return std::nullopt;
    if (equal > shortest_run) {
      ++insertions[seams.size() - 1];
      continue;
    }
    if (width == (is_ring ? widest_ring : most_columns)) return std::nullopt;
    for (int j = 0; j < most_rows; ++j) {
      pattern.mine.rows[j] |= std::uint64_t{(columns[i].mine >> j & 1) != 0} << width;
      pattern.theirs.rows[j] |= std::uint64_t{(columns[i].theirs >> j & 1) != 0} << width;
    }
    ++width;
  }
  if (is_ring) pattern.ring = width;
  const auto part = as_part(pattern, seams);
  return part ? std::optional(part->lengthened(insertions)) : std::nullopt;
}

class Surveyor {
 public:
  Surveyor(const graph::MarkedGraph& board, const std::vector<bool>& left,
           const std::vector<bool>& right, base::Budget& budget)
      : graph_(board.graph),
        left_(left),
        right_(right),
        budget_(budget),
        memory_(budget, graph_.size() * std::size_t{28}),
        given_(points_of(board, budget)),
        places_(graph_.size()),
        is_placed_(graph_.size()) {}

  std::optional<Layout> lay_out() {
    Layout layout;
    for (Vertex v = 0; v < graph_.size(); ++v) {
      if (is_placed_[v] || !(left_[v] || right_[v])) continue;
      if (!place_component(v)) return std::nullopt;
      if (component_.size() == 1 && left_[v] != right_[v]) {
        layout.spare += left_[v] ? 1 : -1;
        continue;
      }
      const std::vector<Point> unmoved = places_of_component();
      auto segment = read_component();
      if (!segment && ring_ == 0 && move_pendants(unmoved)) segment = read_component();
      if (!segment) return std::nullopt;
      layout.parts.push_back(*segment);
    }
    return layout;
  }

 private:
  [[nodiscard]] bool would_conflict(Vertex u, Vertex v) const {
    return (left_[u] && right_[v]) || (right_[u] && left_[v]);
  }
  void for_each_conflict(Vertex u, const auto& visit) const {
    budget_.step(graph_.neighbours(u).size());
    for (const Vertex v : graph_.neighbours(u))
      if (would_conflict(u, v)) visit(v);
  }

  /// Unrolls the component by following its conflicts. An edge that spans many columns is taken to
  /// close a ring, and vertices without points are taken to lie on a path or a cycle.
  bool place_component(Vertex start) {
    component_ = {start};
    is_placed_[start] = true;
    places_[start] = {};
    ring_ = 0;
    for (std::size_t next = 0; next < component_.size(); ++next) {
      const Vertex u = component_[next];
      int degree = 0;
      for_each_conflict(u, [&](Vertex v) {
        ++degree;
        Point step{(next == 0 ? degree > 1 : places_[u].i < 0) ? -1 : 1, 0};
        if (given_[u] && given_[v]) step = *given_[v] - *given_[u];
        if (std::abs(step.i) > 1) step.i = step.i > 0 ? -1 : 1;
        if (!is_placed_[v]) {
          is_placed_[v] = true;
          places_[v] = places_[u] + step;
          component_.push_back(v);
        } else if (std::abs(places_[v].i - places_[u].i) > 1) {
          ring_ = std::abs(places_[u].i + step.i - places_[v].i);
        }
      });
      if (degree > (given_[u] ? 8 : 2)) return false;
    }
    return ring_ == 0 || ring_ >= 3;
  }

  [[nodiscard]] std::vector<Point> places_of_component() const {
    std::vector<Point> all;
    all.reserve(component_.size());
    for (const Vertex v : component_) all.push_back(places_[v]);
    return all;
  }

  /// Puts the component back on these places, and then each vertex that has one neighbour on the
  /// first point beside it at which the lattice gives it no other conflict. False if there is none.
  bool move_pendants(std::span<const Point> unmoved) {
    const auto is_pendant = [&](Vertex v) { return graph_.neighbours(v).size() == 1; };
    if (component_.size() < 3 || std::ranges::none_of(component_, is_pendant)) return false;
    std::map<Point, Vertex> taken;
    for (std::size_t k = 0; k < component_.size(); ++k, budget_.step()) {
      places_[component_[k]] = unmoved[k];
      if (!is_pendant(component_[k])) taken[unmoved[k]] = component_[k];
    }
    Steps steps = Steps::grid;
    for (const auto& [place, u] : taken)
      for_each_conflict(u, [&](Vertex v) {
        if (!is_pendant(v))
          steps = std::max(steps, steps_for(places_[v] - places_[u]).value_or(steps));
      });
    std::vector<Point> around;
    for (const Point step : std::span(graph::short_steps).first(2 + static_cast<int>(steps)))
      around.insert(around.end(), {step, -step});
    for (const Vertex v : component_) {
      if (!is_pendant(v)) continue;
      const Vertex stem = graph_.neighbours(v).front();
      const auto step = std::ranges::find_if(around, [&](Point one) {
        const Point place = places_[stem] + one;
        return !taken.contains(place) && std::ranges::none_of(around, [&](Point next) {
          const auto other = taken.find(place + next);
          return other != taken.end() && other->second != stem && would_conflict(v, other->second);
        });
      });
      if (step == around.end()) return false;
      taken[places_[v] = places_[stem] + *step] = v;
    }
    return true;
  }

  /// Moves the places to start at (0,0), with the longer side across, and returns the size.
  Point straighten() {
    Point least;
    Point most;
    for (const Vertex v : component_) {
      least = {std::min(least.i, places_[v].i), std::min(least.j, places_[v].j)};
      most = {std::max(most.i, places_[v].i), std::max(most.j, places_[v].j)};
    }
    const Point size = most - least + Point{1, 1};
    const bool is_upright = size.j > std::max(tallest_run, size.i) && ring_ == 0;
    for (const Vertex v : component_) {
      Point& place = places_[v] = places_[v] - least;
      if (is_upright) place = {place.j, place.i};
      if (ring_ != 0) place.i %= ring_;
    }
    return is_upright ? Point{size.j, size.i} : Point{ring_ != 0 ? ring_ : size.i, size.j};
  }

  /// The least steps that hold this one.
  [[nodiscard]] std::optional<Steps> steps_for(Point step) const {
    if (ring_ != 0 && std::abs(step.i) == ring_ - 1) step.i = step.i > 0 ? -1 : 1;
    if (std::abs(step.i) > 1 || std::abs(step.j) > 1) return std::nullopt;
    return step.i * step.j == 0 ? Steps::grid : step.i == step.j ? Steps::tri : Steps::king;
  }

  /// The pairs of points that conflict, if each has just these steps.
  [[nodiscard]] std::int64_t conflicts(const std::vector<Column>& columns, Steps steps) const {
    const auto count = [](Column low, Column high, int up) {
      return std::popcount(
          static_cast<unsigned>((low.mine << up & high.theirs) | (low.theirs << up & high.mine)));
    };
    std::int64_t total = 0;
    for (std::size_t i = 0; i < columns.size(); ++i) {
      const Column here = columns[i];
      const Column next = i + 1 < columns.size() ? columns[i + 1]
                          : ring_ != 0           ? columns[0]
                                                 : Column{};
      total += count(here, here, 1) + count(here, next, 0);
      if (steps >= Steps::tri) total += count(here, next, 1);
      if (steps == Steps::king) total += count(next, here, 1);
    }
    return total;
  }

  std::optional<Segment> read_component() {
    const Point size = straighten();
    if (size.j > most_rows) return std::nullopt;
    std::vector<Column> columns(size.i);
    Steps steps = Steps::grid;
    std::int64_t ends_of_conflicts = 0;
    bool fits = true;
    for (const Vertex u : component_) {
      Column& column = columns[places_[u].i];
      const auto row = static_cast<std::uint8_t>(1 << places_[u].j);
      fits = fits && ((column.mine | column.theirs) & row) == 0;
      if (left_[u]) column.mine |= row;
      if (right_[u]) column.theirs |= row;
      for_each_conflict(u, [&](Vertex v) {
        const auto needed = steps_for(places_[v] - places_[u]);
        fits = fits && needed;
        steps = std::max(steps, needed.value_or(steps));
        ++ends_of_conflicts;
      });
    }
    if (!fits || 2 * conflicts(columns, steps) != ends_of_conflicts) return std::nullopt;
    return segment_of(std::move(columns), steps, ring_ != 0);
  }

  const graph::Graph& graph_;
  const std::vector<bool>& left_;
  const std::vector<bool>& right_;
  base::Budget& budget_;
  base::Reservation memory_;
  std::vector<std::optional<Point>> given_;
  std::vector<Point> places_;
  std::vector<bool> is_placed_;
  std::vector<Vertex> component_;
  /// The columns round the component, if it is a ring.
  int ring_ = 0;
};

}  // namespace

Layout Layout::with_colours_swapped() const {
  Layout swapped{-spare};
  for (const Segment& segment : parts) {
    std::vector<int> seams;
    Insertions insertions{};
    for (const Run run : runs_of(segment.pattern)) {
      insertions[seams.size()] = segment.lengths[seams.size()] - shortest_run;
      seams.push_back(run.first);
    }
    swapped.parts.push_back(
        as_part(segment.pattern.with_colours_swapped(), seams).value().lengthened(insertions));
  }
  return swapped;
}

std::optional<Layout> lay_out(const graph::MarkedGraph& board, const std::vector<bool>& left,
                              const std::vector<bool>& right, base::Budget& budget) {
  return Surveyor(board, left, right, budget).lay_out();
}

}  // namespace snortlab::columns
