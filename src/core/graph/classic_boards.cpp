#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <numeric>

#include "graph/builders.hpp"

namespace snortlab::graph {
namespace {

/// The edges of a board whose size is known, and checked, beforehand.
class Builder {
 public:
  Builder(const Order& order, std::int64_t vertices, std::int64_t edges) : budget_(order.budget) {
    require_room(budget_, vertices, edges);
    size_ = static_cast<Vertex>(vertices);
    edges_.reserve(edges);
  }

  [[nodiscard]] Vertex size() const { return size_; }
  void join(Vertex u, Vertex v) {
    budget_.step();
    edges_.emplace_back(u, v);
  }
  void join_to_range(Vertex u, Vertex first, Vertex end) {
    for (Vertex v = first; v < end; ++v) join(u, v);
  }
  void add_path(Vertex first, Vertex end) {
    for (Vertex v = first + 1; v < end; ++v) join(v - 1, v);
  }
  void add_cycle(Vertex first, Vertex end) {
    add_path(first, end);
    join(first, end - 1);
  }
  [[nodiscard]] Graph numbered() const { return Graph::numbered(size_, edges_, 1, budget_); }
  [[nodiscard]] Graph named(std::vector<std::string> names) const {
    return {std::move(names), edges_, budget_};
  }

 private:
  base::Budget& budget_;
  Vertex size_;
  std::vector<Edge> edges_;
};

}  // namespace

Graph build_path(const Order& order) {
  Builder board(order, order.sizes[0], order.sizes[0]);
  board.add_path(0, board.size());
  return board.numbered();
}

Graph build_cycle(const Order& order) {
  Builder board(order, order.sizes[0], order.sizes[0]);
  board.add_cycle(0, board.size());
  return board.numbered();
}

Graph build_complete(const Order& order) {
  const std::int64_t n = order.sizes[0];
  Builder board(order, n, n * (n - 1) / 2);
  for (Vertex u = 0; u < n; ++u) board.join_to_range(u, u + 1, board.size());
  return board.numbered();
}

Graph build_bipartite(const Order& order) {
  Builder board(order, order.sizes[0] + order.sizes[1], order.sizes[0] * order.sizes[1]);
  const auto first_side = static_cast<Vertex>(order.sizes[0]);
  for (Vertex u = 0; u < first_side; ++u) board.join_to_range(u, first_side, board.size());
  return board.numbered();
}

Graph build_petersen(const Order& order) {
  Builder board(order, 10, 15);
  board.add_cycle(0, 5);
  for (Vertex k = 0; k < 5; ++k) {
    board.join(k, 5 + k);
    board.join(5 + k, 5 + (k + 2) % 5);
  }
  return board.numbered();
}

Graph build_star(const Order& order) {
  Builder board(order, order.sizes[0] + 1, order.sizes[0]);
  board.join_to_range(0, 1, board.size());
  return board.numbered();
}

Graph build_wheel(const Order& order) {
  Builder board(order, order.sizes[0] + 1, 2 * order.sizes[0]);
  board.join_to_range(0, 1, board.size());
  board.add_cycle(1, board.size());
  return board.numbered();
}

Graph build_hypercube(const Order& order) {
  const std::int64_t dimension = std::min<std::int64_t>(order.sizes[0], 40);
  Builder board(order, std::int64_t{1} << dimension, dimension << (dimension - 1));
  std::vector<std::string> names;
  names.reserve(board.size());
  for (Vertex v = 0; v < board.size(); ++v) {
    names.push_back(fmt::format("{:0{}b}", v, dimension));
    for (Vertex bit = 1; bit <= v; bit *= 2)
      if ((v & bit) != 0) board.join(v ^ bit, v);
  }
  return board.named(std::move(names));
}

Graph build_caterpillar(const Order& order) {
  const auto spine = static_cast<Vertex>(order.sizes.size());
  const auto size = std::accumulate(order.sizes.begin(), order.sizes.end(), std::int64_t{spine});
  Builder board(order, size, size);
  board.add_path(0, spine);
  Vertex next = spine;
  for (Vertex u = 0; u < spine; ++u) {
    const Vertex end = next + static_cast<Vertex>(order.sizes[u]);
    board.join_to_range(u, next, end);
    next = end;
  }
  return board.numbered();
}

Graph build_apollonian(const Order& order) {
  std::int64_t inserted = 0;
  for (std::int64_t round = 0; round < order.sizes[0] && inserted <= max_vertices; ++round)
    inserted = 3 * inserted + 1;
  Builder board(order, 3 + inserted, 3 + 3 * inserted);
  board.add_cycle(0, 3);
  // The k-th vertex inserted goes into the k-th face made.
  std::vector<std::array<Vertex, 3>> faces{{0, 1, 2}};
  faces.reserve(inserted);
  for (Vertex v = 3; v < board.size(); ++v) {
    const auto [a, b, c] = faces[v - 3];
    for (const Vertex corner : {a, b, c}) board.join(corner, v);
    if (std::ssize(faces) < inserted) faces.insert(faces.end(), {{a, b, v}, {a, c, v}, {b, c, v}});
  }
  return board.numbered();
}

}  // namespace snortlab::graph
