#include <limits>

#include "cgt/thermography.hpp"
#include "cgt/walks.hpp"
#include "games.hpp"

namespace snortlab::cgt {
namespace {

TEST(Dyadic, IsExactAndChecksForOverflow) {
  constexpr std::int64_t largest = std::numeric_limits<std::int64_t>::max();
  EXPECT_EQ((Dyadic(3, 2) + Dyadic(-10, 3)).to_string(), "-1/2");
  EXPECT_EQ(Dyadic(-1, 1).floor(), -1);
  EXPECT_LT(Dyadic(27, 2), Dyadic(7));
  EXPECT_GT(Dyadic(largest), Dyadic(largest, 62));
  EXPECT_EQ(Dyadic(largest, 1) + Dyadic(largest, 1), Dyadic(largest));
  EXPECT_THROW(Dyadic(largest) + 1, LimitReached);
  EXPECT_THROW(Dyadic(1, 62).half(), LimitReached);
}

TEST_F(Games, AgreeWithEveryReferenceExpression) {
  const auto records = testing::read_records("data/arithmetic.jsonl");
  ASSERT_EQ(records.size(), 230U);
  Thermography heat(store);
  for (const auto& record : records) {
    SCOPED_TRACE(record.at("expression"));
    const Value g = read(record.at("expression"));
    EXPECT_EQ(text(g), text(read(record.at("value"))));
    EXPECT_EQ(heat.temperature(g).to_string(), record.at("temperature"));
    EXPECT_EQ(heat.mean(g).to_string(), record.at("mean"));
    EXPECT_EQ(store.left_stop(g).to_string(), record.at("left_stop"));
    EXPECT_EQ(store.right_stop(g).to_string(), record.at("right_stop"));
    EXPECT_EQ("RPLN"[static_cast<int>(store.compare(g, {}))], record.at("outcome")[0]);
  }
}

TEST_F(Games, AreOrderedAsTheDefinitionSays) {
  for (int round = 0; round < 3000; ++round) {
    const Tree a = random_tree(random, 4);
    const Tree b = random_tree(random, 4);
    const Value g = value_of(a);
    const Value h = value_of(b);
    ASSERT_EQ(store.at_least(g, h), a >= b) << text(g) << " and " << text(h);
    ASSERT_EQ(g == h, a >= b && b >= a) << text(g) << " and " << text(h);
    ASSERT_TRUE(tree_of(g) >= a && a >= tree_of(g)) << text(g);
  }
}

TEST_F(Games, FormAnOrderedGroup) {
  for (int round = 0; round < 300; ++round) {
    const Value g = random_game(3);
    const Value h = random_game(2);
    const Value k = random_game(2);
    SCOPED_TRACE(text(g) + " ; " + text(h) + " ; " + text(k));
    const Value sum = store.add(g, h);
    ASSERT_EQ(store.subtract(g, g), Value{});
    ASSERT_EQ(sum, store.add(h, g));
    ASSERT_EQ(store.subtract(sum, h), g);
    ASSERT_EQ(store.add(sum, k), store.add(g, store.add(h, k)));
    ASSERT_EQ(store.compare(g, k), store.compare(sum, store.add(k, h)));
  }
}

TEST_F(Games, HaveTheSumThatTheDefinitionGives) {
  for (int round = 0; round < 500; ++round) {
    const Value g = random_game(2);
    const Value h = random_game(2);
    std::vector<Value> left;
    std::vector<Value> right;
    for (const auto& [moved, other] : {std::pair(g, h), std::pair(h, g)}) {
      for (const Value option : store.left_options(moved)) left.push_back(store.add(option, other));
      for (const Value option : store.right_options(moved))
        right.push_back(store.add(option, other));
    }
    ASSERT_EQ(store.add(g, h), store.make(left, right)) << text(g) << " + " << text(h);
  }
}

TEST_F(Games, AreTheSameWithoutShortcuts) {
  Store plain(budget, 1, {.profiles = false, .up_stars = false});
  const std::array tails{"", " + ^3*5 + vv*6", " + *7 + *9", " + ^^ + v5*"};
  for (int round = 0; round < 400; ++round) {
    const std::string sum =
        tails[round % 4] + ("+ " + random_text(round % 4 == 0 ? 3 : 1)) + " - " + random_text(2);
    ASSERT_EQ(copy(plain, parse(plain, sum), store), read(sum)) << sum;
    ASSERT_EQ(fingerprint(plain, parse(plain, sum), budget), fingerprint(store, read(sum), budget));
  }
}

TEST_F(Games, HaveMeansThatAddAndCoolingThatIsLinear) {
  Thermography heat(store);
  for (int round = 0; round < 300; ++round) {
    const Value g = random_game(3);
    const Value h = random_game(2);
    const Value sum = store.add(g, h);
    const Dyadic t(below(20), 2);
    SCOPED_TRACE(text(g) + " ; " + text(h) + " ; " + t.to_string());
    ASSERT_EQ(heat.mean(sum), heat.mean(g) + heat.mean(h));
    ASSERT_LE(heat.temperature(sum), std::max(heat.temperature(g), heat.temperature(h)));
    ASSERT_EQ(cool(store, sum, t), store.add(cool(store, g, t), cool(store, h, t)));
  }
}

TEST_F(Games, HaveWallsThatAreTheStopsOfTheCooledGame) {
  Thermography heat(store);
  for (int round = 0; round < 300; ++round) {
    const Value g = random_game(3);
    const auto wall = heat.thermograph(g).left_wall;
    for (std::size_t k = 0; k < wall.size(); ++k) {
      ASSERT_EQ(store.left_stop(cool(store, g, wall[k].temperature)), wall[k].value) << text(g);
      if (k == 0) continue;
      const Dyadic between = (wall[k - 1].temperature + wall[k].temperature).half();
      ASSERT_EQ(store.left_stop(cool(store, g, between)),
                (wall[k - 1].value + wall[k].value).half())
          << text(g);
    }
  }
}

TEST_F(Games, HaveExactThermographs) {
  using Wall = std::vector<Thermograph::Point>;
  const Thermograph graph = Thermography(store).thermograph(read("{3|2||-1}"));
  EXPECT_EQ(graph.left_wall, (Wall{{0, 2}, {{1, 1}, 2}, {{7, 2}, {3, 2}}}));
  EXPECT_EQ(graph.right_wall, (Wall{{0, -1}, {{7, 2}, {3, 2}}}));
  EXPECT_EQ(Thermography(store).thermograph(read("3/4")).left_wall, (Wall{{0, {3, 2}}}));
}

TEST_F(Games, HaveBirthdaysAndSizes) {
  const std::vector<std::tuple<const char*, std::int64_t, std::uint64_t>> facts{
      {"0", 0, 1},  {"-3", 3, 1},         {"-5/4", 4, 1},
      {"*3", 3, 4}, {"^", 2, 3},          {"+-1", 2, 3},
      {"1*", 2, 2}, {"{3|2||1|0}", 5, 7}, {"1000000 + {1|0}", 1000002, 3}};
  for (const auto& [game, day, nodes] : facts) {
    EXPECT_EQ(birthday(store, read(game), budget), day) << game;
    EXPECT_EQ(node_count(store, read(game), budget), nodes) << game;
  }
}

TEST_F(Games, StopAtLimitsAndStayUsable) {
  EXPECT_THROW(read("9223372036854775807 + {1|0}"), LimitReached);
  EXPECT_THROW(read("{0|1/4611686018427387904}"), LimitReached);
  EXPECT_THROW(read("^1000 + ^1000"), LimitReached);
  EXPECT_EQ(text(read("+-1 + *")), "+-(1*)");

  base::Budget small(budget, 1, 0, 100000);
  {
    Store cramped(small);
    EXPECT_THROW(parse(cramped, "*200"), LimitReached);
  }
  EXPECT_EQ(small.memory_left(), 100000U);
}

TEST_F(Games, WithManyOptionsAreTheSameWhenSiftedByTheirStops) {
  Store sifting(budget, 1, {.many_options = 0});
  for (int round = 0; round < 200; ++round) {
    std::string game = "{";
    for (const char* side : {" + 2,", " - 2,"}) {
      for (int count = 1 + below(12); count > 0; --count) game += random_text(2, 1) + side;
      game.back() = '|';
    }
    game.back() = '}';
    ASSERT_EQ(print(sifting, parse(sifting, game), Style::text, budget), text(read(game))) << game;
  }
}

TEST_F(Games, WithManyOptionsHeedALimit) {
  std::vector<Value> options;
  for (int k = 1; k <= 1000; ++k)
    options.push_back(store.make(std::array{store.integer(k)}, std::array{store.integer(-k)}));
  base::Budget cancelled({.threads = 1, .cancelled = [] { return true; }});
  const Store::Timed timed(store, cancelled);
  EXPECT_THROW(store.make(options, {}), Cancelled);
}

}  // namespace
}  // namespace snortlab::cgt
