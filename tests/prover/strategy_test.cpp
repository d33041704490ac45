// Strategies that are too large for the naive solver: the checker and two opponents judge them.

#include <gmock/gmock.h>

#include "certificate_io/json.hpp"
#include "graph/syntax.hpp"
#include "outcome/outcome_solver.hpp"
#include "pairing/isometry.hpp"
#include "prover/players.hpp"
#include "shorten/revision.hpp"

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
        check::to_json(untinted_certificate(std::make_shared<MarkedGraph>(board), win));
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
  const auto win = try_attempt(game::Position(board), Player::left, attempt, base::unlimited(),
                               [](std::uint64_t nodes) { return nodes > 200'000; })
                       .win;
  ASSERT_TRUE(win);
  EXPECT_EQ(std::get<check::Strategy>(win->play).vertices.size(), 90);
  expect_to_beat_both_opponents(board, *win);
}

TEST(Shrink, FindsTheShortProofsOfTheOpenCase) {
  for (const auto& [n, column, most] : {std::array{5, 3, 1}, {7, 7, 4}}) {
    const MarkedGraph board = graph::parse_board("tri:" + std::to_string(n) + ",3+R2+R3");
    base::Budget budget(Limits{.threads = 1});
    const Attempt attempt = by_half_turn(board.graph, {column, 2}, {n, 4}, 0);
    const check::Win found = *try_attempt(game::Position(board), Player::left, attempt, budget).win;
    const check::Win win = shrink(board, Player::left, found, budget);
    EXPECT_LE(diagrams(win), most) << n;
    expect_to_beat_both_opponents(board, win);
  }
}

TEST(Shrink, ReturnsTheBestSoFarAtALimit) {
  const MarkedGraph board = graph::parse_board("tri:13,3+R2+R3");
  const Attempt attempt = by_half_turn(board.graph, {13, 2}, {13, 4}, 3);
  const check::Win found =
      *try_attempt(game::Position(board), Player::left, attempt, base::unlimited()).win;
  for (const Limits& limits : {Limits{.seconds = 1e-6}, Limits{.seconds = 0.1},
                               Limits{.seconds = 0.1, .memory_bytes = 17 << 20}}) {
    base::Budget budget(limits);
    const check::Win win = shrink(board, Player::left, found, budget);
    EXPECT_LE(diagrams(win), diagrams(found));
    expect_to_beat_both_opponents(board, win);
  }
}

}  // namespace
}  // namespace snortlab::prove
