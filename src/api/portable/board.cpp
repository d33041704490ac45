#include "snortlab/board.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <unordered_set>

#include "base/budget.hpp"
#include "base/text.hpp"
#include "graph/leaves.hpp"
#include "graph/mark_kinds.hpp"
#include "graph/shape.hpp"
#include "graph/syntax.hpp"
#include "graph/vertex_finder.hpp"

namespace snortlab {
namespace {

using graph::Vertex;

template <class Visit>
void for_each_edge(const graph::MarkedGraph& board, Visit visit) {
  for (Vertex u = 0; u < board.graph.size(); ++u)
    for (const Vertex v : board.graph.neighbours(u))
      if (u < v && !board.has(u, graph::removed) && !board.has(v, graph::removed)) visit(u, v);
}

}  // namespace

Board::Board(graph::MarkedGraph marked)
    : marked_(std::make_shared<const graph::MarkedGraph>(std::move(marked))) {
  marked_->validate();
}

Board Board::parse(std::string_view text, const Limits& limits) {
  base::Budget budget(limits);
  return Board(graph::parse_board(text, budget));
}

Board Board::from_edges(std::vector<std::string> names,
                        const std::vector<std::pair<std::size_t, std::size_t>>& edges,
                        const Limits& limits) {
  base::Budget budget(limits);
  graph::require_room(budget, std::ssize(names), std::ssize(edges));
  std::unordered_set<std::string_view> seen;
  for (const std::string& name : names) {
    budget.step(name.size());
    if (!base::is_utf8(name))
      throw InputError(fmt::format("the name {} is not valid UTF-8", base::quote(name)));
    if (!seen.insert(name).second)
      throw InputError(fmt::format("two vertices are named {}", base::quote(name)));
  }
  std::vector<graph::Edge> list;
  list.reserve(edges.size());
  for (const auto& [u, v] : edges) {
    if (std::max(u, v) >= names.size())
      throw InputError(fmt::format("an edge has the index {}, and there are only {} names",
                                   std::max(u, v), names.size()));
    list.emplace_back(u, v);
  }
  return Board(graph::MarkedGraph(graph::Graph(std::move(names), list, budget)));
}

Board Board::sum(const std::vector<Board>& boards, const Limits& limits) {
  if (boards.size() == 1) return boards.front();
  base::Budget budget(limits);
  base::Reservation memory(budget);
  std::vector<const graph::MarkedGraph*> parts;
  parts.reserve(boards.size());
  for (const Board& board : boards) memory.add(parts.emplace_back(&board.marked())->graph.bytes());
  return Board(graph::sum(parts, budget));
}

Board Board::with(const Marks& marks, const Limits& limits) const {
  if (graph::is_empty(marks)) return *this;
  graph::MarkedGraph board = *marked_;
  base::Budget budget(limits);
  const graph::VertexFinder finder(marked_->graph, budget);
  for (const auto& [mark, list, key, words] : graph::mark_kinds)
    for (const std::string& entry : marks.*list)
      for (const Vertex v : finder.get_list(entry)) board.add(v, mark);
  return Board(std::move(board));
}

Board Board::with_points(const std::vector<std::string>& points, const Limits& limits) const {
  if (points.empty()) return *this;
  std::vector<graph::Point> all;
  for (const std::string& entry : points)
    std::ranges::copy(graph::parse_points(entry), std::back_inserter(all));
  base::Budget budget(limits);
  return Board(graph::with_points(*marked_, all, budget));
}

Board Board::with_leaves(const std::vector<std::string>& stems, const Limits& limits) const {
  if (stems.empty()) return *this;
  base::Budget budget(limits);
  return Board(graph::with_leaves(*marked_, stems, budget));
}

const std::string& Board::name() const { return marked_->name; }

Marks Board::marks() const {
  Marks marks;
  for (Vertex v = 0; v < marked_->graph.size(); ++v)
    for (const auto& [mark, list, key, words] : graph::mark_kinds)
      if (marked_->has(v, mark)) (marks.*list).push_back(marked_->graph.name(v));
  return marks;
}

std::size_t Board::vertex_count() const {
  return std::ranges::count_if(marked_->marks,
                               [](std::uint8_t bits) { return (bits & graph::removed) == 0; });
}

std::size_t Board::edge_count() const {
  if (vertex_count() == marked_->graph.size()) return marked_->graph.edge_count();
  std::size_t count = 0;
  for_each_edge(*marked_, [&](Vertex, Vertex) { ++count; });
  return count;
}

std::vector<std::string> Board::vertices() const {
  std::vector<std::string> names;
  for (Vertex v = 0; v < marked_->graph.size(); ++v)
    if (!marked_->has(v, graph::removed)) names.push_back(marked_->graph.name(v));
  return names;
}

std::vector<std::pair<std::string, std::string>> Board::edges() const {
  std::vector<std::pair<std::string, std::string>> result;
  for_each_edge(*marked_, [&](Vertex u, Vertex v) {
    result.emplace_back(marked_->graph.name(u), marked_->graph.name(v));
  });
  return result;
}

}  // namespace snortlab
