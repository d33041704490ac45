#include "play/book.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "snortlab/play.hpp"
#include "snortlab/solve.hpp"

namespace snortlab::play {
namespace {

std::vector<std::string> squares_in(std::int64_t digits) {
  std::vector<std::string> squares;
  for (; digits > 0; digits /= 100)
    squares.push_back(fmt::format("{},{}", digits / 10 % 10, digits % 10));
  return squares;
}

TEST(Book, AnswersEveryReplyToEveryCentralMove) {
  const std::vector<std::string> centre{"(4,4)", "(4,5)", "(5,4)", "(5,5)"};
  int answered = 0;
  for (const Player first : {Player::left, Player::right})
    for (const std::string& move : centre) {
      Match opening(Board::parse("grid:8,8"), first);
      opening.play(move);
      for (const std::string& reply : opening.legal_moves()) {
        if (std::ranges::count(centre, reply) > 0) continue;
        Match match = opening;
        match.play(reply);
        const Advice advice = match.advise({.seconds = 1e-9});
        ASSERT_EQ(advice.method, "book") << move << reply;
        match.play(advice.move);
        ++answered;
      }
    }
  EXPECT_EQ(answered, 2 * 4 * 58);
}

// Solving them all again is what scripts/opening_book.py does, in minutes.
TEST(Book, HasOnlyLegalMovesAndASampleOfThemWinInAMirror) {
  const Board empty = Board::parse("grid:8,8");
  int cheap = 0;
  for (const BookEntry& entry : opening_book()) {
    const Board board = empty.with({squares_in(entry.hers), squares_in(entry.his)});
    EXPECT_NO_THROW(Match(board).play(squares_in(entry.move).front()));
    if (entry.thousands_of_nodes > 400 || ++cheap % 16 != 1) continue;

    Marks mirrored;
    for (const auto& [digits, stones] :
         {std::pair{entry.hers, &mirrored.right}, {entry.his, &mirrored.left}})
      for (const std::string& square : squares_in(digits))
        stones->push_back(fmt::format("{},{}", '9' - square[2], square[0]));
    Match match(empty.with(mirrored), Player::right);
    const Advice advice = match.advise();
    ASSERT_EQ(advice.method, "book");
    match.play(advice.move);
    const Solution after =
        solve(match.board(), {.search_only = true, .first = Player::left}, {.threads = 1});
    EXPECT_EQ(after.left_first.wins, false) << entry.hers << " against " << entry.his;
  }
  EXPECT_GT(cheap, 16);
}

TEST(Book, IsForNoOtherBoard) {
  const Marks stones{{"4,4"}, {"1,1"}};
  const Board board = Board::parse("grid:8,8").with(stones);
  EXPECT_TRUE(book_move(board.marked(), Player::left));
  EXPECT_FALSE(book_move(board.with({.tint_right = {"8,8"}}).marked(), Player::left));
  EXPECT_FALSE(book_move(board.marked(), Player::right));
  EXPECT_FALSE(book_move(Board::parse("tri:8,8").with(stones).marked(), Player::left));
}

}  // namespace
}  // namespace snortlab::play
