#include "decide/ranking.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "cgt/thermography.hpp"
#include "decide/comparison.hpp"
#include "decide/decider.hpp"
#include "decide/likeness.hpp"
#include "graph/syntax.hpp"
#include "support/boards.hpp"
#include "support/naive.hpp"
#include "value/solver.hpp"

namespace snortlab::decide {
namespace {

/// Each search alone, all of them, and all of them in turns of a few nodes.
SearchSettings some_settings(int round) {
  if (round % 5 < 3) return {.only = static_cast<Search>(round % 5)};
  return round % 5 == 3 ? SearchSettings{} : SearchSettings{.first_turn = 1};
}

graph::MarkedGraph some_board(testing::Random& random, int round) {
  constexpr std::array names{"tri:7,2", "star:3 + star:3 + path:5", "caterpillar:3,0,3,1,2"};
  if (round % 12 != 0)
    return testing::random_board(random, 2 + round % 11, 10 + testing::below(random, 30),
                                 round % 3 * 20);
  graph::MarkedGraph board = graph::parse_board(names.at(round / 12 % names.size()));
  testing::add_random_tints(random, board, 15);
  return board;
}

TEST(Ranking, AgreesWithCanonicalFormsByEverySearch) {
  testing::Random random(21);
  base::Budget budget({.threads = 1});
  values::Solver forms(budget);
  cgt::Store& store = forms.store();
  cgt::Thermography thermography(store);
  for (int round = 0; round < 300; ++round) {
    const graph::MarkedGraph board = some_board(random, round);
    SCOPED_TRACE(testing::describe(board));
    const game::Position position(board);
    const Player player = round % 2 == 0 ? Player::left : Player::right;
    Searches searches(position, budget, some_settings(round));
    Ranking ranking(board, player, searches, budget);
    ranking.find_margins();
    ranking.find_own_stops();
    ranking.find_wins();
    ranking.find_heats({.nodes_for_walls = 0, .other_methods = round % 4 == 0});
    const std::vector<Rating> ratings = ranking.ratings();
    ASSERT_EQ(ratings.size(), position.options(player).size());
    for (const Rating& rating : ratings) {
      const cgt::Value after = forms.value(position.after(player, rating.move));
      const cgt::Value hers = player == Player::left ? after : -after;
      ASSERT_EQ(rating.margin, store.right_stop(hers));
      ASSERT_EQ(rating.own_stop, store.left_stop(hers));
      ASSERT_EQ(rating.wins, store.at_least(hers, {}));
      ASSERT_EQ(rating.heat->least, thermography.temperature(after));
      ASSERT_EQ(rating.heat->mean, thermography.mean(after));
    }
    if (ratings.empty()) continue;
    graph::Vertex best = ratings.back().move;
    find_best_move(position, player, searches, best);
    ASSERT_EQ(std::ranges::find(ratings, best, &Rating::move)->margin,
              std::ranges::max(ratings, {}, &Rating::margin).margin);
  }
}

TEST(Searches, FindAStopFromAnyGuessAndCutItOffWhereAsked) {
  const graph::MarkedGraph board = graph::parse_board("star:40 + path:2");
  const game::Position position(board);
  for (int round = 0; round < 5; ++round)
    for (const int guess : {-500, 0, 38, 39, 40, 500}) {
      base::Budget budget({.threads = 1});
      Searches searches(position, budget, some_settings(round));
      EXPECT_EQ(searches.stop(position, Player::right, guess), Dyadic(39));
      EXPECT_EQ(searches.stop(position, Player::left, 0, guess), Dyadic(std::min(guess, 39)));
    }
}

TEST(Comparison, AgreesWithTheNaiveSolverBesideSpareMoves) {
  testing::Random random(22);
  for (int round = 0; round < 300; ++round) {
    const graph::MarkedGraph board = testing::random_board(random, 1 + round % 9, 20, 30);
    const int number = testing::below(random, 5) - 2;
    const graph::MarkedGraph spare = testing::tinted_board("path:1", number > 0 ? "b" : "r");
    std::vector<const graph::MarkedGraph*> parts(1 + std::abs(number), &spare);
    parts.front() = &board;
    base::Budget budget({.threads = 1});
    ASSERT_EQ(outcome_with(board, number, budget, some_settings(round)),
              testing::NaiveSolver(graph::sum(parts)).outcome())
        << number << " beside " << testing::describe(board);
  }
}

TEST(Decider, AgreesWithCanonicalFormsAmongEqualParts) {
  testing::Random random(23);
  base::Budget budget({.threads = 1});
  values::Solver forms(budget);
  for (int round = 0; round < 12; ++round) {
    graph::MarkedGraph board = graph::parse_board("caterpillar:5,6,4,6,5,4");
    testing::add_random_tints(random, board, 10);
    const game::Position position(board);
    ASSERT_TRUE(has_many_equal_parts(position, budget));
    std::vector<graph::Vertex> winning = position.options(Player::left);
    std::erase_if(winning, [&](graph::Vertex v) {
      return !forms.store().at_least(forms.value(position.after(Player::left, v)), {});
    });
    Decider decider(board, budget, {.strategies = false});
    EXPECT_EQ(decider.winning_moves(Player::left), winning) << testing::describe(board);
    const auto move = decider.decide(Player::left).move;
    EXPECT_TRUE(move ? std::ranges::count(winning, *move) == 1 : winning.empty());
  }
}

TEST(Likeness, TellsEqualPartsFromMereSymmetry) {
  for (const auto& [name, expected] : {std::pair{"caterpillar:4,3,5,4", true},
                                       {"path:7 + path:7 + path:7", true},
                                       {"path:40", false},
                                       {"torus:6,6", false},
                                       {"tri:7,7", false}}) {
    const graph::MarkedGraph board = graph::parse_board(name);
    EXPECT_EQ(has_many_equal_parts(game::Position(board), base::unlimited()), expected) << name;
  }
}

}  // namespace
}  // namespace snortlab::decide
