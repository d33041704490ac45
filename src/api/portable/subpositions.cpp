#include "portable/subpositions.hpp"

#include <algorithm>
#include <optional>
#include <set>

#include "base/text.hpp"
#include "graph/vertex_finder.hpp"
#include "outcome/outcome_solver.hpp"
#include "value/keys.hpp"
#include "value/labels.hpp"

namespace snortlab::api {
namespace {

using game::Position;
using graph::Vertex;

struct Turn {
  Position position;
  Player mover;
};

Turn play_out(const Board& board, const Line& line) {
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

/// The opponent's options that the player's move at `v` takes away, in increasing order.
std::vector<Vertex> conflicts(const Position& position, Player player, Vertex v) {
  const auto neighbours = position.graph().neighbours(v);
  std::vector<Vertex> taken(neighbours.begin(), neighbours.end());
  taken.insert(std::ranges::lower_bound(taken, v), v);
  std::erase_if(taken, [&](Vertex w) { return !position.may_colour(opponent(player), w); });
  return taken;
}

/// An option is at least as good as one whose conflicts it includes. Of equals, the first is kept.
bool is_dominated(const Turn& turn, Vertex v) {
  const std::vector<Vertex> own = conflicts(turn.position, turn.mover, v);
  if (own.empty()) return false;
  const std::vector<Vertex> rivals = conflicts(turn.position, opponent(turn.mover), own.front());
  return std::ranges::any_of(rivals, [&](Vertex u) {
    const std::vector<Vertex> other = conflicts(turn.position, turn.mover, u);
    return std::ranges::includes(other, own) && (other.size() > own.size() || u < v);
  });
}

/// Counts the options that the move takes away, and the mover's options that those threatened.
std::size_t promise(const Turn& turn, Vertex v) {
  std::size_t total = 0;
  for (const Vertex w : conflicts(turn.position, turn.mover, v))
    total += 4 + conflicts(turn.position, opponent(turn.mover), w).size();
  return total;
}

/// Positions with one shape have one conflict graph, and so are the same game.
using Shape = std::pair<std::vector<std::uint64_t>, bool>;

std::optional<Shape> shape_of(const Position& position) {
  const std::vector<Vertex> left = position.options(Player::left);
  const std::vector<Vertex> right = position.options(Player::right);
  if (left.empty() || right.empty() || left.size() + right.size() > values::most_labelled_options)
    return std::nullopt;
  values::ConflictGraph graph{.right_count = static_cast<int>(right.size()), .starts = {0}};
  for (const Vertex v : left) {
    for (const Vertex w : conflicts(position, Player::left, v))
      graph.conflicts.push_back(
          static_cast<std::uint16_t>(std::ranges::lower_bound(right, w) - right.begin()));
    graph.starts.push_back(static_cast<std::uint32_t>(graph.conflicts.size()));
  }
  values::KeyMaker maker;
  values::Key key;
  if (!maker.refined_key(graph, key)) maker.canonical_key(graph, key);
  values::release_labelling_memory();
  return Shape(key.words, key.swapped);
}

void keep_distinct_best(const Turn& turn, std::vector<Vertex>& moves) {
  std::erase_if(moves, [&](Vertex v) { return is_dominated(turn, v); });
  std::ranges::stable_sort(moves, std::greater(), [&](Vertex v) { return promise(turn, v); });
  std::set<Shape> seen;
  std::vector<Vertex> kept;
  for (const Vertex v : moves) {
    const std::optional<Shape> shape = shape_of(turn.position.after(turn.mover, v));
    if (!shape || seen.insert(*shape).second) kept.push_back(v);
  }
  moves = kept;
}

}  // namespace

std::vector<std::string> moves_to_try(const Board& board, const Line& line, bool shortcuts) {
  const Turn turn = play_out(board, line);
  std::vector<Vertex> moves = turn.position.options(turn.mover);
  if (shortcuts) keep_distinct_best(turn, moves);
  std::vector<std::string> names(moves.size());
  std::ranges::transform(moves, names.begin(),
                         [&](Vertex v) { return board.marked().graph.name(v); });
  return names;
}

Piece solve_piece(const Board& board, const Line& line, const Limits& limits) {
  base::Budget budget(limits);
  const Turn turn = play_out(board, line);
  const bool wins = outcome::OutcomeSolver(turn.position, budget).wins(turn.position, turn.mover);
  return {wins, budget.nodes()};
}

bool is_untinted(const Board& board) { return Position(board.marked()).is_untinted(); }

}  // namespace snortlab::api
