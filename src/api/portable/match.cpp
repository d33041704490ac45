#include <fmt/core.h>

#include "game/position.hpp"
#include "graph/vertex_finder.hpp"
#include "play/engine.hpp"
#include "play/referee.hpp"
#include "snortlab/play.hpp"

namespace snortlab {
namespace {

std::vector<std::string> names_of(const graph::Graph& graph,
                                  const std::vector<graph::Vertex>& vertices) {
  std::vector<std::string> names;
  names.reserve(vertices.size());
  for (const graph::Vertex v : vertices) names.push_back(graph.name(v));
  return names;
}

void require_unfinished(const Match& match) {
  if (const auto winner = match.winner())
    throw InputError(fmt::format("the game is over: {} has won", play::name_of(*winner)));
}

}  // namespace

struct Match::Shared {
  Shared(Board board, Player first)
      : start(std::move(board)), finder(start.marked().graph), engine(start.marked(), first) {}

  Board start;
  graph::VertexFinder finder;
  play::Engine engine;
};

Match::Match(Board start, Player first)
    : shared_(std::make_shared<Shared>(std::move(start), first)) {}

Board Match::board() const { return Board(shared_->engine.board(history_)); }

Player Match::turn() const { return shared_->engine.turn(history_); }

std::vector<std::string> Match::moves() const {
  return names_of(shared_->start.marked().graph, history_);
}

std::vector<std::string> Match::legal_moves() const {
  return names_of(shared_->start.marked().graph,
                  shared_->engine.position(history_).options(turn()));
}

std::optional<Player> Match::winner() const {
  if (!shared_->engine.position(history_).options(turn()).empty()) return std::nullopt;
  return opponent(turn());
}

void Match::play(std::string_view vertex) {
  const graph::Vertex v = shared_->finder.get(vertex);
  if (!shared_->engine.position(history_).may_colour(turn(), v)) {
    require_unfinished(*this);
    throw InputError(play::objection(shared_->engine.board(history_), turn(), v).value());
  }
  history_.push_back(v);
}

void Match::undo() {
  if (history_.empty()) throw InputError("there is no move to take back");
  history_.pop_back();
}

Advice Match::advise(const Limits& limits) const {
  require_unfinished(*this);
  return shared_->engine.advise(history_, limits);
}

Verdicts Match::judge(const Limits& limits) const {
  return shared_->engine.judge(history_, limits);
}

}  // namespace snortlab
