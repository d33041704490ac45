#include "paper/paper.hpp"

#include <gtest/gtest.h>

#include "follow/sketch.hpp"
#include "prover/players.hpp"

namespace snortlab::paper {
namespace {

using namespace prove;

TEST(Paper, ItsSplitsHoldOnEachBoardAsWellAsByTheLemma) {
  base::Budget& budget = base::unlimited();
  for (const Statement& statement : statements())
    for (const PaperSplit& split : statement.splits) {
      SCOPED_TRACE(split.figure);
      for (int n = split.least_n; n <= 21; n += 2)
        EXPECT_EQ(fault_of(split_at(statement.family, split, n, budget)), "") << n;
      const check::FamilyCertificate family{graph::Family::parse(statement.family),
                                            Outcome::next,
                                            {lengthened(statement, split, budget)}};
      EXPECT_EQ(fault_of(family), "");
      const check::FamilyCase& one = family.cases[0];
      EXPECT_EQ(one.boards.back().left_first->first_move,
                split_at(statement.family, split, one.base[0], budget).left_first->first_move);
    }
}

TEST(Paper, TheMisprintIsRejectedForEveryLength) {
  const Statement lemma = misprinted();
  for (int n = 3; n <= 21; n += 2)
    EXPECT_THROW((void)split_at(lemma.family, lemma.splits[0], n, base::unlimited()),
                 check::Refuted)
        << n;
}

TEST(Paper, SketchesShowHalvesAndWindows) {
  base::Budget& budget = base::unlimited();
  const std::vector<Illustration> figures = illustrations(budget);
  ASSERT_EQ(figures.size(), 18);
  const auto drawn = [](const check::BoardCertificate& one) {
    return sketch(*one.board, Player::left, *one.left_first);
  };
  EXPECT_EQ(figures[4].caption, "Lemma 3.1, n odd");
  EXPECT_EQ(drawn(figures[4].certificate).ignored.size(), 2);
  EXPECT_EQ(drawn(figures[4].certificate).halves[1].size(), 9);
  EXPECT_EQ(drawn(figures.back().certificate).window.size(), 27);
  EXPECT_EQ(drawn(figures.back().certificate).frontier.size(), 12);
  EXPECT_EQ(drawn(figures.back().certificate).map_formula, "(i,j) -> (16-i,4-j)");
  EXPECT_EQ(drawn(prove_board(member_of(graph::Family::parse("path:n"), {7}, budget), budget))
                .halves[0]
                .size(),
            2);
}

}  // namespace
}  // namespace snortlab::paper
