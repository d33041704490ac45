#include <fmt/core.h>

#include "base/players.hpp"
#include "base/text.hpp"
#include "game/position.hpp"
#include "graph/vertex_finder.hpp"
#include "play/engine.hpp"
#include "play/greedy.hpp"
#include "play/referee.hpp"
#include "snortlab/play.hpp"

namespace snortlab {
namespace {

void require_unfinished(const Match& match) {
  if (const auto winner = match.winner())
    throw InputError(fmt::format("the game is over: {} has won", name_of(*winner)));
}

void examine(const game::Position& position, Player player, base::Budget& budget,
             GreedyResult& result) {
  const graph::Graph& graph = position.graph();
  budget.set_stage(fmt::format("{} plays greedily", name_of(player)));
  if (const auto move = play::greedy_move(position, player)) result.move = graph.name(*move);
  const auto line = play::line_that_beats_greedy(position, player, budget);
  result.wins = !line;
  if (line) result.line = graph.names_of(*line);
  result.wins_with_best_ties = !line || play::greedy_wins_with_best_ties(position, player, budget);
}

std::string text_of(const GreedyResult& result, Player greedy) {
  const std::string head = fmt::format("{}, moving first and playing greedily: ", name_of(greedy));
  if (!result.wins) return head + "unknown\n";
  if (*result.wins)
    return head + "wins against every defence, starting at " + base::printable(*result.move) + "\n";
  if (!result.move) return head + "has no move, and loses\n";
  std::string text = head + "loses\n  Beaten by:";
  Player mover = greedy;
  for (const std::string& move : *result.line) {
    text += fmt::format(" {} {},", name_of(mover), base::printable(move));
    mover = opponent(mover);
  }
  text += fmt::format(" and {} has no move.\n", name_of(greedy));
  if (!result.wins_with_best_ties) return text;
  return text + (*result.wins_with_best_ties
                     ? "  Another way of breaking ties between equally greedy moves wins.\n"
                     : "  No way of breaking ties between equally greedy moves wins.\n");
}

}  // namespace

struct Match::State {
  State(Board board, Player first)
      : start(std::move(board)),
        finder(std::make_shared<graph::VertexFinder>(start.marked().graph)),
        engine(start.marked(), first) {}

  Board start;
  std::shared_ptr<const graph::VertexFinder> finder;
  play::Engine engine;
};

Match::Match(Board start, Player first)
    : state_(std::make_unique<State>(std::move(start), first)) {}
Match::Match(const Match& other) : state_(std::make_unique<State>(*other.state_)) {}
Match::Match(Match&& other) noexcept = default;
Match& Match::operator=(const Match& other) { return *this = Match(other); }
Match& Match::operator=(Match&& other) noexcept = default;
Match::~Match() = default;

Board Match::board() const { return Board(state_->engine.board()); }

Player Match::turn() const { return state_->engine.turn(); }

std::vector<std::string> Match::moves() const {
  return state_->start.marked().graph.names_of(state_->engine.history());
}

std::vector<std::string> Match::legal_moves() const {
  return state_->start.marked().graph.names_of(state_->engine.position().options(turn()));
}

std::optional<Player> Match::winner() const {
  return state_->engine.is_over() ? std::optional(opponent(turn())) : std::nullopt;
}

void Match::play(std::string_view vertex) {
  const graph::Vertex v = state_->finder->get(vertex);
  if (!state_->engine.position().may_colour(turn(), v)) {
    require_unfinished(*this);
    throw InputError(play::objection(state_->engine.board(), turn(), v).value());
  }
  state_->engine.play(v);
}

void Match::undo() {
  if (state_->engine.history().empty()) throw InputError("there is no move to take back");
  state_->engine.undo();
}

Advice Match::advise(const Limits& limits) const {
  require_unfinished(*this);
  return state_->engine.advise(limits);
}

Verdicts Match::judge(const Limits& limits) const { return state_->engine.judge(limits); }

GreedyReport examine_greedy(const Board& board, const Limits& limits) {
  base::Budget budget(limits);
  GreedyReport report{.vertices = board.vertex_count(), .edges = board.edge_count()};
  const game::Position position(board.marked());
  report.limit = base::until_limit([&] {
    examine(position, Player::left, budget, report.left_first);
    if (!position.is_untinted()) examine(position, Player::right, budget, report.right_first);
  });
  // Without tints the colours can be swapped.
  if (position.is_untinted()) report.right_first = report.left_first;
  report.nodes = budget.nodes();
  report.seconds = budget.seconds();
  return report;
}

std::string to_text(const GreedyReport& report) {
  return text_of(report.left_first, Player::left) + text_of(report.right_first, Player::right) +
         (report.limit.empty() ? "" : fmt::format("The rest is unknown: {}.\n", report.limit)) +
         fmt::format("{}, {}; {} in {:.3f} s\n",
                     base::counted(report.vertices, "vertex", "vertices"),
                     base::counted(report.edges, "edge", "edges"),
                     base::counted(report.nodes, "node", "nodes"), report.seconds);
}

}  // namespace snortlab
