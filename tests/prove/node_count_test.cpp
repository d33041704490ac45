// A refactor keeps these counts. A change to the strategy search states the new ones.

#include <gtest/gtest.h>

#include "graph/syntax.hpp"
#include "prove/arena.hpp"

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
      const AttemptResult result = try_attempt(position, Player::left, attempt, budget);
      found.searched += result.nodes;
      if (!result.win) continue;
      ++found.wins;
      found.kept += std::get<check::Strategy>(result.win->play).nodes.size();
    }
    EXPECT_EQ(std::tie(found.wins, found.searched, found.kept),
              std::tie(row.wins, row.searched, row.kept))
        << row.board;
  }
}

}  // namespace
}  // namespace snortlab::prove
