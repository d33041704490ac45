#include <gtest/gtest.h>

#include <set>

#include "game/bit_set.hpp"
#include "game/components.hpp"
#include "support/boards.hpp"
#include "support/naive.hpp"

namespace snortlab::game {
namespace {

/// One letter a vertex: untinted, blue, red or deleted.
std::string picture(const Position& position) {
  std::string text;
  for (Vertex v = 0; v < position.graph().size(); ++v) {
    const bool left = position.may_colour(Player::left, v);
    text += position.may_colour(Player::right, v) ? (left ? '.' : 'r') : (left ? 'b' : 'x');
  }
  return text;
}

TEST(Rules, Example11OfThePaper) {
  const auto board = testing::tinted_board("path:6");
  Position position(board);
  Player mover = Player::left;
  for (const auto& [name, after] :
       {std::pair{3, ".bxb.."}, {5, ".bxxxr"}, {2, "bxxxxr"}, {6, "bxxxxx"}, {1, "xxxxxx"}}) {
    ASSERT_TRUE(position.may_colour(mover, name - 1));
    position.play(mover, name - 1);
    EXPECT_EQ(picture(position), after);
    mover = opponent(mover);
  }
  EXPECT_EQ(mover, Player::right);
  EXPECT_EQ(testing::NaiveSolver(board).outcome(), Outcome::next);
}

TEST(Rules, MarksSetUpAPosition) {
  auto board = testing::tinted_board("path:7", "....b..");
  board.add(0, graph::left_stone);
  board.add(2, graph::right_stone);
  board.add(5, graph::removed);
  EXPECT_EQ(picture(Position(board)), "xxxrbx.");
}

TEST(Rules, TintsAgreeWithStonesThroughRandomGames) {
  testing::Random random(1);
  for (int round = 0; round < 200; ++round) {
    const auto board = testing::random_board(random, 14, 20, 20);
    Position position(board);
    testing::NaiveGame naive(board);
    for (Player mover = Player::left;; mover = opponent(mover)) {
      const auto moves = naive.moves(mover);
      ASSERT_EQ(position.options(mover), moves);
      if (moves.empty()) break;
      const Vertex v = moves[random() % moves.size()];
      position.play(mover, v);
      naive.play(mover, v);
    }
  }
}

TEST(Components, EdgesBetweenLikeTintsVanish) {
  const auto board = testing::tinted_board("path:8", ".bbbbrrr");
  const Decomposition parts = decompose(Position(board));
  ASSERT_EQ(parts.components.size(), 2);
  EXPECT_EQ(parts.components[0].vertices, (std::vector<Vertex>{0, 1}));
  EXPECT_EQ(parts.components[1].vertices, (std::vector<Vertex>{4, 5}));
  EXPECT_EQ(parts.spare, 2 - 2);
}

TEST(BitSet, BehavesAsASet) {
  testing::Random random(2);
  BitSet<4> bits;
  std::set<int> model;
  for (int round = 0; round < 500; ++round) {
    const int v = testing::below(random, 256);
    bits =
        model.erase(v) != 0 ? bits - BitSet<4>::of(v) : (model.insert(v), bits | BitSet<4>::of(v));
    std::set<int> seen;
    for (const int member : bits) seen.insert(member);
    ASSERT_EQ(seen, model);
    ASSERT_EQ(bits.size(), model.size());
    ASSERT_TRUE(model.empty() || bits.first() == *model.begin());
  }
}

}  // namespace
}  // namespace snortlab::game
