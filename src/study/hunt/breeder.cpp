#include "hunt/breeder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "cgt/value.hpp"
#include "graph/graph6.hpp"
#include "graph/shape.hpp"
#include "query/item.hpp"

namespace snortlab::hunts {
namespace {

using graph::Lattice;
using graph::Point;
using Neighbours = std::vector<Mask>;
using Looks = std::vector<std::uint64_t>;

static_assert(query::largest_listed == 64);

constexpr Mask bit(int v) { return Mask{1} << v; }
constexpr Mask first(int count) { return count == 64 ? ~Mask{0} : bit(count) - 1; }

std::vector<int> members(Mask set) {
  std::vector<int> all;
  for (; set != 0; set &= set - 1) all.push_back(std::countr_zero(set));
  return all;
}

int one_of(Mask set, Random& random) { return members(set)[below(random, std::popcount(set))]; }

/// What can be reached from `start` within `allowed`.
Mask component(const Neighbours& neighbours, int start, Mask allowed) {
  Mask found = bit(start);
  for (Mask open = found; open != 0;) {
    const Mask fresh = neighbours[std::countr_zero(open)] & allowed & ~found;
    open = (open & (open - 1)) | fresh;
    found |= fresh;
  }
  return found;
}

Mask largest_component(const Neighbours& neighbours, Mask allowed) {
  Mask best = 0;
  while (allowed != 0) {
    const Mask part = component(neighbours, std::countr_zero(allowed), allowed);
    if (std::popcount(part) > std::popcount(best)) best = part;
    allowed &= ~part;
  }
  return best;
}

Neighbours neighbours_from(std::size_t size, std::span<const graph::Edge> edges) {
  Neighbours neighbours(size);
  for (const auto& [u, v] : edges) {
    neighbours[u] |= Mask{1} << v;
    neighbours[v] |= Mask{1} << u;
  }
  return neighbours;
}

/// Tells vertices apart by their neighbours' looks, until that tells no more.
void refine(const Neighbours& neighbours, const std::vector<int>& vertices, Looks& looks) {
  Looks next(looks.size());
  for (std::ptrdiff_t kinds = 0;;) {
    for (const int v : vertices) {
      next[v] = 0;
      for (Mask rest = neighbours[v]; rest != 0; rest &= rest - 1)
        next[v] += looks[std::countr_zero(rest)];
      next[v] = cgt::mix(next[v] + cgt::mix(looks[v] + 1));
    }
    looks = next;
    std::ranges::sort(next);
    const auto now = std::unique(next.begin(), next.end()) - next.begin();
    if (std::exchange(kinds, now) >= now) return;
    std::ranges::fill(next, 0);
  }
}

/// The vertices of `kept` in the order of their looks, where ties are broken one by one.
std::optional<Candidate> graph_of(Neighbours neighbours, Mask kept, int largest) {
  kept = largest_component(neighbours, kept);
  if (kept == 0 || std::popcount(kept) > largest) return std::nullopt;
  for (Mask& around : neighbours) around &= kept;
  std::vector<int> order = members(kept);
  Looks looks(neighbours.size());
  refine(neighbours, order, looks);
  Looks finer = looks;
  const auto tie_matters = [&](int u, int v) {
    return finer[u] == finer[v] && (neighbours[u] & ~bit(v)) != (neighbours[v] & ~bit(u));
  };
  for (std::uint64_t round = 1;; ++round) {
    std::ranges::sort(order, {}, [&](int v) { return std::pair(finer[v], v); });
    const auto tie = std::ranges::adjacent_find(order, tie_matters);
    if (tie == order.end()) break;
    finer[*tie] += round;
    refine(neighbours, order, finer);
  }

  Candidate result;
  std::vector<graph::Edge> edges;
  for (graph::Vertex v = 0; v < order.size(); ++v) {
    result.looks.push_back(looks[order[v]]);
    for (graph::Vertex u = 0; u < v; ++u)
      if ((neighbours[order[v]] & bit(order[u])) != 0) edges.emplace_back(u, v);
  }
  result.neighbours = neighbours_from(order.size(), edges);
  result.item = graph::to_graph6(graph::Graph::numbered(order.size(), edges));
  return result;
}

std::optional<Candidate> shape_of(Lattice lattice, const std::set<Point>& points, int largest) {
  if (points.empty() || std::ssize(points) > largest) return std::nullopt;
  Candidate result{.points = {points.begin(), points.end()}};
  graph::normalise(lattice, result.points);
  result.neighbours =
      neighbours_from(points.size(), graph::nearest_neighbours(lattice).edges(result.points));
  if (component(result.neighbours, 0, ~Mask{0}) != first(result.size())) return std::nullopt;
  result.looks.resize(points.size());
  refine(result.neighbours, members(first(result.size())), result.looks);
  result.item = graph::shape_text(lattice, result.points);
  return result;
}

Point beside(Lattice lattice, Point point, Random& random) {
  const auto steps = graph::nearest_neighbours(lattice).steps;
  const Point step = steps[below(random, steps.size())];
  return below(random, 2) == 0 ? point + step : point - step;
}

/// One change to a graph, at one place or at all that look like it.
class GraphChange {
 public:
  GraphChange(const Candidate& parent, bool everywhere, Random& random)
      : parent_(parent), everywhere_(everywhere), random_(random), neighbours_(parent.neighbours) {}

