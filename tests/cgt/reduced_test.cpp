#include "games.hpp"

namespace snortlab::cgt {
namespace {

class Reduced : public Games {
 protected:
  /// The order but for infinitesimals, by its definition.
  bool nearly_at_least(Value g, Value h) { return store.right_stop(store.subtract(g, h)) >= 0; }

  /// Grossman and Siegel's definition, which only one game in each class meets.
  bool is_reduced(Value g) {
    if (g.is_number()) return true;
    if (store.left_stop(g) == store.right_stop(g)) return false;
    for (const Value side : {g, -g}) {
      const std::vector<Value> options = store.left_options(side);
      for (const Value option : options) {
        if (!is_reduced(option)) return false;
        for (const Value other : options)
          if (other != option && nearly_at_least(other, option)) return false;
        for (const Value answer : store.right_options(option))
          if (nearly_at_least(side, answer)) return false;
      }
    }
    return true;
  }
};

TEST_F(Reduced, KnownForms) {
  for (const auto& [game, form] :
       std::vector<std::pair<const char*, const char*>>{{"*", "0"},
                                                        {"3/4^*", "3/4"},
                                                        {"Tiny(2)", "0"},
                                                        {"+-(1*)", "+-1"},
                                                        {"{2,{2|0}|0}", "{2|0}"},
                                                        {"{1,{2|0}|0}", "{1|0}"},
                                                        {"+-{1,{3|0}}", "+-{1,{3|0}}"},
                                                        {"{1/8,{1|1/8}|0}", "{1|1/8||0}"},
                                                        {"{2|1} + {2|1}", "3"},
                                                        {"{2|1*} + {2*|1}", "3"}}) {
    EXPECT_EQ(text(reduce(store, read(game))), text(read(form))) << game;
    EXPECT_EQ(read(std::string("reduced(") + game + ")"), read(form)) << game;
  }
  EXPECT_EQ(text(read("left_stop({4|0,+-1}) - right_stop({3|-1/2} + 1)")), "7/2");
  // The options of a game within are not reduced first.
  EXPECT_EQ(text(read("reduced({*|1})")), "0");
  EXPECT_EQ(text(read("reduced({0|1})")), "1/2");
}

TEST_F(Reduced, IsTheReducedGameThatDiffersByAnInfinitesimal) {
  int changed = 0;
  for (int trial = 0; trial < 400; ++trial) {
    const Value g = random_game(4);
    const Value form = reduce(store, g);
    const Value rest = store.subtract(g, form);
    ASSERT_EQ(store.left_stop(rest), 0) << text(g);
    ASSERT_EQ(store.right_stop(rest), 0) << text(g);
    ASSERT_TRUE(is_reduced(form)) << text(g);
    changed += form != g && !form.is_number() ? 1 : 0;
  }
  EXPECT_GT(changed, 100);
}

TEST_F(Reduced, DoesNotSeeInfinitesimals) {
  for (int trial = 0; trial < 300; ++trial) {
    const Value g = random_game(3);
    const Value small = read(std::array{"*", "^", "vv*", "*3", "Tiny(1)", "Miny(1/4)"}[below(6)]);
    ASSERT_EQ(reduce(store, store.add(g, small)), reduce(store, g)) << text(g);
  }
}

TEST_F(Reduced, SumsReduceAsTheyGo) {
  for (int trial = 0; trial < 600; ++trial) {
    const Value g = read(random_text(3, 1));
    const Value h = read(random_text(3, 1));
    ASSERT_EQ(store.add(reduce(store, g), reduce(store, h), Precision::reduced),
              reduce(store, store.add(g, h)))
        << text(g) << " + " << text(h);
  }
}

TEST_F(Reduced, ReducedOptionsGiveTheFormOrNothing) {
  int open = 0;
  for (int trial = 0; trial < 1500; ++trial) {
    std::array<std::vector<Value>, 2> exact;
    std::array<std::vector<Value>, 2> reduced;
    for (const int side : {0, 1})
      for (int count = below(4); count > 0; --count)
        reduced[side].push_back(reduce(store, exact[side].emplace_back(read(random_text(2, 1)))));
    const Value g = store.make(exact[0], exact[1]);
    const auto form = store.make_reduced(reduced[0], reduced[1]);
    ASSERT_TRUE(form ? *form == reduce(store, g) : g.is_number()) << text(g);
    open += form ? 0 : 1;
  }
  EXPECT_GT(open, 50);
}

}  // namespace
}  // namespace snortlab::cgt
