#include "decide/decider.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "support/boards.hpp"
#include "support/naive.hpp"

namespace snortlab::decide {
namespace {

TEST(Decider, AgreesWithTheNaiveSolverUnderEverySetting) {
  testing::Random random(1);
  std::map<Method, int> methods;
  for (int round = 0; round < 240; ++round) {
    const graph::MarkedGraph board =
        testing::random_board(random, 2 + round % 9, 30, round % 2 * 25);
    SCOPED_TRACE(testing::describe(board));
    const Settings settings{
        .strategies = round % 7 < 4, .wants_move = round % 5 != 0, .wants_strategy = round % 4 < 2};
    base::Budget budget({.threads = 1});
    Decider decider(board, budget, settings);
    for (const Player starter : {Player::left, Player::right}) {
      const auto winning = testing::NaiveSolver(board).winning_moves(starter);
      const Decision decision = decider.decide(starter);
      ++methods[decision.method];
      ASSERT_EQ(decision.starter_wins, !winning.empty());
      if (!settings.wants_move) continue;
      ASSERT_EQ(decision.move.has_value(), decision.starter_wins);
      ASSERT_TRUE(!decision.move || std::ranges::count(winning, *decision.move) == 1);
      ASSERT_EQ(decision.win.has_value(),
                decision.method != Method::search || settings.wants_strategy);
    }
  }
  EXPECT_GT(methods[Method::pairing], 50);
  EXPECT_GT(methods[Method::search], 50);
}

}  // namespace
}  // namespace snortlab::decide
