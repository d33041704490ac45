// A refactor keeps these counts. A change to a search states the new ones.

#include <gtest/gtest.h>

#include "graph/syntax.hpp"
#include "prover/family_prover.hpp"
#include "strategy/attempt.hpp"
#include "taxed/by_taxes.hpp"

namespace snortlab::prove {
namespace {

struct Pinned {
  const char* board;
  /// The mirror is the half-turn that swaps columns i and `turn` - i. 0 for none.
  int turn;
  /// Stretch A is the columns from 2 to this one, and B its mirror image.
  int last_column;
  // Over every first move and none:
  int wins;
  std::uint64_t searched;
  std::size_t kept;
};

Attempt frame_of(const graph::Graph& graph, const Pinned& row) {
  const std::vector<graph::Point>& points = graph.points();
  Attempt frame{.mirror = std::vector(graph.size(), no_vertex)};
  for (Vertex u = 0; u < points.size(); ++u)
    for (Vertex v = 0; v < points.size(); ++v) {
      if (points[u].i + points[v].i != row.turn || points[u].j + points[v].j != 4) continue;
      frame.mirror[u] = v;
      if (points[u].i >= 2 && points[u].i <= row.last_column) frame.stretches.emplace_back(u, v);
    }
  return frame;
}

TEST(StrategySearch, NodeCountIsPinned) {
  for (const Pinned& row : std::initializer_list<Pinned>{
           {"tri:7,3+R2+R3", 8, 0, 13, 371, 237},
           {"tri:13,3+R2+R3", 13, 3, 1, 1463, 154},
           {"tri:11,3+R2", 12, 3, 0, 675, 0},
           {"grid:4,5", 0, 0, 20, 1887, 1830},
           {"cycle:9 + star:4 + path:7", 0, 0, 5, 3649, 1307},
       }) {
    const auto board = graph::parse_board(row.board);
    const game::Position position(board);
    base::Budget budget(Limits{.threads = 1});
    Attempt attempt = frame_of(board.graph, row);
    Pinned found{};
    for (Vertex v = 0; v <= board.graph.size(); ++v) {
      attempt.first_move = v < board.graph.size() ? std::optional(v) : std::nullopt;
      AttemptSearch search(position, Player::left, attempt, budget);
      const auto win = search.take_turn({}).answer;
      found.searched += search.nodes();
      if (!win) continue;
      ++found.wins;
      found.kept += std::get<check::Strategy>(win->play).nodes.size();
    }
    EXPECT_EQ(std::tie(found.wins, found.searched, found.kept),
              std::tie(row.wins, row.searched, row.kept))
        << row.board;
  }
}

/// The odd members of a family, on one thread.
struct PinnedCase {
  const char* family;
  /// Empty to search for one.
  const char* recipe;
  /// With the boards below the base.
  std::uint64_t searched;
  /// In the base's win.
  std::size_t kept;
};

void expect_counts(const PinnedCase& row) {
  base::Budget budget(Limits{.threads = 1});
  const graph::Family family = graph::Family::parse(row.family);
  const auto cases =
      prove_cases(family, {.parity = 1, .recipes = row.recipe, .methods = {}}, budget).cases;
  const check::BoardCertificate& base = cases.at(0).proved.value().certificate.boards.back();
  EXPECT_EQ(budget.nodes(), row.searched) << row.family;
  EXPECT_EQ(strategy_size(*base.left_first), row.kept) << row.family;
}

TEST(WindowSearch, NodeCountIsPinned) {
  expect_counts({"tri:n,3+R2+R3", "", 41'594, 1571});
  expect_counts({"tri:1,3+kR2+kR3", "", 514, 10});
  expect_counts({"cycle:n", "", 4, 2});
}

TEST(InductionSearch, NodeCountIsPinned) {
  constexpr const char* centre = "4 <= 2i <= n-3; ((n+1)/2+i,j) by induction; ((n+1)/2,1)";
  expect_counts({"path:n", centre, 16'455, 1071});
  expect_counts({"tri:n,2", centre, 82'407, 11'425});
}

TEST(TaxSearch, NodeCountIsPinned) {
  for (const auto& [name, searched, kept] :
       std::initializer_list<std::tuple<const char*, std::uint64_t, std::size_t>>{
           {"tri:13,3+R2+R3", 3293, 317},
           {"tri:4,3 + star:9 + path:9 + cycle:7 + tri:6,2", 257, 44},
           {"caterpillar:40,30,25,20,15,10 + tri:5,3", 166, 32},
       }) {
    const auto board = graph::parse_board(name);
    base::Budget budget(Limits{.threads = 1, .memory_bytes = 256 << 20});
    const auto win = taxed_win(game::Position(board), Player::left, {.move = 0}, budget);
    ASSERT_TRUE(win) << name;
    EXPECT_EQ(budget.nodes(), searched) << name;
    EXPECT_EQ(std::get<check::Strategy>(win->play).taxed.size(), kept) << name;
  }
}

}  // namespace
}  // namespace snortlab::prove
