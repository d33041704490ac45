// Strategies that are too large for the naive solver: the checker and two opponents judge them.

#include <gmock/gmock.h>

#include "certificate_io/json.hpp"
#include "graph/syntax.hpp"
#include "outcome/outcome_solver.hpp"
#include "pairing/isometry.hpp"
#include "prover/players.hpp"
#include "shorten/revision.hpp"
#include "strategy/by_strategy.hpp"

namespace snortlab::prove {
namespace {

using graph::MarkedGraph;

check::Win by_search(const MarkedGraph& board) {
  base::Budget budget(Limits{.threads = 1});
  const game::Position position(board);
  const auto move = outcome::OutcomeSolver(position, budget).winning_move(position, Player::left);
  return write_out(position, Player::left, move, 1'000'000, budget).value();
}

/// On tri:n,rows with ends: the first move, and the columns up to `last` copied by a half-turn.
Attempt by_half_turn(const graph::Graph& graph, graph::Point move, graph::Point sum, int last) {
  const pairing::Layout layout(graph);
  Attempt attempt{layout.at(move)};
  for (Vertex v = 0; v < graph.size(); ++v) {
    attempt.mirror.push_back(layout.at(sum - layout.point(v)).value_or(no_vertex));
    if (layout.point(v).i <= last) attempt.stretches.emplace_back(v, attempt.mirror[v]);
  }
  return attempt;
}

void expect_to_beat_both_opponents(const MarkedGraph& board, const check::Win& win) {
  check::verify(board, Player::left, win, base::unlimited());
  const auto at_random = [](const Duel&, Vertex) { return 0; };
  const auto greedy = [&](const Duel& duel, Vertex v) {
    const auto is_hers = [&](Vertex u) { return duel.game.legal(duel.she, u); };
    return static_cast<int>(is_hers(v) + std::ranges::count_if(board.graph.neighbours(v), is_hers));
  };
  testing::Random random(1);
  const Duel start(board, Player::left, win);
  for (int game = 0; game < std::max(1, scaled(5)); ++game) {
    EXPECT_TRUE(beats(start, at_random, random)) << board.name;
    EXPECT_TRUE(beats(start, greedy, random)) << board.name;
  }
}

TEST(StrategySearch, ProvesBoardsOfEveryWidth) {
  for (const auto& [name, vertices] : {std::pair("tri:15,3+R2+R3", 46),
                                       {"grid:9,3+R1", 27},
                                       {"caterpillar:9,8,8,7,7,6,6,5,5,4,3", 78},
                                       {"apollonian:5", 123},
                                       {"caterpillar:60,50,45,40,30,20,10 + tri:3,3", 270},
                                       // Parts that are worth nothing, and parts that cancel.
                                       {"grid:2,6 + cycle:8 + cycle:10 + tri:5,4", 49},
                                       {"path:31 + tri:5,3 + path:31", 76}}) {
    const MarkedGraph board = graph::parse_board(name);
    const check::Win win = by_search(board);
    EXPECT_EQ(std::get<check::Strategy>(win.play).vertices.size(), vertices) << name;
    expect_to_beat_both_opponents(board, win);
    const std::string text =
        check::to_json(certificate_of(std::make_shared<MarkedGraph>(board), {win}));
    const auto read = std::get<check::BoardCertificate>(check::from_json(text));
    EXPECT_EQ(fault_of(read), "") << name;
    EXPECT_EQ(check::to_json(read), text) << name;
  }
}

TEST(StrategySearch, ProvesAWindowOfMoreThan64Vertices) {
  const graph::Graph strip = graph::parse_board("tri:21,5").graph;
  const MarkedGraph board = graph::parse_board("tri:21,5 + cycle:8 + grid:2,4");
  Attempt attempt = by_half_turn(strip, {11, 3}, {22, 6}, 4);
  attempt.mirror.resize(board.graph.size(), no_vertex);
  const auto win =
      try_attempt(game::Position(board), Player::left, attempt, base::unlimited(), 200'000);
  ASSERT_TRUE(win);
  EXPECT_EQ(std::get<check::Strategy>(win->play).vertices.size(), 90);
  expect_to_beat_both_opponents(board, *win);
}

TEST(StrategySearch, GoesOnAfterAPauseAndRepeatsLittle) {
  const MarkedGraph board = graph::parse_board("tri:19,3+R2+R3");
  const game::Position position(board);
  const Attempt attempt = by_half_turn(board.graph, {10, 2}, {20, 4}, 0);
  AttemptSearch unbroken(position, Player::left, attempt, base::unlimited());
  ASSERT_TRUE(unbroken.take_turn({}).answer);

  AttemptSearch search(position, Player::left, attempt, base::unlimited());
  Report<check::Win> report;
  int runs = 0;
  for (; !report.is_over; ++runs) report = search.run([](std::uint64_t) { return true; });
  EXPECT_GT(runs, 3);
  EXPECT_LT(search.nodes(), unbroken.nodes() * 5 / 4);
  expect_to_beat_both_opponents(board, report.answer.value());
}

TEST(Revision, FindsTheShortProofsOfTheOpenCase) {
  for (const auto& [n, column, most] : {std::array{5, 3, 1}, {7, 7, 4}}) {
    const MarkedGraph board = graph::parse_board("tri:" + std::to_string(n) + ",3+R2+R3");
    base::Budget budget(Limits{.threads = 1});
    const Attempt attempt = by_half_turn(board.graph, {column, 2}, {n, 4}, 0);
    const check::Win found = *try_attempt(game::Position(board), Player::left, attempt, budget);
    const check::Win win = revised(board, Player::left, found, budget);
    EXPECT_LE(diagrams(win), most) << n;
    expect_to_beat_both_opponents(board, win);
  }
}

TEST(Revision, ReturnsTheBestSoFarAtALimit) {
  const MarkedGraph board = graph::parse_board("tri:13,3+R2+R3");
  const Attempt attempt = by_half_turn(board.graph, {13, 2}, {13, 4}, 3);
  const check::Win found =
      *try_attempt(game::Position(board), Player::left, attempt, base::unlimited());
  // The program itself counts as 16 MB, so the first limit leaves no room at all.
  check::Win win = found;
  int tries = 0;
  for (std::size_t room = 0; diagrams(win) == diagrams(found); room = 2 * room + (1 << 18)) {
    ASSERT_LT(++tries, 8);
    base::Budget budget({.threads = 1, .memory_bytes = (16 << 20) + room});
    win = revised(board, Player::left, found, budget);
    expect_to_beat_both_opponents(board, win);
  }
  EXPECT_GT(tries, 1);
  EXPECT_LT(diagrams(win), diagrams(found));
}

}  // namespace
}  // namespace snortlab::prove
