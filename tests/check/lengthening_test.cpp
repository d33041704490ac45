// Each term of the lengthening lemma, with stretches that break that term alone.

#include <gmock/gmock.h>

#include "certificate/strip.hpp"
#include "check/checker.hpp"

namespace snortlab::check {
namespace {

using ::testing::HasSubstr;

struct Row {
  std::string family;
  /// Tinted for Left.
  std::string marks;
  Progression members;
  std::vector<Stretches> pairs;
  std::string says;
};

std::string verdict(const Row& row) {
  graph::Family family = graph::Family::parse(row.family);
  family.add(row.marks, graph::left_tint);
  try {
    verify_lengthening(family, row.members, family.member(row.members.base).graph, row.pairs,
                       base::unlimited());
    return "holds";
  } catch (const Refuted& fault) {
    return fault.what();
  }
}

Stretches mirrored(Span run, int sum, Parameters growth = {1, 0}, int part = 0) {
  return {{run}, {-1, 0, sum}, growth, {part, part}};
}

TEST(Lengthening, EachTermIsRequired) {
  const Progression nine{{9, 0}};
  const Progression chain{{2, 9}, {0, 2}};
  const Stretches in_chain{{{4, 6}, {4, 6}}, {-1, 0, 15, true}, {0, 1}, {0, 0}, {2, 2}};
  const Stretches in_grid{{{1, 3}, {1, 3}}, {-1, 0, 10}};
  const Stretches between_parts{{{2, 4}}, {1, 0, 0}, {1, 0}, {0, 1}};
  for (const Row& row : std::vector<Row>{
           {"path:n", "", nine, {mirrored({2, 4}, 10)}, "holds"},
           {"grid:n,2", "", nine, {in_grid}, "holds"},
           {"tri:n,3+kR2+kR3", "", chain, {in_chain}, "holds"},
           {"path:n + path:n", "", {{5, 0}, {1, 0}}, {between_parts}, "holds"},
           {"path:n",
            "",
            {{17, 0}, {4, 0}},
            {mirrored({1, 3}, 8), mirrored({10, 12}, 27)},
            "holds"},
           {"path:n + path:k",
            "",
            {{9, 9}, {2, 2}},
            {mirrored({1, 3}, 10), mirrored({1, 3}, 10, {0, 1}, 1)},
            "holds"},
           {"grid:1,1+nL1", "", nine, {mirrored({-8, -6}, -7)}, "holds"},
           {"cycle:n", "", nine, {mirrored({1, 3}, 9)}, "holds"},
           {"path:n", "1 n", nine, {mirrored({2, 4}, 10)}, "holds"},
           // (1)
           {"tri:n,2", "", nine, {in_grid}, "does not keep the strip's edges"},
           {"tri:n,2 + grid:n,2",
            "",
            {{5, 0}, {1, 0}},
            {{{{1, 4}, {1, 4}}, {}, {1, 0}, {0, 1}}},
            "does not keep the strip's edges"},
           {"path:n + path:5", "", {{5, 0}, {1, 0}}, {between_parts}, "the rows of a strip"},
           {"path:n", "", nine, {in_grid}, "the rows of a strip"},
           // (2)
           {"path:n", "", nine, {mirrored({0, 4}, 10)}, "not on the board"},
           {"path:n", "", nine, {mirrored({2, 5}, 10)}, "5 twice"},
           {"path:n", "", nine, {mirrored({4, 3}, 10)}, "is empty"},
           {"path:n", "", nine, {mirrored({3, 3}, 10)}, "too short"},
           {"grid:n,1+4R1", "", nine, {mirrored({1, 3}, 14)}, "that do not grow"},
           {"grid:n,2+kL1", "", {{9, 9}, {2, 2}}, {in_grid}, "do not grow as that row does"},
           {"grid:n,2+nL1",
            "",
            nine,
            {{in_grid.rows, in_grid.isometry, {2, 0}}},
            "does not move as its other rows do"},
           {"path:n",
            "",
            {{17, 0}},
            {mirrored({1, 3}, 8, {2, 0}), mirrored({10, 12}, 27, {-1, 0})},
            "does not grow by 0 to 4"},
           // (3)
           {"path:n", "", {{9, 0}, {1, 0}}, {mirrored({2, 4}, 10)}, "do not grow as that row does"},
           {"path:n", "", nine, {}, "do not grow as that row does"},
           {"grid:n,3", "", nine, {in_grid}, "row 3 do not grow"},
           {"path:n + path:k",
            "",
            {{9, 9}, {2, 2}},
            {mirrored({1, 3}, 10)},
            "do not grow as that row does"},
           // (4)
           {"path:n", "", nine, {mirrored({3, 4}, 10)}, "too short"},
           {"tri:n,3+3R1+kR2+kR3", "", chain, {in_chain}, "do not stay the same"},
           {"grid:n,2",
            "",
            {{11, 0}},
            {mirrored({1, 4}, 12), {{{2, 5}}, {-1, 0, 12}, {1, 0}, {0, 0}, {2, 2}}},
            "do not stay the same"},
           // (5)
           {"path:n", "2", nine, {mirrored({2, 4}, 10)}, "outside the window"},
           {"path:n", "5", nine, {mirrored({2, 4}, 10)}, "does not move with"},
           {"path:n", "9", nine, {mirrored({2, 4}, 10)}, "does not move with"},
           {"path:n", "n-8", nine, {mirrored({2, 4}, 10)}, "does not move with"},
           {"path:n", "10-n", nine, {mirrored({2, 4}, 10)}, "impossible for n = 11"},
       })
    EXPECT_THAT(verdict(row), HasSubstr(row.says)) << row.family << " " << row.marks;
}

TEST(Strips, AreJustTheFamiliesThatRepeatAlongTheirColumns) {
  for (const std::string name : {"torus:n,3", "tritorus:n,3", "rook:n,3", "bishop:n,3", "queen:n,3",
                                 "triangle:n", "hexagon:n", "star:n", "wheel:n", "bipartite:n,3",
                                 "petersen", "tri:3,n", "tri:n,n", "tri:n,k", "tri:n,0", "path:3"})
    EXPECT_FALSE(Strip::of(graph::BoardName::parse(name))) << name;
}

// This is the whole condition on one plain strip, so a certificate of format 1 needs no more.
TEST(Strips, TheShortestStretchKeepsItsEndsFourEdgesApart) {
  for (const std::string name :
       {"path:n", "tri:n,1", "tri:n,3", "grid:n,4", "king:n,3", "knight:n,4"}) {
    const graph::Family family = graph::Family::parse(name);
    const graph::Graph board = family.member({50}).graph;
    const auto places = family.places(board, {50}, base::unlimited());
    std::vector<bool> reached(board.size());
    for (Vertex v = 0; v < board.size(); ++v) reached[v] = places[v].point.i < 10;
    for (int step = 0; step < 3; ++step) {
      const std::vector<bool> before = reached;
      for (const auto& [u, v] : board.edges()) {
        if (before[u]) reached[v] = true;
        if (before[v]) reached[u] = true;
      }
    }
    Row row{name, "", {{50, 0}}, {{std::vector<Span>(places.back().point.j, {10, 0}), {1, 0, 20}}}};
    std::vector<Span>& runs = row.pairs[0].rows;
    for (Vertex v = 0; v < board.size(); ++v)
      if (const graph::Point point = places[v].point; reached[v])
        runs[point.j - 1].last = std::max(runs[point.j - 1].last, point.i);
    EXPECT_EQ(verdict(row), "holds") << name;
    for (Span& run : runs) {
      --run.last;
      EXPECT_THAT(verdict(row), HasSubstr("too short")) << name;
      ++run.last;
    }
  }
}

}  // namespace
}  // namespace snortlab::check
