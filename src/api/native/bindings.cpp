// What concerns a census or its store is in census.cpp.
#include "native/bindings.hpp"

#include <algorithm>
#include <array>

#include "graph/marked_graph.hpp"
#include "graph/vertex_finder.hpp"

namespace snortlab::api {
namespace {

/// By the numbers that pickles give them.
constexpr std::array lattices{graph::Lattice::none, graph::Lattice::triangular,
                              graph::Lattice::square};

}  // namespace

BoardState state_of(const Board& board) {
  const graph::Graph& graph = board.marked().graph;
  const auto lattice =
      static_cast<int>(std::ranges::find(lattices, graph.lattice()) - lattices.begin());
  std::vector<std::pair<int, int>> points;
  points.reserve(graph.points().size());
  for (const auto [i, j] : graph.points()) points.emplace_back(i, j);
  return {board.name(), graph.names(), graph.edges(),  board.marked().marks,
          lattice,      points,        graph.aliases()};
}

Board board_from(const BoardState& state) {
  const auto& [syntax, names, edges, marks, lattice, places, aliases] = state;
  if (marks.size() != names.size() || places.size() != (lattice == 0 ? 0 : names.size()) ||
      lattice < 0 || lattice >= std::ssize(lattices))
    throw InputError("the pickled board is damaged");
  graph::MarkedGraph board(graph::Graph(names, edges), syntax);
  board.marks = marks;
  std::vector<graph::Point> points;
  points.reserve(places.size());
  for (const auto& [i, j] : places) points.push_back({i, j});
  board.graph.place(lattices[lattice], points);
  for (const auto& [alias, v] : aliases) board.graph.add_alias(alias, v);
  return Board(std::move(board));
}

std::vector<std::string> vertex_names(const Board& board, const std::vector<std::string>& entries) {
  const graph::Graph& graph = board.marked().graph;
  const graph::VertexFinder finder(graph);
  std::vector<std::string> names;
  for (const std::string& entry : entries)
    for (const graph::Vertex v : finder.get_list(entry)) names.push_back(graph.name(v));
  return names;
}

}  // namespace snortlab::api
