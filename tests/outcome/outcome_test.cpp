#include <gmock/gmock.h>
#include <pthread.h>

#include <algorithm>

#include "graph/syntax.hpp"
#include "outcome/identity.hpp"
#include "outcome/outcome_solver.hpp"
#include "outcome/stop_finder.hpp"
#include "support/boards.hpp"
#include "support/naive.hpp"
#include "value/solver.hpp"

namespace snortlab::outcome {
namespace {

using game::Position;
using graph::MarkedGraph;
using testing::below;
using testing::describe;
using testing::Random;

struct Variant {
  std::string name;
  Settings settings;
  int threads = 1;
};

/// With thresholds so low that small boards use every shortcut.
Settings eager() {
  return {.vertices_to_simplify = 0, .nodes_before_threads = 0, .moves_to_share = 2};
}

/// The search alone, which values would often spare the work.
Settings searching() {
  Settings settings = eager();
  settings.values = false;
  return settings;
}

std::vector<Variant> variants() {
  std::vector<Variant> all{{"default", {}}, {"eager", eager()}, {"no values", searching()}};
  Settings bare = searching();
  for (const auto& [name, flag] : {std::pair{"spare moves", &Settings::spare_moves},
                                   {"dominance", &Settings::dominance},
                                   {"ordering", &Settings::ordering},
                                   {"star bound", &Settings::star_bound},
                                   {"zones", &Settings::zones},
                                   {"symmetry", &Settings::symmetry},
                                   {"table", &Settings::table}}) {
    all.push_back({std::string("no ") + name, searching()});
    all.back().settings.*flag = false;
    if (flag != &Settings::table) bare.*flag = false;
  }
  all.push_back({"only the table", bare});
  for (const int words : {1, 2, 4, 16})
    for (const VectorUnit unit : {VectorUnit::none, VectorUnit::avx2, VectorUnit::avx512}) {
      all.push_back(
          {std::to_string(words) + " words, unit " + std::to_string(int(unit)), searching()});
      all.back().settings.least_words = words;
      all.back().settings.vector_unit = unit;
    }
  return all;
}

Limits on_threads(int threads) { return {.threads = threads, .memory_bytes = 1 << 30}; }

Outcome class_of(const Position& position, base::Budget& budget, const Settings& settings = {}) {
  OutcomeSolver solver(position, budget, settings);
  const bool left_wins = solver.wins(position, Player::left);
  return outcome_of(left_wins,
                    position.is_untinted() ? left_wins : solver.wins(position, Player::right));
}

void expect_as_naive(const MarkedGraph& board, std::span<const Variant> chosen) {
  testing::NaiveSolver naive(board);
  const Position position(board);
  const std::array winning_moves{naive.winning_moves(Player::left),
                                 naive.winning_moves(Player::right)};
  for (const Variant& variant : chosen) {
    base::Budget budget(on_threads(variant.threads));
    OutcomeSolver solver(position, budget, variant.settings);
    for (const Player mover : {Player::left, Player::right}) {
      const auto& winning = winning_moves[mover == Player::left ? 0 : 1];
      const auto move = solver.winning_move(position, mover);
      ASSERT_TRUE(move ? std::ranges::count(winning, *move) == 1 : winning.empty())
          << variant.name << ": " << describe(board);
      ASSERT_EQ(solver.wins(position, mover), !winning.empty())
          << variant.name << ": " << describe(board);
      ASSERT_EQ(solver.winning_moves(position, mover), winning)
          << variant.name << ": " << describe(board);
      const auto tried = solver.moves_to_try(position, mover);
      ASSERT_EQ(std::ranges::find_first_of(tried, winning) == tried.end(), winning.empty())
          << variant.name << ": " << describe(board);
    }
  }
}

/// A random board in which each further vertex copies the neighbours of an earlier one.
MarkedGraph board_with_twins(Random& random, int originals, int vertices, int tint_percent) {
  std::vector<graph::Edge> edges = testing::random_board(random, originals, 45, 0).graph.edges();
  for (int v = originals; v < vertices; ++v) {
    const graph::Graph before = graph::Graph::numbered(v, edges);
    const int twin = below(random, v);
    for (const graph::Vertex u : before.neighbours(twin)) edges.emplace_back(u, v);
    if (below(random, 3) == 0) edges.emplace_back(twin, v);
  }
  MarkedGraph board(graph::Graph::numbered(vertices, edges));
  testing::add_random_tints(random, board, tint_percent);
  return board;
}

/// The most spare moves that the opponent can have while `mover` still wins.
int margin(OutcomeSolver& solver, const Position& position, Player mover) {
  int spare = 0;
  while (!solver.wins(position, mover, spare)) ++spare;
  while (solver.wins(position, mover, spare - 1)) --spare;
  return -spare;
}

std::uint64_t nodes_for(const MarkedGraph& board, const Settings& settings = {}) {
  base::Budget budget(on_threads(1));
  const Position position(board);
  class_of(position, budget, settings);
  return budget.nodes();
}

struct Stops {
  Dyadic left;
  Dyadic right;
};

Stops stops(const Position& position, base::Budget& budget, const Settings& settings = {}) {
  OutcomeSolver solver(position, budget, settings);
  return {StopFinder().find(solver, position, Player::left).value(),
          -StopFinder().find(solver, position, Player::right).value()};
}

TEST(Outcome, MatchesCgsuiteAndCgtTools) {
  const auto records = testing::read_records("data/boards.jsonl");
  ASSERT_EQ(records.size(), 298);
  for (const auto& record : records) {
    const auto board = testing::tinted_board("g6:" + record.at("graph6"), record.at("tints"));
    const Position position(board);
    base::Budget budget(on_threads(1));
    EXPECT_EQ(letter(class_of(position, budget)), record.at("outcome")[0]) << record.at("name");
    const Stops found = stops(position, budget);
    EXPECT_EQ(found.left.to_string(), record.at("left_stop")) << record.at("name");
    EXPECT_EQ(found.right.to_string(), record.at("right_stop")) << record.at("name");
  }
}

TEST(Outcome, MatchesNaiveOnEveryGraphOfUpToSixVertices) {
  auto records = testing::read_records("data/small_graphs.jsonl");
  records.resize(1 + 2 + 4 + 11 + 34 + 156);
  Random random(1);
  auto all = variants();
  all.push_back({"4 threads", searching(), 4});
  for (const auto& record : records)
    for (const int tint_percent : {0, 30, 70}) {
      MarkedGraph board = graph::parse_board("g6:" + record.at("graph6"));
      testing::add_random_tints(random, board, tint_percent);
      expect_as_naive(board, all);
    }
}

TEST(Outcome, MatchesNaiveOnRandomBoards) {
  Random random(2);
  auto all = variants();
  for (const int words : {1, 2, 4, 16}) {
    all.push_back({"4 threads", searching(), 4});
    all.back().settings.least_words = words;
  }
  for (int round = 0; round < 100; ++round) {
    const int vertices = 7 + below(random, 6);
    const int edge_percent = 15 + below(random, 35);
    expect_as_naive(testing::random_board(random, vertices, edge_percent, round % 60), all);
  }
}

TEST(Outcome, MatchesNaiveOnSumsThatCancel) {
  Random random(3);
  const auto all = variants();
  for (int round = 0; round < 100; ++round) {
    const MarkedGraph part = testing::random_board(random, 2 + below(random, 3), 60, 40);
    MarkedGraph twin = part;
    if (below(random, 4) > 0)
      for (std::uint8_t& marks : twin.marks)
        if (marks != 0) marks ^= graph::left_tint | graph::right_tint;
    const MarkedGraph rest = testing::random_board(random, below(random, 4), 50, 50);
    expect_as_naive(graph::sum(std::array<const MarkedGraph*, 3>{&part, &rest, &twin}),
                    std::span(all).first(3));
  }
}

TEST(Outcome, MatchesNaiveOnSumsOfManyParts) {
  Random random(12);
  const auto all = variants();
  for (int round = 0; round < 60; ++round) {
    std::array<MarkedGraph, 4> parts;
    for (MarkedGraph& part : parts)
      part = testing::random_board(random, 2 + below(random, 2), 70, round % 3 * 20);
    expect_as_naive(graph::sum(std::array<const MarkedGraph*, 4>{parts.data(), &parts[1], &parts[2],
                                                                 &parts[3]}),
                    std::span(all).first(2));
  }
}

TEST(Outcome, MatchesNaiveOnBoardsFullOfTwins) {
  Random random(6);
  const auto all = variants();
  for (int round = 0; round < 300; ++round)
    expect_as_naive(board_with_twins(random, 2 + round % 4, 6 + round % 5, round % 3 * 20),
                    std::span(all).first(3));
}

// With the limit lowered, small boards are too wide to search. What is answered must be right.
TEST(Outcome, WidePositionsMatchNaiveOrGiveNoAnswer) {
  Random random(7);
  int answered = 0;
  int refused = 0;
  for (int round = 0; round < 1500; ++round) {
    const auto board = board_with_twins(random, 1 + round % 10, 10, round % 3 * 25);
    const Position position(board);
    const Player mover = round % 4 < 2 ? Player::left : Player::right;
    const auto winning = testing::NaiveSolver(board).winning_moves(mover);
    const int spare = below(random, 11) - 5;
    const int tilt = below(random, 3) - 1;
    base::Budget budget(on_threads(1));
    OutcomeSolver wide(position, budget,
                       {.widest_search = std::size_t(round % 7 + round % 2 * 10)});
    OutcomeSolver usual(position, budget);
    SCOPED_TRACE(describe(board));
    const auto ask = [&](const std::function<void()>& question) {
      ++(base::until_limit(question).empty() ? answered : refused);
    };
    ask([&] {
      const auto move = wide.winning_move(position, mover);
      EXPECT_TRUE(move ? std::ranges::count(winning, *move) == 1 : winning.empty());
    });
    ask([&] { EXPECT_EQ(wide.winning_moves(position, mover), winning); });
    ask([&] {
      EXPECT_EQ(wide.wins(position, mover, spare, tilt), usual.wins(position, mover, spare, tilt));
    });
  }
  EXPECT_GT(answered, 2000);
  EXPECT_GT(refused, 100);
}

TEST(Outcome, ACentreThatWinsAtOnceIsFoundOnAnyBoard) {
  for (const char* name : {"star:1024", "wheel:1024", "star:100000", "complete:1100",
                           "star:2000 + grid:20,20", "star:900 + star:800 + star:700"}) {
    const auto board = graph::parse_board(name);
    const Position position(board);
    base::Budget budget(on_threads(1));
    const auto move = OutcomeSolver(position, budget).winning_move(position, Player::left);
    EXPECT_GE(board.graph.neighbours(move.value()).size(), 900) << name;
    EXPECT_EQ(budget.nodes(), 0) << name;
  }
  const auto star = graph::parse_board("star:1024");
  EXPECT_THROW(class_of(Position(star), base::unlimited(), {.wide_positions = false}),
               LimitReached);
}

// After a leaf, the opponent takes another, and the rest are isolated: their parity decides.
TEST(Outcome, AllMovesCostOneQuestionForEachKind) {
  const auto copies = [](const char* name, int count) {
    const auto part = graph::parse_board(name);
    return graph::sum(std::vector(count, &part));
  };
  for (const auto& [board, winning] : {std::pair{graph::parse_board("star:500"), 1},
                                       {graph::parse_board("star:501"), 502},
                                       {graph::parse_board("bipartite:300,301"), 301},
                                       {graph::parse_board("star:50000"), 1},
                                       {graph::parse_board("star:50001"), 50002},
                                       {copies("path:1", 20001), 20001},
                                       {copies("path:3", 5001), 5001}}) {
    const Position position(board);
    base::Budget budget(on_threads(1));
    EXPECT_EQ(OutcomeSolver(position, budget).winning_moves(position, Player::left).size(), winning)
        << board.graph.size();
    EXPECT_LT(budget.nodes(), 100) << board.graph.size();
  }
}

// Too large for the naive solver. At the margin a proof has nothing to spare, so an unsound bound
// or zone shows there first.
TEST(Outcome, MarginsAndStopsAgreeWithValues) {
  Random random(4);
  auto all = variants();
  std::erase_if(all, [](const Variant& variant) { return !variant.settings.spare_moves; });
  all.push_back({"4 threads", searching(), 4});
  for (int round = 0; round < 15; ++round) {
    const auto board = testing::random_board(random, 15 + round % 5, 12 + round, 3 * round);
    const Position position(board);
    base::Budget budget(on_threads(1));
    values::Solver valuer(budget);
    const cgt::Value value = valuer.value(position);
    cgt::Store& store = valuer.store();
    for (const Variant& variant : all) {
      SCOPED_TRACE(variant.name + ": " + describe(board));
      base::Budget own(on_threads(variant.threads));
      OutcomeSolver solver(position, own, variant.settings);
      const int most = margin(solver, position, Player::left);
      ASSERT_FALSE(store.at_least(store.integer(most), value));
      ASSERT_TRUE(store.at_least(store.integer(most + 1), value));
      const Stops found = stops(position, own, variant.settings);
      ASSERT_EQ(found.left, store.left_stop(value));
      ASSERT_EQ(found.right, store.right_stop(value));
    }
  }
}

TEST(Outcome, WideDenseBoardsAgreeWithThePlainSearch) {
  Random random(5);
  Settings plain = searching();
  plain.star_bound = plain.zones = false;
  plain.vector_unit = VectorUnit::none;
  for (const auto& [vertices, edge_percent] : {std::pair{40, 40}, {70, 70}, {135, 92}, {260, 99}}) {
    const auto board = testing::random_board(random, vertices, edge_percent, 20);
    const Position position(board);
    base::Budget budget(on_threads(2));
    OutcomeSolver tuned(position, budget, searching());
    OutcomeSolver simple(position, budget, plain);
    const int most = margin(tuned, position, Player::left);
    EXPECT_TRUE(simple.wins(position, Player::left, -most)) << vertices;
    EXPECT_FALSE(simple.wins(position, Player::left, -most - 1)) << vertices;
  }
}

TEST(Outcome, AllKernelsSearchTheSameTree) {
  for (const char* name : {"tri:11,3+R2+R3", "queen:6,6", "hypercube:4", "tri:5,8"}) {
    const auto board = graph::parse_board(name);
    for (const int words : {1, 2}) {
      const auto nodes = nodes_for(board, {.vector_unit = VectorUnit::none, .least_words = words});
      EXPECT_EQ(nodes_for(board, {.vector_unit = VectorUnit::avx2, .least_words = words}), nodes);
      EXPECT_EQ(nodes_for(board, {.least_words = words}), nodes);
    }
  }
}

TEST(Outcome, NodeCountIsPinned) {
  std::uint64_t nodes = 0;
  for (const char* name : {"tri:13,3+R2+R3", "grid:5,6", "cycle:25", "triangle:8", "knight:5,5"})
    nodes += nodes_for(graph::parse_board(name));
  EXPECT_EQ(nodes, 7739);
}

TEST(Outcome, ThreadsAndATinyTableKeepTheAnswer) {
  // Both sides are even, so the second player wins (Uiterwijk).
  const auto board = graph::parse_board("grid:4,8");
  const Position position(board);
  for (const int threads : {1, 4}) {
    base::Budget budget(on_threads(threads));
    base::Budget tight(budget, threads, 0, 600'000);
    EXPECT_EQ(class_of(position, tight), Outcome::previous);
  }
}

TEST(Outcome, SumsBeyondOneSearch) {
  const auto outcome_of_copies = [](const MarkedGraph& part, int copies) {
    const auto board = graph::sum(std::vector(copies, &part));
    const Position position(board);
    base::Budget budget(on_threads(1));
    OutcomeSolver solver(position, budget);
    const auto move = solver.winning_move(position, Player::left);
    EXPECT_EQ(move && !solver.wins(position.after(Player::left, *move), Player::right),
              solver.wins(position, Player::left));
    return class_of(position, budget);
  };
  EXPECT_EQ(outcome_of_copies(graph::parse_board("tri:5,3"), 100), Outcome::previous);
  EXPECT_EQ(outcome_of_copies(graph::parse_board("tri:5,3"), 101), Outcome::next);
  EXPECT_EQ(outcome_of_copies(testing::tinted_board("path:3", ".b."), 500), Outcome::left);
}

TEST(Outcome, LimitsGiveNoAnswer) {
  const auto long_path = graph::parse_board("path:1025");
  base::Budget free(on_threads(1));
  EXPECT_THROW(class_of(Position(long_path), free), LimitReached);

  const auto board = graph::parse_board("grid:12,12");
  const Position position(board);
  for (const int threads : {1, 4}) {
    base::Budget timed({.threads = threads, .seconds = 0.02});
    EXPECT_THROW(class_of(position, timed), LimitReached);
    int calls = 0;
    base::Budget cancelled({.threads = threads, .cancelled = [&] { return ++calls > 1; }});
    EXPECT_THROW(class_of(position, cancelled), Cancelled);
    calls = 0;
    const auto failing = [&](const Progress&) {
      if (++calls > 1) throw std::domain_error("from the callback");
    };
    base::Budget failed({.threads = threads, .progress = failing});
    EXPECT_THROW(class_of(position, failed), std::domain_error);
  }
}

TEST(Outcome, LimitsHoldBeforeAnySearch) {
  for (const char* name : {"star:200000", "path:200000"}) {
    const auto board = graph::parse_board(name);
    const Position position(board);
    base::Budget cancelled({.cancelled = [] { return true; }});
    EXPECT_THROW(OutcomeSolver(position, cancelled).winning_move(position, Player::left),
                 Cancelled);
    base::Budget tight(base::unlimited(), 1, 0, 1 << 20);
    EXPECT_THAT(base::until_limit([&] { class_of(position, tight); }),
                ::testing::HasSubstr("memory limit"));
  }
}

// Two spiders cancel, but nauty needs seconds to say so, as each has 500! symmetries.
TEST(Outcome, LabellingCanBeCancelledAndBegunAgain) {
  const auto spiders = [](graph::Vertex legs) {
    std::vector<graph::Edge> edges;
    for (graph::Vertex leg = 1; leg <= legs; ++leg)
      edges.insert(edges.end(), {{0, leg}, {leg, legs + leg}});
    const MarkedGraph spider(graph::Graph::numbered(2 * legs + 1, edges));
    return graph::sum(std::vector(2, &spider));
  };
  const MarkedGraph large = spiders(500);
  int calls = 0;
  base::Budget cancelled({.cancelled = [&] { return ++calls > 1; }});
  const Position position(large);
  const game::Decomposition parts(position, cancelled);
  EXPECT_THROW(identity_of(position, parts.components[0], cancelled), Cancelled);

  const MarkedGraph small = spiders(20);
  base::Budget budget(on_threads(1));
  EXPECT_EQ(class_of(Position(small), budget), Outcome::previous);
  EXPECT_EQ(budget.nodes(), 0);
}

TEST(Outcome, ADeepSearchNeedsNoLargeStack) {
  const auto solve = [](void*) -> void* {
    const MarkedGraph board = graph::parse_board("star:301");
    const Position position(board);
    base::Budget budget(on_threads(1));
    OutcomeSolver solver(position, budget, {.wide_positions = false});
    EXPECT_EQ(solver.winning_moves(position, Player::left).size(), 302);
    EXPECT_GT(budget.nodes(), 300);
    return nullptr;
  };
  pthread_attr_t small;
  pthread_attr_init(&small);
  pthread_attr_setstacksize(&small, 256 << 10);
  pthread_t thread{};
  ASSERT_EQ(pthread_create(&thread, &small, solve, nullptr), 0);
  pthread_join(thread, nullptr);
  pthread_attr_destroy(&small);
}

TEST(Stops, TellApartBoardsWithEqualOutcomes) {
  for (const auto& [name, stop] : {std::pair{"path:1", 0}, {"edges:a-b,c", 1}, {"star:200", 200}}) {
    const auto board = graph::parse_board(name);
    base::Budget budget(on_threads(1));
    const Stops found = stops(Position(board), budget);
    EXPECT_EQ(found.left, stop);
    EXPECT_EQ(found.right, -stop);
  }
}

}  // namespace
}  // namespace snortlab::outcome
