#include "query/evaluator.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "graph/graph6.hpp"
#include "support/boards.hpp"
#include "support/naive.hpp"

namespace snortlab::query {
namespace {

using testing::below;

/// An evaluator with all that it needs.
struct Bench {
  explicit Bench(const std::string& fields, std::string_view where = {}, Shortcuts shortcuts = {})
      : plan(std::span(&fields, 1), where, budget),
        evaluator(plan, budget, std::size_t{256} << 20) {
    plan.shortcuts = shortcuts;
  }

  /// The printed fields, with spaces between them.
  std::string row(std::string_view item) {
    evaluator.evaluate(Item(item, false), record);
    std::string text;
    for (const Field field : plan.printed) {
      text += text.empty() ? "" : " ";
      if (!record[field].known())
        text += "?";
      else if (is_numeric(info(field).type))
        record[field].number.append_to(text);
      else
        text += record[field].text;
    }
    return text;
  }

  base::Budget budget{{.threads = 1}};
  Plan plan;
  Evaluator evaluator;
  Record record;
};

TEST(SmallGraph, AgreesWithTheNaiveSolver) {
  testing::Random random(1);
  for (int trial = 0; trial < 600; ++trial) {
    const auto board = testing::random_board(random, below(random, 11), below(random, 70), 0);
    SmallGraph small;
    ASSERT_TRUE(small.read(graph::to_graph6(board.graph)));
    ASSERT_EQ(first_player_wins(small, 1'000'000), testing::NaiveSolver(board).wins(Player::left))
        << testing::describe(board);
  }
}

TEST(SmallGraph, GivesUpAtItsNodeLimit) {
  SmallGraph small;
  ASSERT_TRUE(small.read(graph::to_graph6(graph::Graph::numbered(32, {}))));
  EXPECT_EQ(first_player_wins(small), std::nullopt);
}

TEST(SmallGraph, ReadsExactlyWhatTheCodecReads) {
  testing::Random random(2);
  for (int trial = 0; trial < 3000; ++trial) {
    std::string code =
        graph::to_graph6(testing::random_board(random, below(random, 8), 50, 0).graph);
    code[below(random, static_cast<int>(code.size()))] = static_cast<char>(below(random, 256));
    bool valid = true;
    try {
      graph::from_graph6(code);
    } catch (const InputError&) {
      valid = false;
    }
    ASSERT_EQ(SmallGraph().read(code), valid) << code;
  }
}

TEST(Evaluator, ShortcutsChangeNoAnswer) {
  const std::string fields = "outcome,vertices,edges,min_degree,max_degree";
  Bench with(fields);
  Bench without(fields, {}, {.small_graphs = false, .strategies = false});
  testing::Random random(3);
  for (int trial = 0; trial < 150; ++trial) {
    const int size = below(random, 35);
    const int percent = size > 16 ? 25 + below(random, 50) : below(random, 40);
    const std::string item = item_for(testing::random_board(random, size, percent, 0));
    ASSERT_EQ(with.row(item), without.row(item)) << item;
  }
}

TEST(Evaluator, ReducedFormsChangeNoAnswer) {
  const std::string fields = "temperature,mean,left_stop,right_stop,outcome,reduced";
  Bench with(fields, "temperature > -2");
  Bench without(fields, "temperature > -2", {.reduced_forms = false});
  testing::Random random(5);
  for (int trial = 0; trial < 400; ++trial) {
    const int size = below(random, 10);
    const std::string item = item_for(testing::random_board(random, size, 30, 40));
    ASSERT_EQ(with.row(item), without.row(item)) << item;
  }
}

TEST(Evaluator, TheWallSearchChangesNoAnswer) {
  for (const char* fields : {"temperature,mean,outcome", "mean,right_stop,temperature"}) {
    Bench with(fields, "left_stop > -3", {.nodes_before_walls = 0});
    Bench without(fields, "left_stop > -3", {.nodes_before_walls = 1'000'000'000});
    testing::Random random(6);
    for (int trial = 0; trial < 20; ++trial) {
      const std::string item = item_for(testing::random_board(random, 16, 22, 20));
      ASSERT_EQ(with.row(item), without.row(item)) << item;
    }
  }
  EXPECT_EQ(Bench("temperature").row("tri:7,6"), "3");
}

TEST(Evaluator, GivesUpAtItsNodeLimitAndGoesOn) {
  Bench bench("temperature");
  bench.evaluator.evaluate(Item("tri:6,4", false), bench.record, 100);
  EXPECT_EQ(bench.record.unknown, "the limit of 100 nodes was reached");
  EXPECT_EQ(bench.row("tri:3,3"), "4");
}

TEST(Evaluator, TintedBoardsAgreeWithTheNaiveSolver) {
  Bench bench("outcome");
  testing::Random random(4);
  for (int trial = 0; trial < 200; ++trial) {
    const auto board = testing::random_board(random, below(random, 9), 30, 30);
    ASSERT_EQ(bench.row(item_for(board))[0], letter(testing::NaiveSolver(board).outcome()))
        << testing::describe(board);
  }
}

TEST(Evaluator, ValuesAgreeWithTheReferenceRecords) {
  Bench bench("outcome,temperature,mean,left_stop,right_stop");
  int compared = 0;
  for (auto& record : testing::read_records("data/boards.jsonl")) {
    const auto board = testing::tinted_board("g6:" + record["graph6"], record["tints"]);
    if (board.graph.size() > 12) continue;
    ASSERT_EQ(bench.row(item_for(board)), record["outcome"] + " " + record["temperature"] + " " +
                                              record["mean"] + " " + record["left_stop"] + " " +
                                              record["right_stop"]);
    ++compared;
  }
  EXPECT_GT(compared, 100);
}

TEST(Evaluator, GraphInvariants) {
  Bench bench("components,connected,bipartite,girth,diameter");
  EXPECT_EQ(bench.row("petersen"), "1 1 0 5 2");
  EXPECT_EQ(bench.row("hypercube:4"), "1 1 1 4 4");
  EXPECT_EQ(bench.row("path:5"), "1 1 1 0 4");
  EXPECT_EQ(bench.row("cycle:8 + cycle:7"), "2 0 0 7 -1");
  EXPECT_EQ(bench.row("?"), "0 0 1 0 -1");
}

/// By the definition: some one-to-one s from his options to hers has s(u) outside N[u], and s(v) in
/// N[u] only if s(u) is in N[v].
bool has_pairing_after(const graph::Graph& graph, std::optional<graph::Vertex> first_move) {
  const auto near = [&](graph::Vertex u, graph::Vertex v) {
    return u == v || graph.adjacent(u, v);
  };
  std::vector<graph::Vertex> his;
  std::vector<graph::Vertex> s;
  for (graph::Vertex v = 0; v < graph.size(); ++v) {
    if (!first_move || !near(*first_move, v)) his.push_back(v);
    if (first_move != v) s.push_back(v);
  }
  do {
    bool sound = true;
    for (std::size_t u = 0; sound && u < his.size(); ++u)
      for (std::size_t v = 0; v < his.size(); ++v)
        sound = sound && (!near(his[u], s[v]) || (u != v && near(his[v], s[u])));
    if (sound) return true;
  } while (std::ranges::next_permutation(s).found);
  return false;
}

TEST(Evaluator, PairingIsFalseOnlyIfNoneExists) {
  Bench bench("pairing");
  testing::Random random(5);
  int without = 0;
  for (int trial = 0; trial < 400; ++trial) {
    const auto board =
        testing::random_board(random, 4 + below(random, 4), 10 + below(random, 30), 0);
    bool exists = has_pairing_after(board.graph, std::nullopt);
    for (graph::Vertex v = 0; v < board.graph.size(); ++v)
      exists = exists || has_pairing_after(board.graph, v);
    ASSERT_EQ(bench.row(item_for(board)), exists ? "1" : "0") << testing::describe(board);
    without += exists ? 0 : 1;
  }
  EXPECT_GT(without, 0);
}

TEST(Evaluator, ComputesOnlyWhatIsNeeded) {
  Bench bench("value", "temperature > 0 and edges > 2");
  EXPECT_EQ(bench.row("path:3"), "?");
  EXPECT_EQ(bench.record.matches, false);
  for (const Field field : {Field::temperature, Field::value, Field::outcome, Field::girth})
    EXPECT_EQ(bench.record[field].state, Cell::State::not_computed);
  EXPECT_EQ(bench.row("path:4"), "+-{2|1}");
}

TEST(Filter, ComparesExactly) {
  // path:4 is +-{2|1}, of temperature 3/2.
  const std::vector<std::pair<std::string, std::optional<bool>>> cases{
      {"27/4 < 7 and 7 < 245/16", true},
      {"temperature == 3/2 && temperature = 1.5", true},
      {"temperature > 1.49999999999999999", true},
      {"1 < temperature <= max_degree", true},
      {"1 < max_degree <= temperature", false},
      {"edges / 9 * 3 == 1", true},
      {"-edges % 2 == 1 and 1 + 2 * edges == 7 and (1 + 2) * edges == 9", true},
      {"outcome == N and outcome == n and 'N' == Outcome and outcome != P", true},
      {"not bipartite or !connected", false},
      {"true or false and false", true},
      {"bipartite == true and board == 'path:4' and n == 4", true},
      {"value == '+-{2|1}' and value != 0 and value < 2 and -2 < value", true},
      {"value > 0 or value <= 0", false},
      {"1 / (edges - 3) > 0", std::nullopt},
      {"1 / (edges - 3) > 0 or connected", true},
      {"1 / (edges - 3) > 0 and not connected", false},
      {"edges * 4000000000000000000 > 0", std::nullopt},
  };
  for (const auto& [where, expected] : cases) {
    Bench bench("edges", where);
    bench.row("path:4");
    EXPECT_EQ(bench.record.matches, expected) << where;
    EXPECT_EQ(bench.record.unknown.empty(), expected.has_value()) << where;
  }
}

TEST(Filter, FaultsAreNamedWithTheirPlace) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"temprature > 1", "position 1: unknown field 'temprature'; nearest names: 'temperature'"},
      {"edges >", "position 8: it ends too soon"},
      {"edges", "no condition"},
      {"edges > 1 vertices", "position 11"},
      {"(edges > 1", "')' is missing"},
      {"outcome > P", "have an order"},
      {"outcome == 'Q'", "N, P, L or R"},
      {"edges == P", "different kinds"},
      {"value == {1|0}", "in quotes"},
      {"value == '{1|'", "in the game"},
      {"value == mean", "in quotes"},
      {"edges > 1/0", "divides by zero"},
      {"edges > 99999999999999999999", "18 digits"},
      {"line < 5", "line"},
      {std::string(1000, '('), "limit of 100"},
      {std::string(1'000'000, '('), "limit of 2000"},
  };
  for (const auto& [where, cause] : cases) {
    try {
      const Filter filter(where);
      ADD_FAILURE() << where;
    } catch (const InputError& error) {
      EXPECT_NE(std::string(error.what()).find(cause), std::string::npos) << error.what();
    }
  }
}

}  // namespace
}  // namespace snortlab::query
