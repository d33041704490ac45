#include "graph/family.hpp"

#include <gmock/gmock.h>

#include "graph/syntax.hpp"

namespace snortlab::graph {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

TEST(Family, NamesItsMembers) {
  for (const auto& [typed, text, at_5_2, least] :
       std::vector<std::tuple<std::string, std::string, std::string, Parameters>>{
           {"TRI:n,3+Kr3+kR2", "tri:n,3+kR2+kR3", "tri:5,3+2R2+2R3", {1, 1}},
           {"tri:5,3+kR2+1L1+0R1", "tri:5,3+L1+kR2", "tri:5,3+L1+2R2", {0, 1}},
           {"tri:nxk", "tri:n,k", "tri:5,2", {1, 1}},
           {"cycle:n + edges:n-k", "cycle:n + edges:n-k", "cycle:5 + edges:n-k", {3, 0}},
           {"tri:n,3 + R2 + path:k", "tri:n,3+R2 + path:k", "tri:5,3+R2 + path:2", {1, 1}}}) {
    const Family family = Family::parse(typed);
    EXPECT_EQ(family.text(), text);
    EXPECT_EQ(family.member({5, 2}).name, at_5_2);
    EXPECT_EQ(family.least(), least);
  }
}

TEST(Family, ACountIsShortForPrimes) {
  const Graph counted = parse_board("tri:7,3+3R2+2L1+R2''''").graph;
  const Graph named = parse_board("tri:7,3+R2+R2'+R2''+L1+L1'+R2''''").graph;
  EXPECT_EQ(counted.names(), named.names());
  EXPECT_EQ(counted.edges(), named.edges());
}

TEST(Family, TriangularBoardsWrap) {
  for (const auto& [board, edges] : {std::pair("tricylinder:5,3", 35),
                                     {"tricylinder:1,3", 2},
                                     {"tricylinder:2,2", 6},
                                     {"tritorus:4,5", 60}})
    EXPECT_EQ(parse_board(board).graph.edge_count(), edges) << board;
}

TEST(Family, MarksCountFromEitherEnd) {
  Family family = Family::parse("tri:n,3+kR2 + path:k + edges:n-k");
  family.add("1:1,1 1:(n-1, 2) 1:N+K,2 1:R2 2:k 3:n", left_tint);
  const MarkedGraph board = family.member({5, 3});
  std::string marked;
  for (Vertex v = 0; v < board.graph.size(); ++v)
    if (board.has(v, left_tint)) marked += board.graph.name(v) + " ";
  EXPECT_EQ(marked, "1:(1,1) 1:(4,2) 1:R2 1:R2'' 2:3 3:n ");
  EXPECT_EQ(family.marks()[2].text, "1:(n+k,2)");
  EXPECT_EQ(family.places(board.graph, {5, 3}, base::unlimited())[20], (Family::Place{1, {3, 1}}));
}

TEST(Family, SaysWhyAMemberIsImpossible) {
  Family family = Family::parse("path:n");
  family.add("1", left_stone);
  family.add("n-1", right_stone);
  for (const auto& row :
       {std::pair(1, "no vertex '0'"), {2, "both blue and red"}, {3, "next to the red"}})
    EXPECT_THAT([&] { (void)family.member({row.first}); },
                ThrowsMessage<Impossible>(HasSubstr(row.second)));
  EXPECT_TRUE(family.member({4}).has(2, right_stone));
}

TEST(Family, BadInputNamesTheCause) {
  for (const auto& row : std::vector<std::array<std::string, 3>>{
           {"tri:5,3", "", "not a family"},
           {"tri:n,3+kR2+R2''", "", "R2'' is named twice"},
           {"tri:n,3+3R2+R2'", "", "R2' is named twice"},
           {"tri:n,3+3R2'", "", "a count and primes"},
           {"tri:n,3+1001R2", "", "the limit is 1000"},
           {"tri:n,3+3", "", "not an end vertex"},
           {"tri:n,3", "n/3,1", "count from either end"},
           {"tri:n,3", "n-,1", "count from either end"},
           {"tri:n,3 + path:1", "n,1", "the number of its board"}})
    EXPECT_THAT([&] { Family::parse(row[0]).add(row[1], removed); },
                ThrowsMessage<InputError>(HasSubstr(row[2])));
}

}  // namespace
}  // namespace snortlab::graph
