#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "game/components.hpp"
#include "game/options.hpp"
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

TEST(Options, FollowThePositionUnderAnyNumbering) {
  using Set = BitSet<2>;
  testing::Random random(3);
  for (int round = 0; round < 30; ++round) {
    const auto board = testing::random_board(random, 90, 4, 20);
    Position position(board);
    std::vector<Vertex> vertices = position.free_vertices();
    std::ranges::shuffle(vertices, random);
    const Numbering numbering(vertices);
    const Neighbourhoods<Set> closed(board.graph, numbering);
    auto options = Options<Set>::of(position, Player::left, numbering);
    for (Player mover = Player::left; !options.mine.empty(); mover = opponent(mover)) {
      const Decomposition parts(position, base::unlimited());
      std::size_t components = 0;
      for (auto rest = options.contested(closed); !rest.empty(); rest.take_component(closed))
        ++components;
      ASSERT_EQ(components, parts.components.size());
      position.play(mover, numbering[options.mine.first()]);
      options = -options.after_mine(options.mine.first(), closed);
      ASSERT_EQ(options, Options<Set>::of(position, opponent(mover), numbering));
    }
  }
}

TEST(Components, EdgesBetweenLikeTintsVanish) {
  const auto board = testing::tinted_board("path:8", ".bbbbrrr");
  const Decomposition parts(Position(board), base::unlimited());
  ASSERT_EQ(parts.components.size(), 2);
  EXPECT_TRUE(std::ranges::equal(parts.components[0], std::array{0U, 1U}));
  EXPECT_TRUE(std::ranges::equal(parts.components[1], std::array{4U, 5U}));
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
