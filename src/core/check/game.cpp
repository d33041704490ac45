#include "check/game.hpp"

#include <algorithm>

namespace snortlab::check {

std::vector<bool> options_of(const graph::MarkedGraph& board, Player player, base::Budget& budget) {
  const graph::Mark hostile_stone = player == Player::left ? graph::right_stone : graph::left_stone;
  const graph::Mark hostile_tint = player == Player::left ? graph::right_tint : graph::left_tint;
  const int taken = graph::left_stone | graph::right_stone | graph::removed;
  std::vector<bool> options(board.graph.size());
  for (Vertex v = 0; v < board.graph.size(); ++v) {
    budget.step(1 + board.graph.neighbours(v).size());
    options[v] = (board.marks[v] & (taken | hostile_tint)) == 0 &&
                 std::ranges::none_of(board.graph.neighbours(v),
                                      [&](Vertex u) { return board.has(u, hostile_stone); });
  }
  return options;
}

std::vector<Vertex> swap_of_parts(const Game& game, const Pairs& pairs, const Pairs& ignored,
                                  std::string_view parts) {
  const graph::Graph& graph = game.graph;
  std::vector<Vertex> swap(graph.size(), no_vertex);
  std::vector<bool> in_first(graph.size());
  for (const auto& [a, b] : pairs) {
    if (a == b || swap[a] != no_vertex || swap[b] != no_vertex)
      refute("the {} hold {} twice", parts, game.name(swap[b] != no_vertex ? b : a));
    swap[a] = b;
    swap[b] = a;
    in_first[a] = true;
  }
  const auto joined = [&](Vertex u, Vertex v) {
    return graph.adjacent(u, v) && !std::ranges::binary_search(ignored, graph::Edge(u, v));
  };
  for (Vertex u = 0; u < graph.size(); ++u)
    for (const Vertex v : game.neighbours(u)) {
      if (swap[u] == no_vertex || swap[v] == no_vertex || !joined(u, v)) continue;
      if (in_first[u] != in_first[v])
        refute("the edge from {} to {} joins the two {}", game.name(u), game.name(v), parts);
      if (!joined(swap[u], swap[v]))
        refute("the {} do not match: {} and {} are joined, but their copies {} and {} are not",
               parts, game.name(u), game.name(v), game.name(swap[u]), game.name(swap[v]));
    }
  return swap;
}

Game::Game(const graph::MarkedGraph& board, Player she, const Win& win, base::Budget& limits)
    : graph(board.graph),
      budget(limits),
      mine(options_of(board, she, budget)),
      theirs(options_of(board, opponent(she), budget)) {
  if (!win.stretches.empty() && std::holds_alternative<Split>(win.play))
    refute("a split cannot have stretches");
  set_stretches(win.stretches);
  if (win.first_move) play_first_move(*win.first_move);
  for (Vertex v = 0; v < graph.size(); ++v)
    if (!in_window(v) && theirs[v] && !mine[copy[v]])
      refute("{} is not safe: the winner cannot colour its copy {}", name(v), name(copy[v]));
}

void Game::set_stretches(const Pairs& stretches) {
  copy = swap_of_parts(*this, stretches, {}, "stretches");
  frontier.resize(graph.size());
  for (Vertex v = 0; v < graph.size(); ++v)
    if (!in_window(v))
      for (const Vertex u : neighbours(v))
        if (in_window(u)) frontier[v] = frontier[copy[v]] = true;
}

void Game::play_first_move(Vertex v) {
  if (!mine[v]) refute("the first move {} is illegal", name(v));
  if (!in_window(v)) refute("the first move {} is outside the window", name(v));
  mine[v] = theirs[v] = false;
  for (const Vertex u : neighbours(v)) theirs[u] = false;
}

}  // namespace snortlab::check
