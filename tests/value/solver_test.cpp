#include "value/solver.hpp"

#include <gtest/gtest.h>

#include <map>

#include "cgt/parser.hpp"
#include "cgt/walks.hpp"
#include "support/boards.hpp"
#include "support/naive.hpp"
#include "value/summary.hpp"

namespace snortlab::values {
namespace {

using cgt::Value;
using graph::MarkedGraph;
using testing::below;
using testing::tinted_board;

/// The value by the rule alone: every move, and one entry for each arrangement of stones.
Value naive_value(cgt::Store& store, const testing::NaiveGame& game, const std::string& stones,
                  std::map<std::string, Value>& known) {
  if (const auto found = known.find(stones); found != known.end()) return found->second;
  std::array<std::vector<Value>, 2> options;
  for (const Player player : {Player::left, Player::right})
    for (const graph::Vertex v : game.moves(player)) {
      testing::NaiveGame next = game;
      next.play(player, v);
      std::string more = stones;
      more[v] = player == Player::left ? 'L' : 'R';
      options[player == Player::left ? 0 : 1].push_back(naive_value(store, next, more, known));
    }
  return known[stones] = store.make(options[0], options[1]);
}

class Values : public ::testing::Test {
 protected:
  Value value(const MarkedGraph& board) { return solver.value(game::Position(board)); }
  Value read(const std::string& text) { return cgt::parse(store, text); }

  /// From a new solver, in this one's store.
  Value value_with(const MarkedGraph& board, const Settings& settings, int threads = 1) {
    base::Budget own(budget, threads);
    Solver other(own, settings);
    return cgt::copy(other.store(), other.value(game::Position(board)), store);
  }

  MarkedGraph random_board(int most) {
    const int vertices = 1 + below(random, most);
    const int edge_percent = 15 + below(random, 45);
    return testing::random_board(random, vertices, edge_percent, 20 * below(random, 3));
  }

