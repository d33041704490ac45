#include "portable/subpositions.hpp"

#include "base/text.hpp"
#include "graph/vertex_finder.hpp"
#include "outcome/outcome_solver.hpp"

namespace snortlab::api {
namespace {

using game::Position;
using graph::Vertex;

struct Turn {
  Position position;
  Player mover;
};

Turn play_out(const Board& board, const MoveSequence& line) {
  Turn turn{Position(board.marked()), line.starter};
  const graph::VertexFinder finder(board.marked().graph);
  for (const std::string& name : line.moves) {
    const Vertex v = finder.get(name);
    if (!turn.position.may_colour(turn.mover, v))
      throw InputError("the move " + base::quote(name) + " is not legal");
    turn.position.play(turn.mover, v);
    turn.mover = opponent(turn.mover);
  }
  return turn;
}

}  // namespace

std::vector<std::string> moves_to_try(const Board& board, const MoveSequence& line,
                                      bool shortcuts) {
  const Turn turn = play_out(board, line);
  base::Budget budget(base::no_limits());
  outcome::OutcomeSolver solver(turn.position, budget, {.vertices_to_simplify = 0});
  return board.marked().graph.names_of(shortcuts ? solver.moves_to_try(turn.position, turn.mover)
                                                 : turn.position.options(turn.mover));
}

PieceResult solve_piece(const Board& board, const MoveSequence& line, const Limits& limits) {
  base::Budget budget(limits);
  const Turn turn = play_out(board, line);
  const bool wins = outcome::OutcomeSolver(turn.position, budget).wins(turn.position, turn.mover);
  return {wins, budget.nodes()};
}

bool is_untinted(const Board& board) { return Position(board.marked()).is_untinted(); }

}  // namespace snortlab::api
