#include "outcome/tax_test.hpp"

#include <gmock/gmock.h>

#include "graph/syntax.hpp"
#include "outcome/cuts.hpp"
#include "outcome/outcome_solver.hpp"
#include "support/boards.hpp"
#include "support/naive.hpp"

namespace snortlab::outcome {
namespace {

using game::Position;
using testing::below;

TEST(Tax, AMoveThatPassesTheTestWins) {
  testing::Random random(21);
  int found = 0;
  for (int round = 0; round < 300; ++round) {
    const auto board =
        testing::random_board(random, 6 + below(random, 6), 15 + below(random, 25), 30);
    const Position position(board);
    const Summands sum(position, base::unlimited());
    if (sum.parts.empty()) continue;
    const Player mover = round % 2 == 0 ? Player::left : Player::right;
    const auto move = TaxTest(sum, mover, static_cast<int>(sum.lead(mover)), base::unlimited(), {})
                          .winning_move();
    if (!move) continue;
    ++found;
    ASSERT_THAT(testing::NaiveSolver(board).winning_moves(mover), ::testing::Contains(*move))
        << testing::describe(board);
  }
  EXPECT_GT(found, 150);
}

TEST(Tax, TakingTurnsChangesNoAnswer) {
  testing::Random random(22);
  for (int round = 0; round < 12; ++round) {
    auto board = graph::parse_board(round % 2 == 0 ? "tri:13,3" : "path:26");
    testing::add_random_tints(random, board, 2 * round);
    const Position position(board);
    base::Budget budget(Limits{.threads = 1 + round % 3, .memory_bytes = 1 << 30});
    OutcomeSolver plain(position, budget, {.tax = false});
    OutcomeSolver taxed(position, budget, {.nodes_before_tax = 1});
    const auto move = taxed.winning_move(position, Player::left);
    ASSERT_EQ(move.has_value(), plain.wins(position, Player::left)) << testing::describe(board);
    EXPECT_TRUE(!move || !plain.wins(position.after(Player::left, *move), Player::right));
    for (const int spare : {-3, -1})
      EXPECT_EQ(taxed.wins(position, Player::right, spare, -1),
                plain.wins(position, Player::right, spare, -1));
  }
}

TEST(Tax, IsForThinBoardsAndTrees) {
  for (const auto& [name, easy] : {std::pair{"tri:20,3", true},
                                   {"tri:18,4+R2", true},
                                   {"caterpillar:9,9,9,9,9,9", true},
                                   {"tri:8,8", false},
                                   {"grid:7,7", false},
                                   {"queen:6,6", false}}) {
    const auto board = graph::parse_board(name);
    const Position position(board);
    const Summands sum(position, base::unlimited());
    EXPECT_EQ(Cuts(sum, Player::left, base::unlimited()).are_easy(), easy) << name;
  }
}

TEST(Tax, NodeCountIsPinned) {
  const auto board = graph::parse_board("tri:21,3+R2+R3");
  const Position position(board);
  base::Budget budget(base::no_limits());
  EXPECT_TRUE(OutcomeSolver(position, budget).winning_move(position, Player::left));
  EXPECT_EQ(budget.nodes(), 74132);
}

}  // namespace
}  // namespace snortlab::outcome
