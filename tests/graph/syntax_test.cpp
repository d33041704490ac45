#include "graph/syntax.hpp"

#include <gtest/gtest.h>

#include "graph/graph6.hpp"
#include "graph/vertex_finder.hpp"
#include "snortlab/errors.hpp"
#include "support/boards.hpp"

namespace snortlab::graph {
namespace {

template <class Action>
std::string refusal(Action action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

TEST(Syntax, SpellingsOfOneBoard) {
  for (const char* text : {"tri:7,3+R2+R3'", "TRI:7x3+r3p+r2", " tri: 7, 3 + R2 + R3′ "})
    EXPECT_EQ(parse_board(text).name, "tri:7,3+R2+R3'") << text;
  EXPECT_TRUE(is_family_syntax("Tri:N,3+R2"));
  EXPECT_FALSE(is_family_syntax("tri:7,3"));
  EXPECT_FALSE(is_board_syntax("graphs/tri.g6"));
}

TEST(Syntax, BadBoardsAreRefusedWithTheCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "empty"},
      {"tri:0,3", "at least 1"},
      {"tri:-1,3", "not a size"},
      {"tri:7,x", "'x' is not a size"},
      {"tri:7", "takes 2 sizes"},
      {"tri:7,3+R4", "rows are 1 to 3"},
      {"tri:7,3+R2+r2", "twice"},
      {"tri:7,3+", "not an end vertex"},
      {"tri:n,3", "family"},
      {"tri:99999999999,3", "limit is 10,000,000 vertices"},
      {"tri:99999999999999999999999,9999999", "limit is 10,000,000 vertices"},
      {"queen:3000,3000", "limit is 50,000,000 edges"},
      {"hypercube:64", "limit"},
      {"apollonian:999", "limit"},
      {"cycle:2", "at least 3"},
      {"path:3+R1", "only tri and grid"},
      {"gird:3,3", "'grid'"},
      {"g6:B!", "outside the range"},
      {"g6:D?", "truncated"},
      {"g6:Bgg", "too long"},
      {"g6:Bh", "padding"},
      {"g6:~~~~~~~~", "claims 68,719,476,735 vertices"},
      {"s6::", "no vertex count"},
      {"s6:An", "must start with ':'"},
      {"s6::AF", "loop"},
      {"edges:a-a", "'a' has a loop"},
      {"edges:a-,b", "missing"},
      {"edges:a-b b-c", "commas"},
      {"edges:\xff", "UTF-8"},
  };
  for (const auto& bad : cases) {
    const std::string message = refusal([&] { parse_board(bad.first); });
    EXPECT_NE(message.find(bad.second), std::string::npos) << bad.first << ": " << message;
  }
  base::Budget tight({.threads = 1, .memory_bytes = 32 << 20});
  EXPECT_THROW(parse_board("tri:1000,1000", tight), LimitReached);
}

TEST(Syntax, SumsNumberTheirParts) {
  const MarkedGraph board = parse_board("tri:2,2+R2 + edges:a-b,c");
  EXPECT_EQ(board.name, "tri:2,2+R2 + edges:a-b,c");
  EXPECT_EQ(board.graph.size(), 8);
  const VertexFinder finder(board.graph);
  EXPECT_EQ(board.graph.name(finder.get("1:3,2")), "1:R2");
  EXPECT_TRUE(board.graph.adjacent(finder.get("2:a"), finder.get("2:b")));
}

TEST(Syntax, BuildingAndLookingUpHeedTheBudget) {
  base::Budget cancelled({.threads = 1, .cancelled = [] { return true; }});
  for (const char* board : {"tri:99,99", "hexagon:50", "queen:20,20", "path:9999", "complete:200",
                            "star:0 + hypercube:12"})
    EXPECT_THROW(parse_board(board, cancelled), Cancelled) << board;
  const MarkedGraph part = parse_board("path:9999");
  EXPECT_THROW(sum(std::array{&part, &part}, cancelled), Cancelled);
  EXPECT_THROW(VertexFinder(part.graph, cancelled), Cancelled);
}

TEST(Syntax, WarnsOfAnEndVertexThatNoPathJoinsToTheBoard) {
  const std::vector<std::pair<std::string, std::size_t>> facts{
      {"tri:7,3+R2'", 1},         {"tri:7,3+R2+R2'", 0},           {"tri:7,3+R1+R2'", 0},
      {"grid:7,3+R1+R2'", 1},     {"tri:7,3+R3+R2'", 1},           {"tri:7,3+L3+L2'", 0},
      {"tri:n,3+L1'+L1''+R1", 1}, {"path:2 + tri:2,2+R1+R1''", 1}, {"edges:a-b,c", 0}};
  for (const auto& [board, count] : facts) EXPECT_EQ(warnings_about(board).size(), count) << board;
}

TEST(Graph, ChangingACopyLeavesTheOriginal) {
  const Graph original = parse_board("path:1").graph;
  Graph copy = original;
  copy.place(Lattice::square, {{1, 1}});
  copy.add_alias("a", 0);
  EXPECT_TRUE(original.points().empty() && original.aliases().empty());
  EXPECT_EQ(copy.points().size(), 1U);
}

TEST(VertexFinder, BuiltInNamesAreFreeAndOwnNamesExact) {
  const Graph strip = parse_board("tri:7,3+R3+R3'").graph;
  const VertexFinder finder(strip);
  for (const char* text : {"R3'", "r3p", "(9,3)", "9, 3"})
    EXPECT_EQ(strip.name(finder.get(text)), "R3'") << text;
  EXPECT_EQ(finder.get_list("(4, 2) 1,1  r3").size(), 3);
  EXPECT_NE(refusal([&] { return finder.get("4,4"); }).find("nearest names: '(4,1)'"),
            std::string::npos);

  const Graph own = parse_board("edges:R1-Zoë").graph;
  EXPECT_TRUE(VertexFinder(own).find("Zoë"));
  EXPECT_FALSE(VertexFinder(own).find("r1"));
}

TEST(Graph6, ReadsTheExamplesOfItsSpecification) {
  EXPECT_EQ(from_graph6("DQc").edges(), (std::vector<Edge>{{0, 2}, {0, 4}, {1, 3}, {3, 4}}));
  EXPECT_EQ(from_sparse6(":Fa@x^").edges(), (std::vector<Edge>{{0, 1}, {0, 2}, {1, 2}, {5, 6}}));
  EXPECT_EQ(to_sparse6(from_sparse6(":Fa@x^")), ":Fa@x^");
  EXPECT_EQ(from_graph6("?").size(), 0);
}

TEST(Graph6, RoundTrips) {
  testing::Random random(1);
  for (int round = 0; round < 3000; ++round) {
    const int size = round % 10 == 0 ? testing::below(random, 70) : round % 18;
    const Graph graph = testing::random_board(random, size, round % 37, 0).graph;
    for (const Graph& back : {from_graph6(to_graph6(graph)), from_sparse6(to_sparse6(graph))}) {
      ASSERT_EQ(back.size(), graph.size());
      ASSERT_EQ(back.edges(), graph.edges()) << to_graph6(graph);
    }
  }
}

}  // namespace
}  // namespace snortlab::graph
