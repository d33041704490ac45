#include "graph/syntax.hpp"
#include "graph/vertex_finder.hpp"
#include "target.hpp"

/// A board, and on a second line a list of its vertices.
void snortlab::fuzz::try_input(std::string_view text, base::Budget& budget) {
  const std::string_view syntax = text.substr(0, text.find('\n'));
  base::Budget share(budget, 1, 0, budget.memory_left() / 16);
  const graph::MarkedGraph board = graph::parse_board(syntax, share);
  if (!board.name.empty()) {
    const auto again = without_refusal([&] { return graph::parse_board(board.name); });
    require(
        again.graph.names() == board.graph.names() && again.graph.edges() == board.graph.edges(),
        "a board's name rebuilds it");
  }
  for (const graph::Vertex v :
       graph::VertexFinder(board.graph).get_list(text.substr(syntax.size())))
    require(v < board.graph.size(), "a vertex that is found is on the board");
}
