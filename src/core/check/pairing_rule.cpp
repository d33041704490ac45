// Pairings of a whole board, and the paper's splits, which reduce to them.

#include <algorithm>

#include "check/game.hpp"

namespace snortlab::check {
namespace {

/// Her answer to each of his options: as given in the window, and the copy in the stretches.
std::vector<Vertex> all_answers(const Game& game, const Pairing& pairing) {
  std::vector<Vertex> answer = game.copy;
  for (const auto& [move, reply] : pairing.answers) {
    if (!game.in_window(move) || !game.in_window(reply))
      refute("the pair {} and {} leaves the window", game.name(move), game.name(reply));
    if (!game.theirs[move]) refute("{} is answered, but is no legal move", game.name(move));
    if (answer[move] != no_vertex) refute("the move {} has two answers", game.name(move));
    answer[move] = reply;
  }
  return answer;
}

/// The inverse of `answer` on his options.
std::vector<Vertex> moves_answered(const Game& game, const std::vector<Vertex>& answer) {
  std::vector<Vertex> answered(game.graph.size(), no_vertex);
  for (Vertex u = 0; u < game.graph.size(); ++u) {
    game.budget.step();
    if (!game.theirs[u]) continue;
    const Vertex reply = answer[u];
    if (reply == no_vertex) refute("the move {} has no answer", game.name(u));
    if (!game.mine[reply] || reply == u || game.graph.adjacent(u, reply))
      refute("the answer {} to the move {} is illegal", game.name(reply), game.name(u));
    if (answered[reply] != no_vertex)
      refute("{} answers both {} and {}", game.name(reply), game.name(answered[reply]),
             game.name(u));
    answered[reply] = u;
  }
  return answered;
}

}  // namespace

void verify_play(const Game& game, const Pairing& pairing) {
  const std::vector<Vertex> answer = all_answers(game, pairing);
  const std::vector<Vertex> answered = moves_answered(game, answer);
  // While u is examined, N[answer[u]] is the set of vertices marked with u.
  std::vector<Vertex> mark(game.graph.size(), no_vertex);
  for (Vertex u = 0; u < game.graph.size(); ++u) {
    if (!game.theirs[u]) continue;
    mark[answer[u]] = u;
    for (const Vertex x : game.neighbours(answer[u])) mark[x] = u;
    const auto may_lose = [&](Vertex x) {
      if (answered[x] != no_vertex && mark[answered[x]] != u)
        refute("the move {} takes away {}, the answer to {}, which stays legal after the answer {}",
               game.name(u), game.name(x), game.name(answered[x]), game.name(answer[u]));
    };
    may_lose(u);
    std::ranges::for_each(game.neighbours(u), may_lose);
  }
}

void verify_play(const Game& game, const Split& split) {
  std::vector<bool> ignored(game.graph.size());
  for (const Vertex v : split.ignored) {
    if (game.theirs[v]) refute("{} cannot be ignored: the opponent may colour it", game.name(v));
    ignored[v] = true;
  }
  Pairs ignored_edges;
  for (const auto& [u, v] : split.ignored_edges) {
    if (!game.graph.adjacent(u, v)) refute("no edge joins {} and {}", game.name(u), game.name(v));
    if (game.theirs[u] || game.theirs[v])
      refute("the edge from {} to {} cannot be ignored: the opponent may colour {}", game.name(u),
             game.name(v), game.name(game.theirs[u] ? u : v));
    ignored_edges.insert(ignored_edges.end(), {{u, v}, {v, u}});
  }
  std::ranges::sort(ignored_edges, [&](graph::Edge a, graph::Edge b) {
    game.budget.step();
    return a < b;
  });

  const auto& [one, other] = split.halves;
  if (one.size() != other.size())
    refute("the halves have {} and {} vertices", one.size(), other.size());
  Pairs pairs;
  for (std::size_t k = 0; k < one.size(); ++k) pairs.emplace_back(one[k], other[k]);
  const std::vector<Vertex> swap = swap_of_parts(game, pairs, ignored_edges, "halves");

  Pairing pairing;
  for (Vertex v = 0; v < game.graph.size(); ++v) {
    const bool kept = (game.mine[v] || game.theirs[v]) && !ignored[v];
    if (kept && swap[v] == no_vertex) refute("{} is in neither half", game.name(v));
    if (!kept && swap[v] != no_vertex) refute("{} is in a half, but deleted", game.name(v));
    if (game.theirs[v]) pairing.answers.emplace_back(v, swap[v]);
  }
  verify_play(game, pairing);
}

}  // namespace snortlab::check