  std::optional<Candidate> make(bool trees_only, int largest) {
    // The first keep a tree a tree.
    constexpr std::array changes{&GraphChange::add_leaves,      &GraphChange::add_leaves,
                                 &GraphChange::remove_vertices, &GraphChange::copy_branches,
                                 &GraphChange::cut_branches,    &GraphChange::move_branch,
                                 &GraphChange::subdivide,       &GraphChange::contract,
                                 &GraphChange::toggle_edges,    &GraphChange::add_twins};
    const int choices = parent_.size() == 1 ? 1 : trees_only ? 8 : 10;
    (this->*changes.at(below(random_, choices)))(below(random_, parent_.size()));
    if (is_too_large_) return std::nullopt;
    const Mask all = first(static_cast<int>(neighbours_.size()));
    return graph_of(std::move(neighbours_), all & ~removed_, largest);
  }

 private:
  [[nodiscard]] Mask like(int v) const {
    Mask found = bit(v);
    for (int u = 0; everywhere_ && u < parent_.size(); ++u)
      if (parent_.looks[u] == parent_.looks[v]) found |= bit(u);
    return found;
  }

  /// Some edge from `v`, and one like it from each vertex like `v`; or all like it.
  std::vector<std::pair<int, int>> edges_like(int v, bool all) {
    const Mask ends = like(one_of(parent_.neighbours[v], random_));
    std::vector<std::pair<int, int>> edges;
    for (const int from : members(like(v)))
      for (const int to : members(parent_.neighbours[from] & ends)) {
        if (std::ranges::count(edges, std::pair(to, from)) == 0) edges.emplace_back(from, to);
        if (!all) break;
      }
    return edges;
  }

  /// What lies beyond the edge.
  [[nodiscard]] Mask branch(int from, int to) const {
    return component(parent_.neighbours, to, ~bit(from));
  }

  void toggle(int u, int v) {
    neighbours_[u] ^= bit(v);
    neighbours_[v] ^= bit(u);
  }

  /// With edges to `around`.
  int add_vertex(Mask around) {
    is_too_large_ = is_too_large_ || neighbours_.size() == query::largest_listed;
    if (is_too_large_) return 0;
    const auto v = static_cast<int>(neighbours_.size());
    neighbours_.push_back(0);
    for (const int u : members(around)) toggle(u, v);
    return v;
  }

  void add_leaves(int v) {
    for (const int u : members(like(v))) add_vertex(bit(u));
  }

  void remove_vertices(int v) { removed_ = like(v); }

  void copy_branches(int v) {
    for (const auto& [from, to] : edges_like(v, false)) {
      std::array<int, query::largest_listed> image{};
      image.at(from) = from;
      Mask copied = bit(from);
      for (const int u : members(branch(from, to))) {
        Mask around = 0;
        for (const int w : members(parent_.neighbours[u] & copied)) around |= bit(image.at(w));
        image.at(u) = add_vertex(around);
        copied |= bit(u);
      }
    }
  }

  void cut_branches(int v) {
    for (const auto& [from, to] : edges_like(v, false)) removed_ |= branch(from, to);
  }

  /// If the branch is all the rest, the edge's other end moves.
  void move_branch(int v) {
    int from = v;
    int to = one_of(parent_.neighbours[v], random_);
    Mask places = first(parent_.size()) & ~branch(from, to) & ~bit(from);
    if (places == 0) {
      std::swap(from, to);
      places = first(parent_.size()) & ~parent_.neighbours[to] & ~bit(to);
    }
    if (places == 0) return;
    toggle(from, to);
    toggle(one_of(places, random_), to);
  }

  void subdivide(int v) {
    for (const auto& [from, to] : edges_like(v, true)) {
      toggle(from, to);
      add_vertex(bit(from) | bit(to));
    }
  }

  void contract(int v) {
    for (const auto& [from, to] : edges_like(v, true)) {
      if (((bit(from) | bit(to)) & removed_) != 0) continue;
      removed_ |= bit(to);
      for (const int u : members(neighbours_[to] & ~neighbours_[from] & ~bit(from)))
        toggle(from, u);
    }
  }

  /// Between two kinds of vertices, where they have as many common neighbours as the chosen two.
  void toggle_edges(int v) {
    const int w = one_of(first(parent_.size()) & ~bit(v), random_);
    const auto relation = [&](int a, int b) {
      return std::pair(std::popcount(parent_.neighbours[a] & parent_.neighbours[b]),
                       parent_.neighbours[a] >> b & 1);
    };
    const Mask others = like(w);
    for (const int a : members(like(v)))
      for (const int b : members(others & ~bit(a) & ~(neighbours_[a] ^ parent_.neighbours[a])))
        if (relation(a, b) == relation(v, w)) toggle(a, b);
  }

