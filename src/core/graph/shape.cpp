#include "graph/shape.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "graph/kinds.hpp"

namespace snortlab::graph {
namespace {

constexpr int furthest = 100'000;

/// The corner with the least coordinates, and the numbers of rows and of columns beyond it.
struct Bounds {
  Point corner;
  std::pair<int, int> extent;
};

Bounds bounds_of(std::span<const Point> points, const Isometry& map = {}) {
  Point low = map(points[0]);
  Point high = low;
  for (const Point point : points) {
    const Point image = map(point);
    low = {std::min(low.i, image.i), std::min(low.j, image.j)};
    high = {std::max(high.i, image.i), std::max(high.j, image.j)};
  }
  return {low, {high.j - low.j, high.i - low.i}};
}

/// Sorted, and with its first row and column at 1.
void take_image(std::span<const Point> points, const Isometry& map, Point corner,
                std::vector<Point>& image) {
  image.clear();
  for (const Point point : points) image.push_back(map(point) - corner + Point{1, 1});
  std::ranges::sort(image);
}

/// Whether `normalise` would only translate the points. If so it does that.
bool is_normal(Lattice lattice, std::vector<Point>& points, std::vector<Point>& image) {
  const Bounds own = bounds_of(points);
  const std::span<const Isometry> maps = linear_parts(lattice);
  if (std::ranges::any_of(
          maps, [&](const Isometry& map) { return bounds_of(points, map).extent < own.extent; }))
    return false;
  take_image(points, {}, own.corner, image);
  points.swap(image);
  return std::ranges::none_of(maps, [&](const Isometry& map) {
    const Bounds bounds = bounds_of(points, map);
    if (bounds.extent != own.extent) return false;
    take_image(points, map, bounds.corner, image);
    return image < points;
  });
}

/// Whether no image of the points has a smaller hash, which is so for one image of each shape.
bool has_least_hash(Lattice lattice, std::span<const Point> points) {
  const auto key_of = [&](const Isometry& map) {
    std::pair<std::uint64_t, std::vector<Point>> key;
    take_image(points, map, bounds_of(points, map).corner, key.second);
    for (const auto [i, j] : key.second)
      key.first = (key.first ^ key.first >> 29 ^ (64 * i + j)) * 0x9E3779B97F4A7C15ULL;
    return key;
  };
  const auto own = key_of({});
  return std::ranges::none_of(linear_parts(lattice),
                              [&](const Isometry& map) { return key_of(map) < own; });
}

/// Takes from `points` those that lie just beyond the ends of a strip's rows.
MarkedGraph with_ends(const MarkedGraph& board, std::set<Point>& points, base::Budget& budget) {
  if ((!board.name.starts_with("tri:") && !board.name.starts_with("grid:")) ||
      board.name.ends_with(')'))
    return board;
  BoardName name = BoardName::parse(board.name);
  const auto columns = static_cast<int>(name.sizes[0].constant);
  std::erase_if(points, [&](Point point) {
    const int primes = point.i > columns ? point.i - columns - 1 : -point.i;
    if (primes < 0 || primes > most_primes_of_a_point || point.j < 1 ||
        point.j > name.sizes[1].constant)
      return false;
    name.ends.push_back({point.i > columns, point.j, primes});
    return true;
  });
  std::ranges::sort(name.ends);
  MarkedGraph strip(build(name, budget), name.text());
  // The old vertices keep their order among the new.
  for (Vertex v = 0, old = 0; old < board.graph.size(); ++v)
    if (strip.graph.points()[v] == board.graph.points()[old]) strip.marks[v] = board.marks[old++];
  return strip;
}

/// The points after those of `base`, and all with the lattice's edges.
Graph extended(const Graph& base, Lattice lattice, const std::set<Point>& added,
               base::Budget& budget) {
  const auto size = static_cast<std::int64_t>(base.size() + added.size());
  require_room(budget, size, 3 * size);
  std::vector<std::string> names = base.names();
  std::vector<Point> points = base.points();
  for (const Point point : added) {
    budget.step();
    names.push_back(to_string(point));
    points.push_back(point);
  }
  Graph graph(std::move(names), nearest_neighbours(lattice).edges(points, budget), budget);
  graph.place(lattice, std::move(points));
  for (const auto& [alias, v] : base.aliases()) graph.add_alias(alias, v);
  return graph;
}

std::optional<Point> point_in(std::string_view text) {
  if (text.starts_with('(') && text.ends_with(')')) text = text.substr(1, text.size() - 2);
  std::vector<int> coordinates;
  for (std::string_view part : base::split(text, ',')) {
    part = base::trim(part);
    const int sign = part.starts_with('-') ? -1 : 1;
    const auto number = base::whole_number(part.substr(sign < 0 ? 1 : 0));
    if (!number || *number >= furthest) return std::nullopt;
    coordinates.push_back(sign * static_cast<int>(*number));
  }
  if (coordinates.size() != 2) return std::nullopt;
  return Point{coordinates[0], coordinates[1]};
}

}  // namespace

Lattice lattice_of_shape(std::string_view kind) {
  if (kind == "trishape") return Lattice::triangular;
  return kind == "gridshape" ? Lattice::square : Lattice::none;
}

MarkedGraph parse_shape(Lattice lattice, std::string_view rows, base::Budget& budget) {
  const std::string_view kind = nearest_neighbours(lattice).name;
  // A hole takes as much room in the name as a point.
  require_room(budget, std::ssize(rows), 0);
  std::set<Point> points;
  Point at{1, 1};
  for (std::size_t k = 0; k < rows.size(); ++k, budget.step()) {
    if (rows[k] == 'o' || rows[k] == 'O') {
      points.insert(at);
    } else if (rows[k] != '-' && rows[k] != '/') {
      throw InputError(
          fmt::format("{0}shape: {1} cannot be read; write o for a point, - for a hole and / "
                      "between rows, as in {0}shape:oo/-oo",
                      kind, base::quote(rows.substr(k))));
    }
    at = rows[k] == '/' ? Point{1, at.j + 1} : at + Point{1, 0};
  }
  if (points.empty())
    throw InputError(fmt::format("a {0}shape needs a point, as in {0}shape:oo/-oo", kind));
  const Graph graph = extended({}, lattice, points, budget);
  return MarkedGraph(graph, shape_text(lattice, graph.points()));
}

std::string shape_text(Lattice lattice, std::span<const Point> points) {
  std::vector<std::string> rows(std::ranges::max(points, {}, &Point::j).j);
  for (const auto [i, j] : points) {
    std::string& row = rows[j - 1];
    row.resize(std::max<std::size_t>(row.size(), i), '-');
    row[i - 1] = 'o';
  }
  std::string text = fmt::format("{}shape:", nearest_neighbours(lattice).name);
  for (const std::string& row : rows) text.append(row) += '/';
  text.pop_back();
  return text;
}

void normalise(Lattice lattice, std::vector<Point>& points) {
  std::pair<std::pair<int, int>, std::vector<Point>> best;
  for (const Isometry& map : linear_parts(lattice)) {
    const Bounds bounds = bounds_of(points, map);
    decltype(best) next{bounds.extent, {}};
    take_image(points, map, bounds.corner, next.second);
    if (best.second.empty() || next < best) best = std::move(next);
  }
  points = std::move(best.second);
}

// Redelmeier's method. A shape's least point is the origin. Each further point is one that an
// earlier point has offered, later than the one before it, and no point is offered twice. So every
// shape is met once up to translation, and of its images only the normal one is kept.
// Among large shapes none is normal for ages, so there the image is chosen by its hash.

Shapes::Shapes(Lattice lattice, int size, int most_in_order)
    : lattice_(lattice),
      size_(size),
      is_in_order_(size <= most_in_order),
      choices_{{0, 1}},
      offered_(1),
      is_offered_(cell_of({size, size}) + 1) {}

std::size_t Shapes::cell_of(Point point) const {
  return static_cast<std::size_t>(point.i) * (2 * size_ + 1) + (point.j + size_);
}

void Shapes::offer_neighbours(Point point) {
  for (const Point step : nearest_neighbours(lattice_).steps)
    for (const Point next : {point + step, point - step})
      if (next > Point{} && std::exchange(is_offered_[cell_of(next)], 1) == 0)
        offered_.push_back(next);
}

bool Shapes::advance(base::Budget& budget) {
  if (std::exchange(has_begun_, true) && !choices_.empty()) ++choices_.back().taken;
  while (!choices_.empty()) {
    budget.step(size_);
    const auto [taken, end] = choices_.back();
    for (; offered_.size() > end; offered_.pop_back()) is_offered_[cell_of(offered_.back())] = 0;
    if (taken == end) {
      choices_.pop_back();
      if (!choices_.empty()) ++choices_.back().taken;
    } else if (std::ssize(choices_) == size_) {
      return true;
    } else {
      offer_neighbours(offered_[taken]);
      choices_.push_back({taken + 1, offered_.size()});
    }
  }
  return false;
}

std::span<const Point> Shapes::next(base::Budget& budget) {
  while (advance(budget)) {
    points_.clear();
    for (const Choice& choice : choices_) points_.push_back(offered_[choice.taken]);
    if (is_in_order_ && is_normal(lattice_, points_, image_)) return points_;
    if (is_in_order_ || !has_least_hash(lattice_, points_)) continue;
    normalise(lattice_, points_);
    return points_;
  }
  return {};
}

bool can_grow(const MarkedGraph& board, base::Budget& budget) {
  // A sum's parts have been moved, so its names no longer say where its points are. A leaf is only
  // drawn at its point.
  const Graph& graph = board.graph;
  const auto is_moved = [](const std::string& name) {
    return name.starts_with("1:") || name == "leaf1";
  };
  return graph.lattice() != Lattice::none && std::ranges::none_of(graph.names(), is_moved) &&
         nearest_neighbours(graph.lattice()).joins(graph, budget);
}

std::vector<Point> parse_points(std::string_view text) {
  std::vector<Point> points;
  const auto words = base::words(text);
  for (std::size_t k = 0; k < words.size(); ++k) {
    std::string word(words[k]);
    if (word.ends_with(',') && k + 1 < words.size()) word += words[++k];
    const auto point = point_in(word);
    if (!point)
      throw InputError(fmt::format("{} is not a lattice point such as (4,2), within {} of (0,0)",
                                   base::quote(word), base::with_commas(furthest)));
    points.push_back(*point);
  }
  return points;
}

MarkedGraph with_points(const MarkedGraph& board, std::span<const Point> points,
                        base::Budget& budget) {
  if (points.empty()) return board;
  if (!can_grow(board, budget))
    throw InputError(
        "points can be added only to a triangular lattice or a square grid, before any leaf; in a "
        "sum, write them "
        "after their board, as in tri:5,3+(3,4)");
  std::set<Point> added(points.begin(), points.end());
  std::set<std::string> names;
  for (const Point point : added) names.insert(to_string(point));
  for (Vertex v = 0; v < board.graph.size(); ++v, budget.step()) {
    if (added.contains(board.graph.points()[v]))
      throw Impossible("the board already has the point " + to_string(board.graph.points()[v]));
    if (names.contains(board.graph.name(v)))
      throw InputError("another vertex is already named " + board.graph.name(v));
  }
  MarkedGraph grown = with_ends(board, added, budget);
  if (added.empty()) return grown;
  grown.graph = extended(grown.graph, board.graph.lattice(), added, budget);
  grown.marks.resize(grown.graph.size());
  if (!grown.name.empty())
    for (const Point point : added) grown.name.append("+").append(to_string(point));
  return grown;
}

}  // namespace snortlab::graph