  base::Budget budget{{.threads = 1}};
  Solver solver{budget};
  cgt::Store& store = solver.store();
  cgt::Thermography heat{store};
  testing::Random random{1};
};

TEST_F(Values, AgreeWithEveryReferenceBoard) {
  const auto records = testing::read_records("data/boards.jsonl");
  ASSERT_EQ(records.size(), 298U);
  for (const auto& record : records) {
    SCOPED_TRACE(record.at("name"));
    const Value g = value(tinted_board("g6:" + record.at("graph6"), record.at("tints")));
    if (record.contains("value")) {
      EXPECT_EQ(g, read(record.at("value")));
    }
    const Summary summary = summarise(store, heat, g);
    EXPECT_EQ(letter(summary.outcome), record.at("outcome")[0]);
    EXPECT_EQ(summary.temperature.to_string(), record.at("temperature"));
    EXPECT_EQ(summary.mean.to_string(), record.at("mean"));
    EXPECT_EQ(summary.left_stop.to_string(), record.at("left_stop"));
    EXPECT_EQ(summary.right_stop.to_string(), record.at("right_stop"));
  }
}

TEST_F(Values, AgreeWithPublishedOnes) {
  const std::vector<std::array<const char*, 3>> facts{// CGSuite and its tests.
                                                      {"path:1", "", "*"},
                                                      {"path:2", "", "+-1"},
                                                      {"path:3", "", "+-2"},
                                                      {"path:4", "", "+-{2|1}"},
                                                      {"path:5", "", "+-{1,{3|0}}"},
                                                      {"path:6", "", "*"},
                                                      {"path:5", "b...b", "{4|0,+-1}"},
                                                      {"caterpillar:4,3,4", "", "+-{7*,{11|8||*}}"},
                                                      // The tests of cgt-tools.
                                                      {"caterpillar:3,2,3", "", "+-{5,{8|6*||0}}"},
                                                      // calr3/apollonian-snort.
                                                      {"apollonian:1", "", "+-3"},
                                                      {"apollonian:2", "", "+-6"},
                                                      {"apollonian:3", "", "+-10"},
                                                      {"apollonian:4", "", "+-{23|22}"}};
  for (const auto& [board, tints, known] : facts)
    EXPECT_EQ(value(tinted_board(board, tints)), read(known)) << board;

  // cgt-tools: these two have a temperature above their greatest degree.
  for (const char* board : {"g6:F?opo", "g6:FCXe_"})
    EXPECT_EQ(heat.temperature(value(tinted_board(board))), Dyadic(13, 2));
}

TEST_F(Values, ReducedAsTheyGoAreTheReducedCanonicalForms) {
  const auto reduced_with = [&](const MarkedGraph& board, const Settings& settings, int threads) {
    base::Budget own(budget, threads);
    Solver other(own, settings);
    const Value form = other.value(game::Position(board), cgt::Precision::reduced);
    return cgt::copy(other.store(), form, store);
  };
  for (int round = 0; round < 400; ++round) {
    const MarkedGraph board = random_board(round % 4 == 0 ? 7 : 13);
    const Value form = cgt::reduce(store, value(board));
    ASSERT_EQ(solver.value(game::Position(board), cgt::Precision::reduced), form)
        << testing::describe(board);
    if (round % 4 != 0) continue;
    const Settings plain{false, false, false, false, false, 0, {false, false, 2}};
    ASSERT_EQ(reduced_with(board, plain, 1), form) << testing::describe(board);
  }
  const MarkedGraph large = tinted_board("tri:6,3");
  EXPECT_EQ(reduced_with(large, {}, 3), cgt::reduce(store, value(large)));
}

TEST_F(Values, AgreeWithTheRuleAlone) {
  cgt::Store plain(budget, 1, {.profiles = false, .up_stars = false});
  for (int round = 0; round < 150; ++round) {
    const MarkedGraph board = random_board(8);
    std::map<std::string, Value> known;
    const Value naive =
        naive_value(plain, testing::NaiveGame(board), std::string(board.graph.size(), '.'), known);
    ASSERT_EQ(value(board), cgt::copy(plain, naive, store)) << testing::describe(board);
  }
}

TEST_F(Values, HaveTheSignOfTheOutcome) {
  for (int round = 0; round < 200; ++round) {
    const MarkedGraph board = random_board(11);
    ASSERT_EQ(outcome_of(store, value(board)), testing::NaiveSolver(board).outcome())
        << testing::describe(board);
  }
}

TEST_F(Values, AreTheSameWithAnyReductionsOff) {
  for (int off = 0; off < 256; ++off) {
    const auto on = [&](int bit) { return (off >> bit & 1) == 0; };
    const MarkedGraph board = random_board(11);
    ASSERT_EQ(
        value_with(board, {on(0), on(1), on(2), on(3), on(4), on(6) ? 21 : 0, {.profiles = on(5)}}),
        value(board))
        << off << testing::describe(board);
  }
  for (const char* symmetric :
       {"petersen", "cycle:12", "hypercube:3", "torus:3,4", "rook:3,4", "bipartite:4,5"}) {
    const MarkedGraph board = tinted_board(symmetric);
    EXPECT_EQ(value_with(board, {.identity = false}), value(board)) << symmetric;
  }
}

TEST_F(Values, OfAUnionAreTheSumOfItsParts) {
  for (int round = 0; round < 60; ++round) {
    const MarkedGraph a = random_board(6);
    const MarkedGraph b = random_board(6);
    const Value whole = value_with(graph::sum(std::array{&a, &b}), {.components = false});
    ASSERT_EQ(whole, store.add(value(a), value(b))) << testing::describe(a) << testing::describe(b);
    ASSERT_EQ(heat.mean(whole), heat.mean(value(a)) + heat.mean(value(b)));
  }
}

TEST_F(Values, AreTheSameOnSeveralThreads) {
  for (const char* syntax : {"path:18", "tri:5,4", "path:9 + tri:5,2 + path:7"}) {
    const MarkedGraph board = tinted_board(syntax);
    EXPECT_EQ(value_with(board, {}, 4), value(board)) << syntax;
  }
}

TEST_F(Values, OfWideBoards) {
  EXPECT_EQ(value(tinted_board("star:100")), read("+-100"));
  EXPECT_EQ(value(tinted_board("star:1000")), read("+-1000"));
  EXPECT_EQ(value(tinted_board("complete:300")), read("+-299"));
  const MarkedGraph tree = tinted_board("caterpillar:22,20,23");
  EXPECT_EQ(value(tree), value_with(tree, {.nauty = false, .arithmetic = {.profiles = false}}));
  EXPECT_THROW(value(tinted_board("star:1024")), LimitReached);
}

TEST_F(Values, AreNotSearchedAgainForARelabelledBoard) {
  value(tinted_board("grid:3,4", "b..........."));
  const std::uint64_t before = budget.nodes();
  value(tinted_board("grid:4,3", "...........r"));
  EXPECT_EQ(budget.nodes(), before + 1);
}

// A change to the search states its new counts here. A refactoring keeps them.
TEST_F(Values, TakeThePinnedNumberOfNodes) {
  const std::map<std::string, std::uint64_t> counts{
      {"tri:4,4", 383}, {"grid:3,5", 5454}, {"path:16", 2864}, {"petersen", 323}};
  for (const auto& [syntax, nodes] : counts) {
    const MarkedGraph board = tinted_board(syntax);
    base::Budget own(budget, 1);
    Solver(own).value(game::Position(board));
    EXPECT_EQ(own.nodes(), nodes) << syntax;
  }
}

TEST_F(Values, ShowWhichMovesAreDominated) {
  const std::array after{read("0"), read("*"), read("^"), read("-1"), read("^")};
  using Better = std::vector<std::optional<std::size_t>>;
  EXPECT_EQ(better_moves(store, after, Player::left), (Better{2, {}, {}, 1, {}}));
  EXPECT_EQ(better_moves(store, after, Player::right), (Better{3, 3, 3, {}, 3}));
}

TEST_F(Values, AreUnknownAtALimit) {
  const MarkedGraph board = tinted_board("grid:8,8");
  for (const int threads : {1, 3}) {
    base::Budget brief(budget, threads, 0.02);
    EXPECT_THROW(Solver(brief).value(game::Position(board)), LimitReached);
    base::Budget small(budget, threads, 0, 300'000);
    EXPECT_THROW(Solver(small).value(game::Position(board)), LimitReached);
    EXPECT_EQ(small.memory_left(), 300'000U);
  }
}

TEST_F(Values, OfAStreamStayRightInLittleMemory) {
  StreamSolver stream(budget, 100'000);
  const MarkedGraph large = tinted_board("grid:6,6");
  for (int round = 0; round < 400; ++round) {
    if (round == 200) {
      EXPECT_THROW(stream.solve(game::Position(large), budget), LimitReached);
    }
    const MarkedGraph board = random_board(10);
    base::Budget clock(budget, 1, 60);
    const StreamSolver::Result result = stream.solve(game::Position(board), clock);
    ASSERT_EQ(cgt::copy(stream.store(), result.value, store), value(board));
    ASSERT_EQ(result.summary.temperature, heat.temperature(value(board)));
  }
}

}  // namespace
}  // namespace snortlab::values
