#include "decide/heat.hpp"

#include <gmock/gmock.h>

#include "graph/syntax.hpp"
#include "support/boards.hpp"
#include "value/solver.hpp"

namespace snortlab::decide {
namespace {

using graph::MarkedGraph;
using testing::below;
using testing::describe;
using testing::Random;

struct Variant {
  std::string name;
  HeatSettings settings;
  int threads = 1;
};

HeatSettings walls_alone() {
  return {.other_methods = false, .search = {.nodes_before_threads = 0, .moves_to_share = 2}};
}

std::vector<Variant> variants() {
  using walls::Settings;
  std::vector<Variant> all{{"all", walls_alone()}, {"no symmetry", walls_alone()}};
  all.back().settings.symmetry = false;
  HeatSettings bare = all.back().settings;
  for (const auto& [name, flag] : {std::pair{"spare moves", &Settings::spare_moves},
                                   {"dominance", &Settings::dominance},
                                   {"star bound", &Settings::star_bound},
                                   {"parts", &Settings::parts},
                                   {"bounds apart", &Settings::bounds_apart},
                                   {"shapes", &Settings::shapes},
                                   {"table", &Settings::table}}) {
    all.push_back({std::string("no ") + name, walls_alone()});
    all.back().settings.search.*flag = false;
    if (flag != &Settings::table) bare.search.*flag = false;
  }
  all.push_back({"only the table", bare});
  for (const int words : {1, 2, 4, 16}) {
    all.push_back({std::to_string(words) + " words", walls_alone()});
    all.back().settings.search.least_words = words;
    if (words < 4)
      all.back().settings.search.vector_unit =
          words == 1 ? stars::VectorUnit::none : stars::VectorUnit::avx2;
  }
  return all;
}

Limits on_threads(int threads) { return {.threads = threads, .memory_bytes = 1 << 30}; }

Heat heat_of(const MarkedGraph& board, const HeatSettings& settings, int threads = 1) {
  base::Budget budget(on_threads(threads));
  Heat heat;
  find_heat(board, budget, heat, settings);
  return heat;
}

std::string text_of(const Thermograph& thermograph) {
  std::string text = thermograph.temperature.to_string() + " " + thermograph.mean.to_string();
  for (const auto& wall : {thermograph.left_wall, thermograph.right_wall}) {
    text += ";";
    for (const auto& [t, value] : wall)
      text.append(" ").append(value.to_string()).append("@").append(t.to_string());
  }
  return text;
}

/// Compares whole thermographs with those of canonical forms.
class Walls : public ::testing::Test {
 protected:
  void expect_as_canonical(const MarkedGraph& board, const Variant& variant) {
    const std::string expected =
        text_of(thermography_.thermograph(forms_.value(game::Position(board))));
    const Heat heat = heat_of(board, variant.settings, variant.threads);
    ASSERT_EQ(text_of(*heat.thermograph), expected) << variant.name << ": " << describe(board);
    ASSERT_TRUE(heat.least == heat.most && heat.most == heat.thermograph->temperature &&
                heat.mean == heat.thermograph->mean);
  }

  const std::vector<Variant> all = variants();

