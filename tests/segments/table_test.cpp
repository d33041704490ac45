// The table's bounds against the wall search and canonical forms.

#include <gmock/gmock.h>

#include "check/segment_family_rule.hpp"
#include "check/sum_rule.hpp"
#include "graph/syntax.hpp"
#include "segments/board_bounds.hpp"
#include "segments/period.hpp"
#include "truth.hpp"

namespace snortlab::segments {
namespace {

using graph::MarkedGraph;
using testing::below;
using testing::Random;

Limits limits(int threads = 1) { return {.threads = threads, .memory_bytes = 1 << 30}; }

/// Tints and removes some of the vertices within two columns of either end, and now and then
/// others.
MarkedGraph with_ragged_ends(const std::string& name, int rows, Random& random) {
  MarkedGraph board = graph::parse_board(name);
  const int size = static_cast<int>(board.graph.size());
  for (int v = 0; v < size; ++v) {
    const int column = board.graph.points().empty() ? v : board.graph.points()[v].i - 1;
    const bool is_at_end = column < 2 || column >= size / rows - 2;
    if (below(random, is_at_end ? 3 : 25) == 0)
      board.add(v,
                std::array{graph::left_tint, graph::right_tint, graph::removed}[below(random, 3)]);
  }
  return board;
}

struct Strip {
  std::string name;
  int rows = 1;
  /// In quarters.
  int floor = 0;
  std::vector<int> switches;
};

const std::vector<Strip> strips{
    {"path:22", 1, 3, {4, 6, 7, 8}},
    {"cycle:17", 1, 4, {6, 8}},
    {"tri:11,2", 2, 11, {12, 14, 16}},
    {"tri:8,3", 3, 17, {18, 19, 20, 21, 22}},
    {"king:9,2", 2, 12, {16, 20}},
    {"king:7,3", 3, 20, {32}},
    {"grid:9,2", 2, 8, {10, 12}},
    {"tricylinder:9,2", 2, 12, {16}},
    {"tricylinder:6,3", 3, 18, {20, 22}},
    {"cylinder:7,2", 2, 8, {}},
    {"tri:5,4", 4, 16, {20}},
};

/// For some boards of that kind, with the floor on all runs so that short segments feel it.
check::SegmentTable table_for(const Strip& strip, int boards, Random& random) {
  base::Budget budget(limits());
  std::vector<columns::Segment> parts;
  std::vector<columns::Pattern> patterns;
  for (int k = 0; k < boards; ++k) {
    const auto layouts = check::layouts_of(
        k == 0 ? graph::parse_board(strip.name) : with_ragged_ends(strip.name, strip.rows, random),
        budget);
    for (const columns::Segment& part : layouts.value()[0].parts) {
      parts.push_back(part);
      patterns.push_back(part.pattern);
    }
  }
  Scale scale{.long_run = 4};
  scale.floors.fill(strip.floor * one_move / 4);
  for (const int quarters : strip.switches) scale.switches.push_back(quarters * one_move / 4);
  Plans plans(patterns, {.short_columns = 4, .long_runs = columns::most_runs}, budget);
  Table table(plans, scale, patterns, budget);
  for (const auto& [pattern, lengths] : parts)
    table.entry(columns::Key::of(plans.sites().number_of(pattern), lengths));
  return written_out(table, {});
}

TEST(Table, NoBoundExceedsTheWallSearchsWall) {
  Random random(1);
  std::size_t segments = 0;
  std::size_t exact_means = 0;
  for (const Strip& strip : strips) {
    const check::SegmentTable table = table_for(strip, strip.rows < 3 ? 12 : 2, random);
    EXPECT_NO_THROW(check::verify(table, base::unlimited())) << strip.name;
    const std::size_t stride = 1 + table.entries.size() / 400;
    for (std::size_t k = 0; k < table.entries.size(); k += stride, ++segments) {
      const columns::Segment& segment = table.entries[k].segment;
      const check::Bounds& bounds = table.bounds[table.entries[k].bounds];
      const Thermograph walls = testing::by_wall_search(testing::board_of(segment));
      for (const check::Bound& bound : bounds)
        ASSERT_TRUE(bound.switches != 0 || testing::holds(bounds, bound, walls))
            << text_of(segment);
      exact_means += check::in_moves(bounds[0].value) == walls.mean ? 1 : 0;
    }
  }
  EXPECT_GT(segments, 3000U);
  EXPECT_GT(exact_means, segments / 2);
}

TEST(Table, BoundsWithSwitchesHoldForCanonicalForms) {
  Random random(2);
  testing::Forms forms;
  int with_switches = 0;
  for (const Strip& strip : std::span(strips).first(5)) {
    const check::SegmentTable table = table_for(strip, strip.rows < 3 ? 4 : 1, random);
    for (const auto& [segment, place] : table.entries) {
      const check::Bounds& bounds = table.bounds[place];
      if (std::ranges::none_of(bounds, &check::Bound::switches) ||
          testing::board_of(segment).graph.size() > 13)
        continue;
      ++with_switches;
      ASSERT_TRUE(forms.confirm(table, segment, bounds)) << text_of(segment);
    }
  }
  EXPECT_GT(with_switches, 100);
}

check::Findings findings_on(const MarkedGraph& board, Goal::Question question, base::Budget& budget,
                            Shelf* shelf = nullptr) {
  const auto bounds = BoardBounds::of(board, question, budget, shelf);
  while (bounds && bounds->improve()) {
  }
  return bounds ? bounds->findings() : check::Findings{};
}

TEST(BoardBounds, AgreeWithSearchOnSeededStripsRingsAndSums) {
  Random random(3);
  int settled = 0;
  const std::vector<std::pair<std::string, int>> kinds{
      {"path:24", 1},           {"cycle:21", 1},          {"tri:14,2", 2},
      {"tri:2,13", 13},         {"king:13,2", 2},         {"tricylinder:12,2", 2},
      {"path:14 + tri:9,2", 1}, {"cycle:11 + path:12", 1}};
  for (int round = 0; round < 120; ++round) {
    const auto& [name, rows] = kinds[round % kinds.size()];
    MarkedGraph board = graph::parse_board(name);
    for (int marks = below(random, 4); marks > 0; --marks) {
      const auto v =
          static_cast<graph::Vertex>(below(random, static_cast<int>(board.graph.size())));
      board.marks[v] =
          std::array{graph::left_tint, graph::right_tint, graph::removed}[below(random, 3)];
    }
    base::Budget budget(limits(1 + round % 2));
    const check::Findings findings = findings_on(board, Goal::temperature, budget);
    ASSERT_EQ(testing::fault_in(findings, board), "") << testing::describe(board);
    settled +=
        findings.temperature() && findings.least_temperature == findings.greatest_temperature;
  }
  EXPECT_GT(settled, 40);
}

TEST(BoardBounds, FindTheTemperaturesOfLongStrips) {
  // The periods were first seen by the wall search, on boards of up to 100 vertices.
  const std::vector<std::pair<std::string, Dyadic>> facts{{"path:100001", Dyadic(3, 1)},
                                                          {"path:200", 2},
                                                          {"tri:5001,2", 4},
                                                          {"tri:2,5001", 4},
                                                          {"king:1003,3", 8},
                                                          {"tri:1000,3+R2+R3", Dyadic(11, 1)}};
  for (const auto& [name, temperature] : facts) {
    base::Budget budget(limits());
    EXPECT_EQ(findings_on(graph::parse_board(name), Goal::temperature, budget).temperature(),
              (check::Interval{temperature, temperature}))
        << name;
  }
}

TEST(BoardBounds, TakeOnlyBoardsWhoseEdgesAreThoseOfAStrip) {
  for (const std::string name : {"knight:20,3", "rook:20,2", "tri:20,5", "torus:20,3", "star:20",
                                 "tritorus:20,4", "wheel:20", "path:20 + petersen", "path:7"})
    EXPECT_EQ(BoardBounds::of(graph::parse_board(name), Goal::outcome, base::unlimited()), nullptr)
        << name;
}

TEST(BoardBounds, NameAMoveThatWins) {
  for (const std::string name : {"path:14", "tri:11,2", "tri:9,2+4R2", "path:9 + path:10"}) {
    const MarkedGraph board = graph::parse_board(name);
    base::Budget budget(limits());
    const auto bounds = BoardBounds::of(board, Goal::right_starts, budget);
    while (bounds->improve()) {
    }
    if (bounds->findings().starter_wins[1] != true) {
      EXPECT_EQ(bounds->win(Player::right).has_value(), false);
      continue;
    }
    MarkedGraph after = board;
    const check::Win win = bounds->win(Player::right).value();
    EXPECT_NO_THROW(check::verify(board, Player::right, win, budget));
    after.add(win.first_move.value(), graph::right_stone);
    EXPECT_LT(testing::by_wall_search(after).left_wall[0].value, 0) << name;
  }
}

TEST(BoardBounds, GoOnAfterALimitAndKeepTheirNodeCount) {
  const MarkedGraph board = graph::parse_board("tri:301,2+R1");
  base::Budget whole(limits());
  const check::Findings wanted = findings_on(board, Goal::temperature, whole);
  EXPECT_EQ(whole.nodes(), 23499U);

  base::Budget budget(limits());
  const auto bounds = BoardBounds::of(board, Goal::temperature, budget);
  int turns = 0;
  for (bool goes_on = true; goes_on; ++turns) {
    budget.limit_nodes(budget.nodes() + 500);
    static_cast<void>(base::until_limit([&] { goes_on = bounds->improve(); }));
  }
  EXPECT_GT(turns, 20);
  EXPECT_EQ(bounds->findings(), wanted);
}

TEST(BoardBounds, LeaveTablesOnTheShelfForOtherLengths) {
  Shelf shelf;
  base::Budget first(limits());
  findings_on(graph::parse_board("tri:41,2"), Goal::temperature, first, &shelf);
  base::Budget second(limits());
  EXPECT_EQ(
      findings_on(graph::parse_board("tri:907,2"), Goal::temperature, second, &shelf).temperature(),
      (check::Interval{4, 4}));
  EXPECT_EQ(second.nodes(), 0U);
}

TEST(Heat, TakesTheTablesBoundsAndSearchesForTheRest) {
  // The tables leave the first two open, and settle the others.
  for (const std::string name : {"tri:14,2", "tri:9,2+R1", "path:29", "tri:17,2", "king:12,2"}) {
    const MarkedGraph board = graph::parse_board(name);
    base::Budget budget(limits());
    decide::Heat heat;
    decide::find_heat(board, budget, heat, {.first_turn = 300});
    const Thermograph truth = testing::by_wall_search(board);
    EXPECT_EQ(heat.least, truth.temperature) << name;
    EXPECT_EQ(heat.thermograph->left_wall, truth.left_wall) << name;
  }
}

TEST(Table, StatesABoundThatItsCornersHadNoRoomFor) {
  const Scale scale{.floors = {4 * one_move}, .switches = {5 * one_move}};
  Plans plans({}, {}, base::unlimited());
  const Table table(plans, scale, {}, base::unlimited());
  Entry entry;
  entry.first.raise({6 * one_move, 5 * one_move});
  entry.second.raise({one_move, 5 * one_move});
  entry.second.with(0) = one_move / 2;
  check::SumOfParts stated(scale.switches);
  stated.add(table.bounds(entry));
  EXPECT_EQ(stated.moving_second(0, 4 * one_move), one_move / 2);
}

}  // namespace
}  // namespace snortlab::segments
