#include "portable/moves.hpp"

#include "game/position.hpp"
#include "graph/vertex_finder.hpp"
#include "play/referee.hpp"

namespace snortlab::api {

std::vector<std::string> legal_moves(const Board& board, Player player) {
  std::vector<std::string> names;
  for (const graph::Vertex v : game::Position(board.marked()).options(player))
    names.push_back(board.marked().graph.name(v));
  return names;
}

Board after_move(const Board& board, Player player, std::string_view vertex) {
  graph::MarkedGraph after = board.marked();
  const graph::Vertex v = graph::VertexFinder(after.graph).get(vertex);
  if (const auto objection = play::objection(after, player, v)) throw InputError(*objection);
  after.add(v, play::stone_of(player));
  return Board(std::move(after));
}

Board negative_of(const Board& board) {
  using enum graph::Mark;
  const graph::MarkedGraph& given = board.marked();
  graph::MarkedGraph negative(given.graph, given.name);
  for (graph::Vertex v = 0; v < given.graph.size(); ++v)
    for (const auto& [mark, opposite] : {std::pair{left_stone, right_stone},
                                         {right_stone, left_stone},
                                         {left_tint, right_tint},
                                         {right_tint, left_tint},
                                         {removed, removed}})
      if (given.has(v, mark)) negative.add(v, opposite);
  return Board(std::move(negative));
}

}  // namespace snortlab::api
