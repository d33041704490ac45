#include <gmock/gmock.h>

#include "cgt/walks.hpp"
#include "games.hpp"

namespace snortlab::cgt {
namespace {

using Pairs = std::vector<std::pair<std::string, std::string>>;

TEST_F(Games, PrintAsCGSuiteDoes) {
  for (const char* game : {"0", "3/4", "1*", "*2", "^*", "+-1", "+-(2*)", "+-{3|2}", "{3|2||1}",
                           "^^*3", "^3*2", "-1^*", "vv", "1/2v*", "+-{1,{3|0}}", "{4|0,+-1}",
                           "+-{5,{8|6*||0}}", "{10|4||3|-2*|||-3}", "+-{3,3*|||3|2||-1}"})
    EXPECT_EQ(text(read(game)), game);
}

TEST_F(Games, ReadEverySpelling) {
  const Pairs facts{
      {"1+-1", "{2|0}"},
      {"1 + -1", "0"},
      {"1 ± 1", "{2|0}"},
      {"↑∗", "^*"},
      {"↓↓ − 1", "-1vv"},
      {"⇑*", "^^*"},
      {"-1^", "-1^"},
      {"-(1^)", "-1v"},
      {"3-1^", "2v"},
      {"-^", "v"},
      {"--1", "1"},
      {"{|}", "0"},
      {"{1|}", "2"},
      {"{|*}", "0"},
      {"{6/8|7/8}", "13/16"},
      {"3/6", "1/2"},
      {"{{2|1}|{-1|-2}}", "+-{2|1}"},
      {"{ 1, 2 | -2 }", "+-2"},
      {"^<2>", "{0|v*}"},
      {"^[2]", "{^|*}"},
      {"^[3] - ^[2] - ^<3>", "0"},
      {"v<2>* + ^<2>", "*"},
      {"Tiny(2)", "{0||0|-2}"},
      {"1Miny(2)", "{3|1||1}"},
      {"cool(+-1, 1)", "*"},
      {"cool({4|0}, 1/2)", "{7/2|1/2}"},
      {"mean({4|1}) + temperature({4|1})", "4"},
      {"1000000 + {1|0}", "{1000001|1000000}"},
      {"4000000000 + {1/1024|0}", "{4096000000001/1024|4000000000}"},
      {"*1000 + *999", "*15"},
      {"*70 + {1|0}", "{1*70|*70}"},
      {"^1000 + v999*", "^*"},
      {"\xef\xbb\xbf# note\r\na := {2|1};\r\nb := a + a;\r\n{b|-a};\r\n", "{3||-1|-2}"}};
  for (const auto& [input, output] : facts) EXPECT_EQ(text(read(input)), output) << input;
}

TEST_F(Games, Compare) {
  for (const char* truth : {"^ > 0", "* <> 0", "* || ^", "^<2> < ^", "1 >= 1", "1 ≤ 2",
                            "* + * == 0", "* = *", "* != 0", "* <| 0", "* |> 0"})
    EXPECT_TRUE(evaluate(store, truth).comparison->holds) << truth;
  for (const char* lie : {"* >= 0", "* <= 0", "1 < 1", "1 <> 2", "1 == 2", "1 <| 0"})
    EXPECT_FALSE(evaluate(store, lie).comparison->holds) << lie;
}

TEST_F(Games, ReadBackWhatTheyPrint) {
  for (int round = 0; round < 400; ++round) {
    Value g = store.add(random_game(3), random_game(round % 2));
    if (round % 5 == 0) g = store.make(std::array{g}, std::array{-g});
    ASSERT_EQ(read(text(g)), g) << text(g);
    ASSERT_EQ(read(print(store, g, Style::latex, budget)), g) << text(g);
    ASSERT_EQ(read(print_shared(store, g, Style::text, budget)), g) << text(g);
    ASSERT_EQ(read(print(store, g, Style::cgsuite, budget)), g) << text(g);
    ASSERT_EQ(read(print_shared(store, g, Style::cgsuite, budget)), g) << text(g);
    ASSERT_EQ(print_start(store, g, Style::text, 20, budget), text(g).substr(0, 20));
  }
}

// In CGSuite's grammar a star or an arrow after a number is a product or a power, and +- binds more
// tightly than a fraction's bar.
TEST_F(Games, PrintAsCGSuiteReads) {
  const Pairs facts{{"1*", "1+*"},
                    {"+-1/2", "+-(1/2)"},
                    {"-1/2v3*2", "-1/2+v3*2"},
                    {"^^*", "^^*"},
                    {"+-(2*)", "+-(2+*)"},
                    {"+-3", "+-3"},
                    {"{3/4^|+-1/4||-2*}", "{3/4+^|+-(1/4)||-2+*}"},
                    {"+-{7*,{11|8||*}}", "+-{7+*,{11|8||*}}"}};
  for (const auto& [game, written] : facts)
    EXPECT_EQ(print(store, read(game), Style::cgsuite, budget), written);
}

TEST_F(Games, EveryReferenceValueReadsBackFromItsTextForCGSuite) {
  const auto misread =
      ::testing::ContainsRegex(R"([0-9]\^|[0-9]v|[-{|,(][0-9/]+\*|^[0-9/]+\*|\+-[0-9]+/)");
  int count = 0;
  for (const char* file : {"data/boards.jsonl", "data/arithmetic.jsonl"})
    for (const auto& record : testing::read_records(file)) {
      if (!record.contains("value")) continue;
      const Value g = read(record.at("value"));
      const std::string written = print(store, g, Style::cgsuite, budget);
      EXPECT_EQ(read(written), g) << written;
      EXPECT_THAT(written, ::testing::Not(misread));
      ++count;
    }
  EXPECT_GT(count, 400);
}

TEST_F(Games, PrintLatex) {
  EXPECT_EQ(print(store, read("{7/4^|+-1||-2*2}"), Style::latex, budget),
            R"(\{\frac{7}{4}{\uparrow}\mid \pm 1\mid \mid -2{\ast}2\})");
}

TEST_F(Games, PrintSharedPartsWhenTheTextWouldNotFit) {
  std::string sum = "0";
  for (int heat = 1; heat <= 70; ++heat) sum += " +- " + std::to_string(heat);
  const Value g = read(sum);
  EXPECT_THROW(text(g), LimitReached);
  const std::string shared = print_shared(store, g, Style::text, budget);
  EXPECT_LT(shared.size(), 40 * node_count(store, g, budget));
  EXPECT_EQ(read(shared), g);
}

TEST_F(Games, OfTheGreatestDepthReadBack) {
  Value g = read("1");
  for (int depth = 0; depth < max_depth; ++depth)
    g = store.make(std::array{store.add(g, store.integer(2))}, std::array{Value{}});
  ASSERT_EQ(store.depth(g), max_depth);
  EXPECT_EQ(read(text(g)), g);
}

TEST_F(Games, NameThePlaceOfAFault) {
  const Pairs faults{{"{1|0}x", "column 6"},
                     {"↑ + ?", "column 5"},
                     {"1 +\n 1/3", "line 2, column 2"},
                     {"1/3", "power of 2"},
                     {"1/0", "denominator is 0"},
                     {"0.5", "fraction"},
                     {"", "expected a game, but found the end"},
                     {"{1,2}", "'|'"},
                     {"{1|0", "found the end"},
                     {"{2|1|0}", "which bar"},
                     {"2 * 3", "column 3"},
                     {"1 < 2", "column 3"},
                     {"g7", "not defined"},
                     {"heat(1)", "no function"},
                     {"cool(*, *)", "must be a number"},
                     {"v := 1; v", "means down"},
                     {"99999999999999999999", "too large"},
                     {"*99999", "limited to 1023"},
                     {"^99999", "limited to 1000"},
                     {std::string(1000000, '{'), "nesting"},
                     {std::string(1000000, '('), "nesting"},
                     {std::string(1000000, '-'), "nesting"}};
  for (const auto& [input, cause] : faults) {
    try {
      ADD_FAILURE() << "read " << text(read(input)) << " from " << input;
    } catch (const InputError& error) {
      EXPECT_NE(std::string(error.what()).find(cause), std::string::npos) << error.what();
    }
  }
}

}  // namespace
}  // namespace snortlab::cgt
