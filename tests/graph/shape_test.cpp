#include "graph/shape.hpp"

#include <gmock/gmock.h>

#include <set>

#include "graph/syntax.hpp"

namespace snortlab::graph {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

std::set<std::string> listed(Lattice lattice, int size, int most_in_order = 20) {
  std::set<std::string> all;
  Shapes shapes(lattice, size, most_in_order);
  for (auto points = shapes.next(base::unlimited()); !points.empty();
       points = shapes.next(base::unlimited()))
    EXPECT_TRUE(all.insert(shape_text(lattice, points)).second);
  return all;
}

std::set<std::pair<Point, Point>> edges_by_points(const Graph& graph) {
  std::set<std::pair<Point, Point>> edges;
  for (const auto& [u, v] : graph.edges())
    edges.insert(std::minmax(graph.points()[u], graph.points()[v]));
  return edges;
}

/// The numbers of polyhexes and of polyominoes.
TEST(Shapes, AreCountedOnceUpToIsometry) {
  const std::array<std::size_t, 8> triangular{1, 1, 3, 7, 22, 82, 333, 1448};
  const std::array<std::size_t, 8> square{1, 1, 2, 5, 12, 35, 108, 369};
  for (int size = 1; size <= 8; ++size) {
    EXPECT_EQ(listed(Lattice::triangular, size).size(), triangular[size - 1]);
    EXPECT_EQ(listed(Lattice::square, size).size(), square[size - 1]);
  }
}

TEST(Shapes, AreTheSameInTheOrderForLargeSizesWhoseFirstComesAtOnce) {
  for (const Lattice lattice : {Lattice::triangular, Lattice::square}) {
    EXPECT_EQ(listed(lattice, 7, 0), listed(lattice, 7));
    EXPECT_EQ(Shapes(lattice, 40).next(base::unlimited()).size(), 40U);
  }
}

TEST(Shapes, AreThoseOfOnePointLessWithAPointAdded) {
  for (const Lattice lattice : {Lattice::triangular, Lattice::square}) {
    std::set<std::string> grown;
    for (const std::string& text : listed(lattice, 5)) {
      const std::vector<Point> points = parse_board(text).graph.points();
      for (const Point point : points)
        for (const Point step : nearest_neighbours(lattice).steps)
          for (const Point next : {point + step, point - step}) {
            if (std::ranges::count(points, next) > 0) continue;
            std::vector<Point> larger = points;
            larger.push_back(next);
            normalise(lattice, larger);
            grown.insert(shape_text(lattice, larger));
          }
    }
    EXPECT_EQ(grown, listed(lattice, 6));
  }
}

TEST(Shapes, HaveTheLatticesEdges) {
  for (const auto& [one, other] : std::vector<std::pair<const char*, const char*>>{
           {"trishape:ooo/ooo", "tri:3,2"},
           {"GridShape: OOO-/ooo/", "grid:3,2"},
           {"trishape:oooo/-ooo", "trapezoid:4,2"},
           {"trapezoid:4,4", "triangle:4"},
           {"trapezoid:3,2+(1,2)", "tri:3,2"},
           {"tri:2,1+(1,2)+(3, 1)+(3,2)+(2,2)", "tri:3,2"}})
    EXPECT_EQ(edges_by_points(parse_board(one).graph), edges_by_points(parse_board(other).graph))
        << one;
}

TEST(Shapes, AddedPointsStandInTheNameAndKeepTheMarks) {
  MarkedGraph board = parse_board("tri:5,3+R2");
  board.add(15, left_tint);
  const MarkedGraph grown = with_points(board, parse_points("3,4 (0, 2) -1,-1"));
  EXPECT_EQ(grown.name, "tri:5,3+L2+R2+(-1,-1)+(3,4)");
  EXPECT_EQ(parse_board(grown.name).graph.names(), grown.graph.names());
  EXPECT_EQ(parse_board(grown.name).graph.edges(), grown.graph.edges());
  for (Vertex v = 0; v < grown.graph.size(); ++v)
    EXPECT_EQ(grown.has(v, left_tint), grown.graph.name(v) == "R2");
  const MarkedGraph again = with_points(grown, parse_points("6,1"));
  EXPECT_EQ(edges_by_points(parse_board(again.name).graph), edges_by_points(again.graph));
}

TEST(Shapes, ImpossibleOnesAreRefused) {
  for (const auto& [text, cause] : std::vector<std::pair<std::string, const char*>>{
           {"trishape:--/-", "needs a point"},
           {"trishape", "needs a point"},
           {"gridshape:o.o", "'.o' cannot be read"},
           {"trapezoid:3,4", "more rows"},
           {"shapes:tri", "'census'"},
           {"tri:3,3+(2,2)", "already has the point (2,2)"},
           {"tri:3,3+(2,4)+R1", "come before"},
           {"tri:3,3+(2,4", "a bracket is not closed"},
           {"tri:n,3+(2,4)", "a family of boards"},
           {"king:3,3+(2,4)", "only to a triangular"},
           {"path:3+(2,4)", "only to a triangular"}})
    EXPECT_THAT([board = text] { parse_board(board); },
                ThrowsMessage<InputError>(HasSubstr(cause)));
}

}  // namespace
}  // namespace snortlab::graph