  void add_twins(int v) {
    const bool joined = below(random_, 2) == 0;
    for (const int u : members(like(v))) add_vertex(neighbours_[u] | (joined ? bit(u) : 0));
  }

  const Candidate& parent_;
  bool everywhere_;
  Random& random_;
  Neighbours neighbours_;
  Mask removed_ = 0;
  bool is_too_large_ = false;
};

/// A point and its images under the shape's own symmetries.
std::vector<Point> images_of(Point point, Lattice lattice, const std::vector<Point>& sorted) {
  std::vector<Point> images;
  for (const graph::Isometry& linear : graph::linear_parts(lattice)) {
    const graph::Isometry map = linear.taking(std::ranges::min(sorted, {}, linear), sorted[0]);
    if (std::ranges::all_of(sorted,
                            [&](Point p) { return std::ranges::binary_search(sorted, map(p)); }))
      images.push_back(map(point));
  }
  return images;
}

/// Adds a point, removes one, does both, or adds the shape's own image.
std::set<Point> changed_shape(Lattice lattice, const std::vector<Point>& parent, bool everywhere,
                              Random& random) {
  std::set<Point> points(parent.begin(), parent.end());
  const auto any = [&] { return parent[below(random, parent.size())]; };
  const auto like = [&](Point point) {
    return everywhere ? images_of(point, lattice, parent) : std::vector{point};
  };
  const int change = below(random, everywhere ? 4 : 3);
  if (change == 3) {
    const auto maps = graph::linear_parts(lattice);
    const graph::Isometry& linear = maps[below(random, maps.size())];
    const Point from = any();
    const graph::Isometry map = linear.taking(from, beside(lattice, any(), random));
    for (const Point point : parent) points.insert(map(point));
    return points;
  }
  if (change != 0)
    for (const Point point : like(any())) points.erase(point);
  if (change == 1) return points;
  Point vacant = any();
  while (std::ranges::binary_search(parent, vacant)) vacant = beside(lattice, vacant, random);
  for (const Point point : like(vacant)) points.insert(point);
  return points;
}

}  // namespace

Ground Ground::named(std::string_view name) {
  const std::string lowered = base::lower(base::trim(name));
  const Ground ground{query::lattice_of_shapes(name), lowered == "tree"};
  if (ground.lattice == Lattice::none && !ground.trees_only && lowered != "connected")
    throw InputError("the class is connected, tree, shapes:tri or shapes:grid, not " +
                     base::quote(name));
  return ground;
}

int Candidate::max_degree() const {
  int most = 0;
  for (const Mask around : neighbours) most = std::max(most, std::popcount(around));
  return most;
}

int Candidate::variety() const {
  return static_cast<int>(std::set(looks.begin(), looks.end()).size());
}

Candidate Breeder::grown(int size, Random& random) const {
  std::optional<Candidate> result;
  if (ground_.lattice == Lattice::none) {
    std::vector<graph::Edge> edges;
    for (int v = 1; v < size; ++v) edges.emplace_back(below(random, v), v);
    result = graph_of(neighbours_from(size, edges), first(size), size);
  } else {
    std::set<Point> points{{}};
    while (std::ssize(points) < size)
      points.insert(beside(ground_.lattice,
                           *std::next(points.begin(), below(random, points.size())), random));
    result = shape_of(ground_.lattice, points, size);
  }
  return result.value_or(Candidate());
}

std::optional<Candidate> Breeder::varied(const Candidate& parent, Random& random) const {
  const bool everywhere = keeps_symmetry_ && below(random, 2) == 0;
  if (ground_.lattice == Lattice::none)
    return GraphChange(parent, everywhere, random).make(ground_.trees_only, largest_);
  return shape_of(ground_.lattice,
                  changed_shape(ground_.lattice, parent.points, everywhere, random), largest_);
}

Candidate Breeder::adopted(const graph::MarkedGraph& board) const {
  const graph::Graph& graph = board.graph;
  if (board.has_marks()) throw InputError("has stones, tints or removed vertices");
  if (std::cmp_greater(graph.size(), largest_))
    throw InputError(fmt::format("has {} vertices, and the hunt is for up to {}",
                                 base::with_commas(graph.size()), largest_));
  std::optional<Candidate> result;
  if (ground_.lattice == Lattice::none) {
    result = graph_of(neighbours_from(graph.size(), graph.edges()),
                      first(static_cast<int>(graph.size())), largest_);
  } else if (const graph::Joining& joining = graph::nearest_neighbours(ground_.lattice);
             graph.lattice() == ground_.lattice && joining.joins(graph)) {
    result = shape_of(ground_.lattice, {graph.points().begin(), graph.points().end()}, largest_);
  } else {
    throw InputError(fmt::format("is not one of shapes:{}", joining.name));
  }
  if (!result || std::cmp_less(result->size(), graph.size())) throw InputError("is not connected");
  if (ground_.trees_only && graph.edge_count() >= graph.size()) throw InputError("is not a tree");
  return *result;
}

}  // namespace snortlab::hunts
