#include "explain/shortening.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "check/game.hpp"

namespace snortlab::explain {
namespace {

using check::no_vertex;
using graph::Vertex;
using Places = std::vector<graph::Family::Place>;

/// Row by row, from left to right.
std::vector<Vertex> reading_order(const Places& places, base::Budget& budget) {
  std::vector<Vertex> order(places.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](Vertex v) {
    budget.step();
    return std::tuple(places[v].part, places[v].point.j, places[v].point.i);
  });
  return order;
}

/// Each vertex's place on the shorter board, once each row of A has lost so many of its vertices
/// outside the frontier, and B their copies. Empty if there are too few.
std::vector<Vertex> closed_up(const check::Game& game, const check::Stretches& pair, int loss,
                              const Places& places, const Places& shorter) {
  const std::vector<Vertex> order = reading_order(places, game.budget);
  std::vector<int> lost(pair.rows.size());
  std::vector<bool> is_lost(places.size());
  for (const Vertex v : order) {
    const auto [part, point] = places[v];
    const int up = point.j - pair.first_rows[0];
    if (part != pair.parts[0] || up < 0 || up >= std::ssize(lost) ||
        point.i < pair.rows[up].first || point.i > pair.rows[up].last || game.frontier[v] ||
        lost[up] == loss)
      continue;
    ++lost[up];
    is_lost[v] = is_lost[game.copy[v]] = true;
  }
  if (std::ranges::min(lost) < loss || places.size() != shorter.size() + 2 * loss * lost.size())
    return {};
  std::vector<Vertex> image(places.size(), no_vertex);
  const std::vector<Vertex> targets = reading_order(shorter, game.budget);
  for (auto target = targets.begin(); const Vertex v : order)
    if (!is_lost[v]) image[v] = *target++;
  return image;
}

/// Whether `other` is the finite game of `game`, but for more edges within the frontier.
bool is_as_good(const check::Game& game, const check::Game& other,
                const std::vector<Vertex>& image) {
  std::vector<Vertex> source(other.graph.size());
  for (Vertex v = 0; v < image.size(); ++v)
    if (image[v] != no_vertex) source[image[v]] = v;
  const auto plays = [&](Vertex v) { return game.in_window(v) || game.frontier[v]; };
  for (Vertex w = 0; w < source.size(); ++w) {
    const Vertex v = source[w];
    if (game.frontier[v] != other.frontier[w]) return false;
    if (!plays(v)) continue;
    const auto is_kept = [&](Vertex u) { return !plays(u) || other.graph.adjacent(w, image[u]); };
    const auto is_old = [&](Vertex x) {
      return !game.in_window(v) || game.graph.adjacent(v, source[x]);
    };
    if (game.mine[v] != other.mine[w] || game.theirs[v] != other.theirs[w] ||
        !std::ranges::all_of(game.neighbours(v), is_kept) ||
        !std::ranges::all_of(other.neighbours(w), is_old))
      return false;
  }
  return true;
}

bool wins_too(const graph::Family& family, const check::FamilyCase& one, int back, Player starter,
              base::Budget& budget) {
  const check::BoardCertificate& base = one.boards.back();
  const std::optional<check::Win>& win =
      starter == Player::left ? base.left_first : base.right_first;
  // One win is enough only where both players have the same options.
  if (!win) return family.marks().empty();
  if (win->induction) return false;
  const auto& pairs = one.stretches[starter == Player::left ? 0 : 1];
  const int p = one.step[0] > 0 ? 0 : 1;
  graph::Parameters member = one.base;
  member[p] -= back * one.step[p];
  const graph::MarkedGraph& board = *one.boards[one.boards.size() - 1 - back].board;
  if (pairs.size() != 1 || board.name != family.name_at(member)) return false;

  const Player she = check::winner(base.outcome, starter);
  const check::Game game(*base.board, she, *win, budget);
  const std::vector<Vertex> image = closed_up(game, pairs[0], back * pairs[0].growth[p],
                                              family.places(game.graph, one.base, budget),
                                              family.places(board.graph, member, budget));
  if (image.empty()) return false;
  check::Win shorter;
  if (win->first_move) shorter.first_move = image[*win->first_move];
  for (const auto& [a, b] : win->stretches)
    if (image[a] != no_vertex) shorter.stretches.emplace_back(image[a], image[b]);
  try {
    return is_as_good(game, check::Game(board, she, shorter, budget), image);
  } catch (const check::Refuted&) {
    return false;
  }
}

}  // namespace

int steps_back(const graph::Family& family, const check::FamilyCase& verified,
               base::Budget& budget) {
  int back = 1;
  while (back < std::ssize(verified.boards) &&
         wins_too(family, verified, back, Player::left, budget) &&
         wins_too(family, verified, back, Player::right, budget))
    ++back;
  return back - 1;
}

}  // namespace snortlab::explain
