#include "snortlab/game.hpp"

#include <gtest/gtest.h>

#include <thread>
#include <unordered_set>

#include "snortlab/solve.hpp"
#include "snortlab/value.hpp"
#include "support/boards.hpp"

namespace snortlab {
namespace {

Game game(std::string_view text) { return Game::parse(text); }

TEST(Game, IsAValueType) {
  const Game g = game("{3|2||1}");
  EXPECT_EQ(g - g, Game());
  EXPECT_EQ((-g).to_string(), "{-1||-2|-3}");
  EXPECT_EQ(game("+-1") + Game(Dyadic(1, 1)), game("{3/2|-1/2}"));
  EXPECT_EQ(Game::from_options(g.left_options(), g.right_options()), g);
  EXPECT_EQ(g.left_options(), std::vector{game("{3|2}")});
  EXPECT_EQ(game("3/4").right_options(), std::vector{game("1")});
  EXPECT_EQ(
      (std::unordered_set{game("^"), game("{0|*}"), -game("v"), game("v"), game("1^")}.size()), 3U);
}

TEST(Game, IsPartlyOrdered) {
  EXPECT_TRUE(game("^") > Game());
  EXPECT_TRUE(game("*") <= game("^^"));
  EXPECT_TRUE((game("*") <=> game("^")) == std::partial_ordering::unordered);
  EXPECT_NE(game("*"), Game());
  EXPECT_EQ(game("^*").outcome(), Outcome::next);
  EXPECT_EQ(game("{-1|-2}").outcome(), Outcome::right);
}

TEST(Game, DescribesItself) {
  const Game g = game("{4|1}");
  EXPECT_EQ(g.temperature(), Dyadic(3, 1));
  EXPECT_EQ(g.mean(), Dyadic(5, 1));
  EXPECT_EQ(g.left_stop(), 4);
  EXPECT_EQ(g.right_stop(), 1);
  EXPECT_EQ(g.birthday(), 5);
  EXPECT_EQ(g.size(), 3U);
  EXPECT_EQ(g.as_number(), std::nullopt);
  EXPECT_EQ(g.cooled(2).as_number(), g.mean());
  EXPECT_EQ(g.abridged(5), "{4|1}");
  EXPECT_EQ(g.abridged(4), "{4|1...");
  EXPECT_THROW(static_cast<void>(g.cooled(-1)), InputError);
  EXPECT_THROW(game("1 < 2"), InputError);
}

TEST(Game, CanBeSharedBetweenThreads) {
  const Game g = *value(Board::parse("path:8")).game + game("1/8");
  std::vector<Game> results(4);
  std::vector<std::thread> threads;
  threads.reserve(results.size());
  for (Game& result : results)
    threads.emplace_back(
        [&] { result = Game::parse(g.to_string(Notation::shared)) + g - Game(g.mean()); });
  for (std::thread& thread : threads) thread.join();
  for (const Game& result : results) EXPECT_EQ(result.mean(), g.mean());
}

TEST(Value, AgreesWithSolveOnTheOutcomeAndOnEachMove) {
  testing::Random random(5);
  for (int round = 0; round < 60; ++round) {
    const Board board(testing::random_board(random, 4 + round % 9, 30, 25));
    const Valuation valuation = value(board, {.all_moves = true});
    const Solution solution = solve(board, {.all_moves = true});
    SCOPED_TRACE(testing::describe(board.marked()));
    ASSERT_EQ(valuation.outcome, solution.outcome);
    std::vector<std::string> winning;
    for (const MoveValue& move : *valuation.left_moves)
      if (*move.value.game >= Game()) winning.push_back(move.move);
    ASSERT_EQ(winning, solution.left_first.winning_moves);
  }
}

TEST(Value, HasTheSameStopsBySearch) {
  testing::Random random(6);
  std::vector<Board> boards;
  for (const char* syntax : {"path:1", "edges:a-b,c", "path:6", "grid:4,4", "path:19",
                             "tri:7,3+R2+R3", "tri:5,5", "star:30"})
    boards.push_back(Board::parse(syntax));
  for (int round = 0; round < 300; ++round)
    boards.emplace_back(
        testing::random_board(random, 1 + round % 17, 15 + round % 4 * 10, round % 3 * 25));
  for (const Board& board : boards) {
    SCOPED_TRACE(testing::describe(board.marked()));
    const Valuation whole = value(board, {}, {.threads = 1});
    const Valuation searched = value(board, {.stops_only = true}, {.threads = 1});
    ASSERT_TRUE(whole.game && !searched.game);
    ASSERT_EQ(searched.left_stop, whole.left_stop);
    ASSERT_EQ(searched.right_stop, whole.right_stop);
    ASSERT_EQ(searched.outcome.value_or(*whole.outcome), whole.outcome);
  }
}

TEST(Value, StopsWhenCancelled) {
  const Valuation valuation =
      value(Board::parse("grid:9,9"), {}, {.cancelled = [] { return true; }});
  EXPECT_EQ(valuation.limit, "interrupted");
  EXPECT_FALSE(valuation.game || valuation.outcome || valuation.temperature);
}

TEST(Calculate, OpensFilesOnlyWhenAllowed) {
  EXPECT_EQ(calculate("snort('path:2') == +-1").holds, true);
  try {
    calculate("snort('data/no-such-file.g6')");
    ADD_FAILURE();
  } catch (const InputError& error) {
    EXPECT_NE(std::string(error.what()).find("family"), std::string::npos) << error.what();
  }
}

}  // namespace
}  // namespace snortlab
