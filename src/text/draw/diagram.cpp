#include "draw/diagram.hpp"

#include <algorithm>
#include <tuple>

namespace snortlab::draw {
namespace {

Look look_of(const graph::MarkedGraph& board, const game::Position& position, Vertex v) {
  if (board.has(v, graph::removed)) return Look::removed;
  if (board.has(v, graph::left_stone)) return Look::blue;
  if (board.has(v, graph::right_stone)) return Look::red;
  if (position.may_colour(Player::left, v))
    return position.may_colour(Player::right, v) ? Look::free : Look::blue_tint;
  return position.may_colour(Player::right, v) ? Look::red_tint : Look::dead;
}

/// Numbers the pairs in the order of their vertices in the first part, or else on the board.
void number_pairs(Diagram& diagram) {
  auto& nodes = diagram.nodes;
  const auto rank = [&](Vertex v) {
    const auto& points = diagram.graph.points();
    return std::tuple(nodes[v].part != 0, points.empty() ? graph::Point{} : points[v], v);
  };
  std::vector<graph::Edge> answers = diagram.overlay.answers;
  std::ranges::sort(answers, {}, [&](graph::Edge answer) {
    return std::min(rank(answer.first), rank(answer.second));
  });
  std::vector<bool> has_answer(nodes.size());
  for (const auto& [move, reply] : answers) has_answer[move] = true;

  int count = 0;
  for (auto [move, reply] : answers) {
    if (!diagram.is_opponents_option(move)) std::swap(move, reply);
    const bool both_ways = !diagram.overlay.are_replies && diagram.is_opponents_option(reply) &&
                           !(has_answer[move] && has_answer[reply]);
    const bool alike = both_ways || nodes[move].part;
    int& number = alike ? nodes[reply].pair : nodes[reply].answers_pair;
    if (number == 0) number = ++count;
    nodes[move].pair = number;
    diagram.answers.push_back({move, reply, both_ways, alike});
  }
}

}  // namespace

Diagram::Diagram(const graph::MarkedGraph& board, Overlay strategy)
    : graph(board.graph), name(board.name), overlay(std::move(strategy)), nodes(graph.size()) {
  game::Position position(board);
  if (overlay.first_move) position.play(overlay.player, *overlay.first_move);
  for (Vertex v = 0; v < graph.size(); ++v) nodes[v].look = look_of(board, position, v);
  if (overlay.first_move)
    nodes[*overlay.first_move].look = overlay.player == Player::left ? Look::blue : Look::red;

  for (const Vertex v : overlay.ignored) nodes[v].ignored = v != overlay.first_move;
  for (const Vertex v : overlay.frontier) nodes[v].frontier = true;
  for (const int part : {0, 1})
    for (const Vertex v : overlay.parts[part]) nodes[v].part = part;
  for (auto& [u, v] : overlay.ignored_edges)
    if (u > v) std::swap(u, v);
  std::ranges::sort(overlay.ignored_edges);
  for (std::vector<Vertex>& part : overlay.parts) std::ranges::sort(part);
  number_pairs(*this);
}

bool Diagram::is_opponents_option(Vertex v) const {
  return nodes[v].look == Look::free ||
         nodes[v].look == (overlay.player == Player::left ? Look::red_tint : Look::blue_tint);
}

std::vector<graph::Edge> Diagram::edges() const {
  std::vector<graph::Edge> list = graph.edges();
  std::erase_if(list, [&](graph::Edge edge) { return !shown(edge.first) || !shown(edge.second); });
  return list;
}

bool Diagram::is_ignored(graph::Edge edge) const {
  return std::ranges::binary_search(overlay.ignored_edges, edge);
}

bool Diagram::is_named_by_place(Vertex v) const {
  return !graph.points().empty() && graph.name(v) == graph::to_string(graph.points()[v]);
}

}  // namespace snortlab::draw