 private:
  base::Budget budget_{on_threads(1)};
  values::Solver forms_{budget_};
  cgt::Thermography thermography_{forms_.store()};
};

TEST_F(Walls, MatchCanonicalFormsOnEveryGraphOfUpToSevenVertices) {
  const auto records = testing::read_records("data/small_graphs.jsonl");
  ASSERT_EQ(records.size(), 1 + 2 + 4 + 11 + 34 + 156 + 1044);
  for (const auto& record : records)
    for (const Variant& variant : all)
      ASSERT_NO_FATAL_FAILURE(
          expect_as_canonical(graph::parse_board("g6:" + record.at("graph6")), variant));
}

TEST_F(Walls, MatchCanonicalFormsOnTintedBoards) {
  Random random(14);
  for (int round = 0; round < 3000; ++round) {
    const Variant& variant = all[round % all.size()];
    const int vertices = 4 + below(random, variant.settings.search.table ? 8 : 5);
    const auto board =
        testing::random_board(random, vertices, 10 + below(random, 35), below(random, 50));
    ASSERT_NO_FATAL_FAILURE(expect_as_canonical(board, variant));
  }
}

// These fall into hot pieces, which the boards above seldom do.
TEST_F(Walls, MatchCanonicalFormsOnSumsAndThinBoards) {
  Random random(15);
  for (int round = 0; round < 24; ++round)
    for (const char* name : {"path:17", "tri:8,2", "cycle:7 + path:5 + star:3", "grid:4,4",
                             "caterpillar:2,0,3,1,2", "tri:3,2 + tri:3,2 + path:4"}) {
      MarkedGraph board = graph::parse_board(name);
      testing::add_random_tints(random, board, 20);
      const Variant& variant = all[round % all.size()];
      const bool is_quick = variant.settings.search.table && variant.name != "only the table";
      ASSERT_NO_FATAL_FAILURE(expect_as_canonical(board, is_quick ? variant : all[0]));
    }
}

TEST_F(Walls, MatchCanonicalFormsPastOneWord) {
  Random random(16);
  for (const char* name : {"caterpillar:20,25,22", "caterpillar:50,3,40,45", "star:300 + path:6"}) {
    MarkedGraph board = graph::parse_board(name);
    testing::add_random_tints(random, board, 10);
    expect_as_canonical(board, all[0]);
  }
}

TEST_F(Walls, KeepTheAnswerOnThreadsAndInShortTurns) {
  Random random(17);
  for (int round = 0; round < 24; ++round) {
    MarkedGraph board = graph::parse_board(round % 2 == 0 ? "tri:5,4" : "tri:10,2");
    testing::add_random_tints(random, board, 15);
    Variant variant{"interrupted", walls_alone(), 1 + round % 3};
    variant.settings.first_turn = 16;
    variant.settings.other_methods = round >= 18;
    ASSERT_NO_FATAL_FAILURE(expect_as_canonical(board, variant));
  }
}

TEST_F(Walls, MatchCgsuiteAndCgtTools) {
  int round = 0;
  for (const auto& record : testing::read_records("data/boards.jsonl")) {
    const auto board = testing::tinted_board("g6:" + record.at("graph6"), record.at("tints"));
    const Variant& other = all[++round % all.size()];
    for (const Variant& variant : {all[0], board.graph.size() <= 10 ? other : Variant{"default"}}) {
      const Thermograph found = *heat_of(board, variant.settings).thermograph;
      EXPECT_EQ(found.temperature.to_string(), record.at("temperature")) << record.at("name");
      EXPECT_EQ(found.mean.to_string(), record.at("mean")) << record.at("name");
      EXPECT_EQ(found.left_wall[0].value.to_string(), record.at("left_stop")) << record.at("name");
      EXPECT_EQ(found.right_wall[0].value.to_string(), record.at("right_stop"))
          << record.at("name");
    }
  }
  EXPECT_EQ(round, 298);
}

TEST(Heat, NodeCountIsPinned) {
  base::Budget budget(on_threads(1));
  Heat heat;
  find_heat(graph::parse_board("tri:8,4"), budget, heat, {.nodes_for_walls = 0});
  EXPECT_EQ(heat.least, Dyadic(63, 4));
  EXPECT_FALSE(heat.thermograph);
  EXPECT_EQ(budget.nodes(), 5857);
}

TEST(Heat, BoundsAtALimitHoldTheTemperatureAndClose) {
  const MarkedGraph board = graph::parse_board("tri:9,4");
  const Dyadic temperature(7, 1);
  Heat last{.most = 100};
  for (std::uint64_t nodes = 1; last.least < 0; nodes += 2000) {
    base::Budget budget(on_threads(1));
    budget.limit_nodes(nodes);
    Heat heat;
    EXPECT_THROW(find_heat(board, budget, heat, {.first_turn = 256}), LimitReached);
    EXPECT_TRUE(last.least <= heat.least && heat.least <= temperature) << heat.least.to_string();
    EXPECT_TRUE(temperature <= heat.most && heat.most <= last.most) << heat.most.to_string();
    EXPECT_EQ(heat.mean, Dyadic(0));
    last = heat;
  }
  EXPECT_LT(last.most, Dyadic(18));
}

TEST(Heat, TooLittleMemoryGivesNoAnswer) {
  base::Budget budget(Limits{.threads = 2, .memory_bytes = 18 << 20});
  Heat heat;
  EXPECT_THAT([&] { find_heat(graph::parse_board("tri:8,8"), budget, heat); },
              ::testing::ThrowsMessage<LimitReached>(::testing::HasSubstr("memory limit of 18")));
  EXPECT_LT(heat.least, heat.most);
}

TEST(Heat, OtherMethodsSettleWhatWallsCannot) {
  // A pairing shows that the second player wins, on a board that is searched and on one too wide.
  for (const char* name : {"grid:10,10", "grid:40,40"})
    EXPECT_EQ(text_of(*heat_of(graph::parse_board(name), {.first_turn = 256}).thermograph),
              "-1 0; 0@0; 0@0");
  // Switches add by their canonical forms. The hottest is +-24, and 24 - 23 + 22 - ... - 1 is 12.
  std::string stars = "star:24";
  for (int leaves = 23; leaves > 0; --leaves)
    stars.append(" + star:").append(std::to_string(leaves));
  const Thermograph sum = *heat_of(graph::parse_board(stars), {.first_turn = 256}).thermograph;
  EXPECT_EQ(sum.temperature, Dyadic(24));
  EXPECT_EQ(sum.left_wall[0].value, Dyadic(12));
}

}  // namespace
}  // namespace snortlab::decide
