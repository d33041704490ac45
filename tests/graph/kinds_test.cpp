#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <set>

#include "base/text.hpp"
#include "graph/lattice.hpp"
#include "graph/syntax.hpp"

namespace snortlab::graph {
namespace {

using NamedEdges = std::set<std::set<std::string>>;

NamedEdges edges_of(const Graph& graph) {
  NamedEdges edges;
  for (const auto& [u, v] : graph.edges()) edges.insert({graph.name(u), graph.name(v)});
  return edges;
}

/// Definition 1.2 of the paper.
NamedEdges rectangle_edges(int n, int m) {
  NamedEdges edges;
  for (int i = 1; i <= n; ++i)
    for (int j = 1; j <= m; ++j) {
      if (i < n) edges.insert({to_string({i, j}), to_string({i + 1, j})});
      if (j < m) edges.insert({to_string({i, j}), to_string({i, j + 1})});
      if (i < n && j < m) edges.insert({to_string({i, j}), to_string({i + 1, j + 1})});
    }
  return edges;
}

TEST(Families, ThePapersBoardsHaveThePapersEdges) {
  struct Variant {
    int rows;
    std::string ends;
    std::string edges;
  };
  // Definition 1.3.
  const std::vector<Variant> variants{
      {2, "", ""},
      {3, "", ""},
      {5, "", ""},
      {2, "+R2", "(n,1)-R2 (n,2)-R2"},
      {3, "+R2+R3+R3'", "(n,1)-R2 (n,2)-R2 (n,2)-R3 (n,3)-R3 R2-R3 R2-R3' R3-R3'"},
      {3, "+L1+R2+R3", "L1-(1,1) L1-(1,2) (n,1)-R2 (n,2)-R2 (n,2)-R3 (n,3)-R3 R2-R3"},
      {3, "+L1+R3", "L1-(1,1) L1-(1,2) (n,2)-R3 (n,3)-R3"},
      {3, "+R3", "(n,2)-R3 (n,3)-R3"},
      {3, "+R2+R3", "(n,1)-R2 (n,2)-R2 (n,2)-R3 (n,3)-R3 R2-R3"},
      {3, "+L1+L2+R2+R3",
       "L1-(1,1) L1-(1,2) L2-(1,2) L2-(1,3) L1-L2 (n,1)-R2 (n,2)-R2 (n,2)-R3 (n,3)-R3 R2-R3"},
  };
  for (const Variant& variant : variants)
    for (int n = 1; n <= 8; ++n) {
      NamedEdges expected = rectangle_edges(n, variant.rows);
      std::string extra = variant.edges;
      std::ranges::replace(extra, 'n', static_cast<char>('0' + n));
      for (const auto edge : base::words(extra)) {
        const auto ends = base::split(edge, '-');
        expected.insert({std::string(ends[0]), std::string(ends[1])});
      }
      const auto name = BoardName::parse("tri:n," + std::to_string(variant.rows) + variant.ends);
      const Graph graph = build(name.at({n}));
      EXPECT_EQ(edges_of(graph), expected) << name.at({n}).text();
      EXPECT_EQ(graph.size(), n * variant.rows + name.ends.size());
    }
}

TEST(Families, LatticeBoardsJoinWhatTheirRuleJoins) {
  using Rule = std::function<bool(int, int)>;
  const Rule triangular = [](int x, int y) {
    return std::abs(x) + std::abs(y) == 1 || (x == y && x * x == 1);
  };
  const Rule grid = [](int x, int y) { return x * x + y * y == 1; };
  const Rule rook = [](int x, int y) { return x == 0 || y == 0; };
  const Rule bishop = [](int x, int y) { return x * x == y * y; };
  const std::vector<std::tuple<std::string, Vertex, Rule>> boards{
      {"triangle:5", 15, triangular},
      {"hexagon:3", 19, triangular},
      {"tri:4,3+L2'+L2+R1''", 15, triangular},
      {"grid:4,5+R2", 21, grid},
      {"cylinder:4,5", 20, [&](int x, int y) { return grid(x, y) || (x * x == 9 && y == 0); }},
      {"torus:4,5", 20,
       [&](int x, int y) {
         return grid(x, y) || (x * x == 9 && y == 0) || (x == 0 && y * y == 16);
       }},
      {"king:4,5", 20, [](int x, int y) { return x * x + y * y <= 2; }},
      {"rook:4,5", 20, rook},
      {"bishop:4,5", 20, bishop},
      {"queen:5,4", 20, [&](int x, int y) { return rook(x, y) || bishop(x, y); }},
      {"knight:4,5", 20, [](int x, int y) { return x * x + y * y == 5; }},
  };
  for (const auto& [name, size, joined] : boards) {
    const Graph graph = parse_board(name).graph;
    ASSERT_EQ(graph.size(), size) << name;
    for (Vertex u = 0; u < size; ++u)
      for (Vertex v = 0; v < u; ++v) {
        const Point a = graph.points()[u];
        const Point b = graph.points()[v];
        EXPECT_EQ(graph.adjacent(u, v), joined(a.i - b.i, a.j - b.j)) << name;
      }
  }
}

TEST(Families, ClassicsHaveTheirEdges) {
  const std::vector<std::pair<std::string, std::string>> boards{
      {"path:4", "1-2-3-4"},
      {"cycle:4", "1-2-3-4-1"},
      {"complete:4", "1-2-3-4-1-3,2-4"},
      {"bipartite:2,3", "1-3-2-4-1-5-2"},
      {"petersen", "1-2-3-4-5-1,6-8-10-7-9-6,1-6,2-7,3-8,4-9,5-10"},
      {"star:3", "1-2,1-3,1-4"},
      {"wheel:3", "1-2,1-3,1-4,2-3-4-2"},
      {"hypercube:2", "00-01-11-10-00"},
      {"caterpillar:2,0,1", "1-2-3,1-4,1-5,3-6"},
      {"apollonian:2", "1-2-3-1,4-1,4-2,4-3,5-1,5-2,5-4,6-1,6-3,6-4,7-2,7-3,7-4"},
      {"torus:2,1", "(1,1)-(2,1)"},
  };
  for (const auto& [name, edges] : boards) {
    const Graph graph = parse_board(name).graph;
    const Graph expected = parse_board("edges:" + edges).graph;
    EXPECT_EQ(edges_of(graph), edges_of(expected)) << name;
    EXPECT_EQ(graph.size(), expected.size()) << name;
  }
  EXPECT_EQ(parse_board("apollonian:4").graph.size(), 43);
}

TEST(Families, AMillionVertices) {
  const Graph graph = parse_board("tri:1000,1000").graph;
  EXPECT_EQ(graph.size(), 1'000'000);
  EXPECT_EQ(graph.edge_count(), 2 * 999 * 1000 + 999 * 999);
}

TEST(Lattices, TheirSymmetriesKeepTheirSteps) {
  for (const Joining& joining : {tri, grid, king, knight}) {
    const Graph board = parse_board(std::string(joining.name) + ":4,5").graph;
    for (const Isometry& symmetry : linear_parts(joining.lattice)) {
      std::vector<Point> moved = board.points();
      std::ranges::transform(moved, moved.begin(), symmetry);
      EXPECT_EQ(joining.edges(moved), board.edges()) << joining.name;
    }
  }
}

}  // namespace
}  // namespace snortlab::graph
