#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "base/budget.hpp"

namespace snortlab::graph {

using Vertex = std::uint32_t;
using Edge = std::pair<Vertex, Vertex>;

inline constexpr std::int64_t max_vertices = 10'000'000;
inline constexpr std::int64_t max_edges = 50'000'000;

/// Throws InputError if a board of this size is beyond the limits. Call it before allocating.
void require_size(std::int64_t vertices, std::int64_t edges = 0);

/// About the most memory that building and holding a graph of this size takes.
std::size_t bytes_for(std::int64_t vertices, std::int64_t edges);

/// As `require_size`, and throws LimitReached if the budget has not that much memory left.
void require_room(const base::Budget& budget, std::int64_t vertices, std::int64_t edges);

/// Column and row, as in the paper.
struct Point {
  int i = 0;
  int j = 0;
  auto operator<=>(const Point&) const = default;
  Point operator+(Point step) const { return {i + step.i, j + step.j}; }
  Point operator-(Point step) const { return {i - step.i, j - step.j}; }
  Point operator-() const { return {-i, -j}; }
};

/// "(4,2)".
std::string to_string(Point point);

/// What the coordinates mean. A board only lies on that paper: a knight's edges, and those that
/// wrap round a cylinder or a torus, are longer than the lattice's steps.
enum class Lattice : std::uint8_t { none, triangular, square };

/// A simple undirected graph with named vertices. Built in time linear in its size. Copies share
/// their memory.
class Graph {
 public:
  Graph() = default;
  /// Names must be distinct. Repeated edges count once. Throws InputError on a loop. It keeps to
  /// the budget's time; the memory is for `require_room`, before the arguments are made.
  Graph(std::vector<std::string> names, std::span<const Edge> edges,
        base::Budget& budget = base::unlimited());
  /// With vertices named by consecutive numbers from `first`.
  static Graph numbered(std::size_t count, std::span<const Edge> edges, int first = 0,
                        base::Budget& budget = base::unlimited());

  [[nodiscard]] Vertex size() const { return static_cast<Vertex>(data_->names.size()); }
  [[nodiscard]] std::size_t edge_count() const { return data_->neighbours.size() / 2; }
  /// `bytes_for` its size.
  [[nodiscard]] std::size_t bytes() const;
  /// In increasing order.
  [[nodiscard]] std::span<const Vertex> neighbours(Vertex v) const {
    const Vertex* const all = data_->neighbours.data();
    return {all + data_->starts[v], all + data_->starts[v + 1]};
  }
  [[nodiscard]] bool adjacent(Vertex u, Vertex v) const;
  /// Each edge once, with its smaller end first, in increasing order.
  [[nodiscard]] std::vector<Edge> edges() const;

  [[nodiscard]] const std::string& name(Vertex v) const { return data_->names[v]; }
  [[nodiscard]] const std::vector<std::string>& names() const { return data_->names; }
  [[nodiscard]] std::vector<std::string> names_of(std::span<const Vertex> vertices) const;

  [[nodiscard]] Lattice lattice() const { return data_->lattice; }
  /// One for each vertex, or none when the lattice is `none`.
  [[nodiscard]] const std::vector<Point>& points() const { return data_->points; }
  /// One board of a sum that lies on a lattice.
  struct Summand {
    Vertex first = 0;
    /// The "2:" before the names of its vertices.
    std::string prefix;
    /// The columns by which its points lie to the right of where they lay alone.
    int moved = 0;
  };
  /// Empty unless `graph::sum` placed it.
  [[nodiscard]] const std::vector<Summand>& summands() const { return data_->summands; }
  void place(Lattice lattice, std::vector<Point> points, std::vector<Summand> summands = {});

  /// Other ways to type a vertex, in the form that `VertexFinder` reduces typed names to.
  using Alias = std::pair<std::string, Vertex>;
  [[nodiscard]] const std::vector<Alias>& aliases() const { return data_->aliases; }
  void add_alias(std::string alias, Vertex v);

 private:
  struct Data {
    std::vector<std::string> names;
    /// Where each vertex's list begins in `neighbours`, and where the last one ends.
    std::vector<std::uint32_t> starts;
    std::vector<Vertex> neighbours;
    Lattice lattice = Lattice::none;
    std::vector<Point> points;
    std::vector<Summand> summands;
    std::vector<Alias> aliases;
  };

  /// The data, which no copy shares any more.
  Data& own_data();

  std::shared_ptr<Data> data_ = std::make_shared<Data>();
};

inline constexpr int unreached = -1;
/// The component of `start`, from the nearest vertex on. Their distances from `start` take the
/// place of `unreached` in `distances`, which has an entry for every vertex of the graph.
std::vector<Vertex> explore(const Graph& graph, Vertex start, std::vector<int>& distances);

}  // namespace snortlab::graph
