#include "prove/pilot.hpp"

#include <algorithm>
#include <stdexcept>

#include "prove/arena.hpp"
#include "prove/board_prover.hpp"

namespace snortlab::prove {
namespace {

Standing standing_of(const check::Node& node) {
  return {{Mask(node.mine.word(0)), Mask(node.theirs.word(0))}, node.spare};
}

}  // namespace

struct Pilot::Book {
  std::optional<Vertex> first_move;
  /// The copies, and a pairing's answers.
  std::vector<Vertex> fixed_answer;
  check::Strategy strategy;
  FiniteGame game;
};

Pilot::Pilot(const graph::MarkedGraph& board, Player starter, check::Win win) {
  const auto book = std::make_shared<Book>();
  book_ = book;
  const Player she = win.first_move ? starter : opponent(starter);
  book->first_move = win.first_move;
  book->fixed_answer = partners(board.graph.size(), win.stretches);
  if (const auto answers = answers_of(board, she, win)) {
    for (const auto& [move, reply] : *answers) book->fixed_answer[move] = reply;
    return;
  }
  book->strategy = std::get<check::Strategy>(std::move(win.play));
  book->game = finite_game(board.graph, book->strategy.vertices, book->fixed_answer);
  game::Position position(board);
  if (win.first_move) position.play(she, *win.first_move);
  adopt(standing_in(book->game, book->strategy.vertices, position, she),
        static_cast<std::uint32_t>(book->strategy.nodes.size() - 1));
}

std::optional<Vertex> Pilot::first_move() const { return book_->first_move; }

Vertex Pilot::answer(Vertex move) {
  const check::Strategy& strategy = book_->strategy;
  const auto listed = std::ranges::find(strategy.vertices, move);
  if (listed == strategy.vertices.end()) return book_->fixed_answer[move];
  const auto u = static_cast<int>(listed - strategy.vertices.begin());
  const auto part = std::ranges::find_if(
      parts_, [&](std::uint32_t node) { return strategy.nodes[node].theirs.contains(u); });
  int reply = part == parts_.end() ? spare_move : reply_in(part - parts_.begin(), u);
  if (book_->game.in_frontier(u)) return book_->fixed_answer[move];
  if (reply == spare_move) reply = spare_answer();
  return strategy.vertices[reply];
}

void Pilot::adopt(const Standing& now, std::uint32_t node) {
  free_ |= book_->game.cover(now, standing_of(book_->strategy.nodes[node]))->free;
  activate(node);
}

void Pilot::activate(std::uint32_t node) {
  for (std::vector<std::uint32_t> pending{node}; !pending.empty();) {
    const std::uint32_t next = pending.back();
    pending.pop_back();
    if (const auto* parts = std::get_if<check::Node::Parts>(&book_->strategy.nodes[next].reason))
      pending.insert(pending.end(), parts->begin(), parts->end());
    else
      parts_.push_back(next);
  }
}

int Pilot::reply_in(std::size_t part, int move) {
  const std::vector<check::Node>& nodes = book_->strategy.nodes;
  const check::Node& node = nodes[parts_[part]];
  if (const auto* answers = std::get_if<check::Node::Answers>(&node.reason)) {
    const auto pair = std::ranges::find_if(*answers, [&](auto one) { return one.first == move; });
    return pair == answers->end() ? spare_move : pair->second;
  }
  const FiniteGame& game = book_->game;
  for (const check::Reply reply : std::get<check::Node::Replies>(node.reason)) {
    const int answer = reply.answer ? int{*reply.answer} : spare_move;
    if (!game.reply(standing_of(node), move, answer, standing_of(nodes[reply.then]))) continue;
    parts_.erase(parts_.begin() + static_cast<std::ptrdiff_t>(part));
    adopt(game.after_hers(game.after_his(standing_of(node), move), answer), reply.then);
    return answer;
  }
  throw std::logic_error("the strategy has no reply");
}

/// With no spare move in hand, some part allows him one, and she plays as if he had used it there.
int Pilot::spare_answer() {
  if (!free_.empty()) return free_.take_first();
  for (std::size_t part = 0; part < parts_.size(); ++part)
    if (book_->strategy.nodes[parts_[part]].spare < 0) return reply_in(part, spare_move);
  throw std::logic_error("the strategy has no spare move");
}

}  // namespace snortlab::prove
