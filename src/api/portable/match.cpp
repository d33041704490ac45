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
Match::~Match() = default;

Match& Match::operator=(const Match& other) {
  if (this != &other) *state_ = *other.state_;
  return *this;
}

Board Match::board() const { return Board(state_->engine.board()); }

Player Match::turn() const { return state_->engine.turn(); }

std::vector<std::string> Match::moves() const {
  return names_of(state_->start.marked().graph, state_->engine.history());
}

std::vector<std::string> Match::legal_moves() const {
  return names_of(state_->start.marked().graph, state_->engine.position().options(turn()));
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

}  // namespace snortlab
