#include "pairing/finder.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

#include "check/checker.hpp"
#include "graph/syntax.hpp"
#include "pairing/halves.hpp"
#include "pairing/isometry.hpp"
#include "support/boards.hpp"
#include "support/naive.hpp"

namespace snortlab::pairing {
namespace {

using graph::MarkedGraph;
using testing::below;
using testing::Random;

/// The class of an untinted board, by a pairing that the checker accepts, or '?'.
char checked_class(MarkedGraph board, Effort effort) {
  const auto shared = std::make_shared<const MarkedGraph>(std::move(board));
  const auto found = find_pairing(game::Position(*shared), Player::left, effort, base::unlimited());
  if (!found) return '?';
  const Outcome outcome = found->first_move ? Outcome::next : Outcome::previous;
  check::verify(
      {shared, outcome, check::Win{found->first_move, {}, check::Pairing{found->answers}}});
  return letter(outcome);
}

MarkedGraph relabelled(const graph::Graph& graph, Random& random) {
  std::vector<Vertex> label(graph.size());
  std::iota(label.begin(), label.end(), 0);
  for (int k = static_cast<int>(label.size()); k > 1; --k)
    std::swap(label[k - 1], label[below(random, k)]);
  std::vector<graph::Edge> edges;
  for (const auto& [u, v] : graph.edges()) edges.emplace_back(label[u], label[v]);
  return MarkedGraph(graph::Graph::numbered(graph.size(), edges));
}

TEST(PairingFinder, SettlesEveryTriangularGridUpToThirty) {
  for (int n = 1; n <= 30; ++n)
    for (int m = 1; m <= 30; ++m)
      EXPECT_EQ(checked_class(graph::parse_board(fmt::format("tri:{},{}", n, m)), 0), 'N')
          << n << "," << m;
}

TEST(PairingFinder, SettlesThePapersBoardsUnaided) {
  for (const std::string rest : {"2", "2+R2", "3", "3+L1+R2+R3", "3+L1+R3", "3+L1+L2+R2+R3",
                                 "3+R2+R3+R3'", "3+R3", "3+R2+R3"})
    for (const int n : {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 20, 21, 200, 201}) {
      const bool open_case = rest == "3+R2+R3" && n % 2 == 1;
      if (open_case && n < 5) continue;
      EXPECT_EQ(checked_class(graph::parse_board(fmt::format("tri:{},{}", n, rest)), 10 * quick),
                open_case ? '?' : 'N')
          << n << "," << rest;
    }
}

// Uiterwijk for the grid, and Ashmore et al. for all five.
char published_class(std::string_view piece, int n, int m) {
  if (piece == "king") return 'N';
  const bool needs_both_even = piece == "grid" || piece == "rook";
  return (needs_both_even ? n % 2 == 0 && m % 2 == 0 : n % 2 == 0 || m % 2 == 0) ? 'P' : 'N';
}

TEST(PairingFinder, ReproducesChessBoardsWithAndWithoutCoordinates) {
  Random random(1);
  for (const std::string_view piece : {"grid", "king", "knight", "rook", "bishop"})
    for (int m = 1; m <= 10; ++m)
      for (int n = m; n * m <= 100; n += n < 12 ? 1 : 11) {
        const MarkedGraph board = graph::parse_board(fmt::format("{}:{},{}", piece, n, m));
        EXPECT_EQ(checked_class(board, 0), published_class(piece, n, m)) << board.name;
        EXPECT_EQ(checked_class(relabelled(board.graph, random), thorough / 4),
                  published_class(piece, n, m))
            << board.name << ", relabelled";
      }
}

TEST(PairingFinder, AgreesWithTheNaiveSolver) {
  Random random(2);
  int settled = 0;
  for (int trial = 0; trial < 1500; ++trial) {
    const MarkedGraph board = testing::random_board(random, 1 + trial % 9, 30, trial % 2 * 30);
    const game::Position position(board);
    const auto left = find_pairing(position, Player::left, thorough, base::unlimited());
    const auto right = find_pairing(position, Player::right, thorough, base::unlimited());
    EXPECT_EQ(has_pairing_proof(position, thorough, base::unlimited()),
              std::optional(left && right));
    if (!left || !right) continue;
    ++settled;
    EXPECT_EQ(outcome_of(left->first_move.has_value(), right->first_move.has_value()),
              testing::NaiveSolver(board).outcome())
        << testing::describe(board);
  }
  EXPECT_GT(settled, 500);
}

/// Tries every way to answer Right's options in turn.
bool some_pairing(const game::Position& position, std::vector<graph::Edge>& chosen) {
  const std::vector<Vertex> moves = position.options(Player::right);
  if (chosen.size() == moves.size()) return true;
  const auto touch = [&](Vertex a, Vertex b) { return a == b || position.graph().adjacent(a, b); };
  const Vertex u = moves[chosen.size()];
  for (const Vertex x : position.options(Player::left)) {
    const auto clashes = [&](graph::Edge pair) {
      return pair.second == x || touch(u, pair.second) != touch(pair.first, x);
    };
    if (touch(u, x) || std::ranges::any_of(chosen, clashes)) continue;
    chosen.emplace_back(u, x);
    if (some_pairing(position, chosen)) return true;
    chosen.pop_back();
  }
  return false;
}

TEST(PairingFinder, BacktrackingMissesNoPairing) {
  Random random(3);
  for (int trial = 0; trial < 400; ++trial) {
    const MarkedGraph board = testing::random_board(random, 4 + trial % 5, 30, 25);
    const game::Position position(board);
    std::vector<graph::Edge> chosen;
    const auto found =
        find_by_backtracking(position, Player::right, thorough, base::unlimited()).found;
    EXPECT_EQ(found && !found->first_move, some_pairing(position, chosen))
        << testing::describe(board);
  }
}

TEST(PairingFinder, KeepsToItsBudget) {
  const MarkedGraph board = graph::parse_board("tri:300,300");
  const game::Position position(board);
  for (const bool halves : {false, true}) {
    const auto look = [&](base::Budget& budget) {
      if (halves) find_halves(position, Player::left, {}, {}, budget);
      if (!halves) find_pairing(position, Player::left, quick, budget);
    };
    base::Budget cancelled({.cancelled = [] { return true; }});
    EXPECT_THROW(look(cancelled), Cancelled);
    base::Budget tight(base::unlimited(), 1, 0, 1 << 20);
    EXPECT_THROW(look(tight), LimitReached);
  }
}

TEST(Layout, FindsJustThePointsOfTheBoard) {
  for (const std::vector<Point>& points :
       {std::vector<Point>{{1, 2}, {1, 1}, {-1, 3}, {2, 0}}, {{1, 4}, {2, 2}, {1, 1}, {1, 2}}}) {
    graph::Graph graph = graph::Graph::numbered(points.size(), {});
    graph.place(graph::Lattice::square, points);
    const Layout layout(graph);
    for (int i = -3; i < 5; ++i)
      for (int j = -2; j < 7; ++j)
        EXPECT_EQ(layout.at({i, j}).value_or(graph.size()),
                  std::ranges::find(points, Point{i, j}) - points.begin());
  }
}

TEST(Halves, TellsApartPiecesWithTheSameDegrees) {
  base::Budget budget;
  const auto match = [&](std::string_view text, std::string_view tints = {}) {
    const MarkedGraph board = testing::tinted_board(text, tints);
    return find_halves(game::Position(board), Player::left, {}, {}, budget).match;
  };
  EXPECT_TRUE(match("cycle:6 + path:2 + path:2 + cycle:6"));
  EXPECT_TRUE(match("grid:40,30 + grid:30,40"));
  EXPECT_FALSE(match("bipartite:3,3 + cylinder:3,2"));
  EXPECT_FALSE(match("cycle:6"));
  // Right's own vertex needs a partner that is Left's own.
  EXPECT_TRUE(match("path:3 + path:3", "r....b"));
  EXPECT_FALSE(match("path:3 + path:3", "r...b."));
}

}  // namespace
}  // namespace snortlab::pairing
