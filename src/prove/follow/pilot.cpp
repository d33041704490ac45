#include "follow/pilot.hpp"

#include <algorithm>
#include <stdexcept>

#include "finite/wins.hpp"

namespace snortlab::prove {

struct Pilot::Book {
  std::optional<Vertex> first_move;
  /// A pairing's answers stand among its copies.
  FiniteBoard finite;
  std::vector<check::Node> nodes;
  std::vector<check::TaxedNode> taxed;
  FiniteGame<WidestSet> game;
};

Pilot::Pilot(const graph::MarkedGraph& board, Player starter, check::Win win) {
  const Player she = win.first_move ? starter : opponent(starter);
  const auto answers = answers_of(board, she, win);
  check::Strategy strategy;
  if (!answers) strategy = std::get<check::Strategy>(std::move(win.play));
  FiniteBoard finite{game::Numbering(strategy.vertices),
                     partners(board.graph.size(), win.stretches)};
  FiniteGame<WidestSet> game(board.graph, finite);
  for (const auto& [move, reply] : answers.value_or(check::Pairs())) finite.copy[move] = reply;
  book_ = std::make_shared<Book>(Book{win.first_move, std::move(finite), std::move(strategy.nodes),
                                      std::move(strategy.taxed), std::move(game)});
  if (answers) return;
  game::Position position(board);
  if (win.first_move) position.play(she, *win.first_move);
  adopt(book_->game.start(book_->finite, position, she),
        static_cast<std::uint32_t>(book_->nodes.size() - 1));
}

std::optional<Vertex> Pilot::first_move() const { return book_->first_move; }

Vertex Pilot::answer(Vertex move) {
  const FiniteBoard& finite = book_->finite;
  const std::optional<int> u = finite.numbering.find(move);
  if (!u) return finite.copy[move];
  const auto part =
      std::ranges::find_if(parts_, [&](const Part& one) { return one.now.theirs.contains(*u); });
  int reply = part == parts_.end() ? spare_move : reply_in(part - parts_.begin(), *u);
  if (book_->game.in_frontier(*u)) return finite.copy[move];
  if (reply == spare_move) reply = spare_answer();
  return finite.numbering[reply];
}

void Pilot::adopt(const Position& now, std::uint32_t node) {
  free_ |= book_->game.cover(now, Position::of(book_->nodes[node])).value().free;
  for (std::vector<std::uint32_t> pending{node}; !pending.empty();) {
    const std::uint32_t next = pending.back();
    pending.pop_back();
    const Position part = Position::of(book_->nodes[next]);
    if (part.empty() && part.spare >= 0) continue;
    if (const auto* parts = std::get_if<check::Node::Parts>(&book_->nodes[next].reason))
      pending.insert(pending.end(), parts->begin(), parts->end());
    else
      parts_.push_back({next, part});
  }
}

int Pilot::reply_in(std::size_t part, int move) {
  const check::Node& node = book_->nodes[parts_[part].node];
  if (const auto* answers = std::get_if<check::Node::Answers>(&node.reason)) {
    const auto pair = std::ranges::find_if(*answers, [&](auto one) { return one.first == move; });
    return pair == answers->end() ? spare_move : pair->second;
  }
  if (const auto* centres = std::get_if<check::Node::Centres>(&node.reason))
    return best_star(parts_[part].now, *centres, move);
  const FiniteGame<WidestSet>& game = book_->game;
  if (const auto* list = std::get_if<check::TaxedList>(&node.reason)) {
    const TaxedBook taxed{game, book_->taxed};
    Part& own = parts_[part];
    TaxedHand& hand = own.hand ? *own.hand : own.hand.emplace(taxed, *list);
    const int answer = hand.answer(taxed, move);
    own.now = game.after_hers(game.after_his(own.now, move), answer);
    bank(own.now, hand.her_options());
    return answer;
  }
  const Position now = parts_[part].now;
  for (const check::Reply reply : std::get<check::Node::Replies>(node.reason)) {
    const int answer = reply.answer ? int{*reply.answer} : spare_move;
    if (!game.reply(now, {move, answer, Position::of(book_->nodes[reply.then])})) continue;
    parts_.erase(parts_.begin() + static_cast<std::ptrdiff_t>(part));
    adopt(game.after_hers(game.after_his(now, move), answer), reply.then);
    return answer;
  }
  throw std::logic_error("the strategy has no reply");
}

/// A star in which either has played has lost its centre.
int Pilot::best_star(Position& now, const check::Node::Centres& centres, int move) {
  const FiniteGame<WidestSet>& game = book_->game;
  now = game.after_his(now, move);
  int best = spare_move;
  int best_gain = 0;
  for (const int centre : centres) {
    if (!now.mine.contains(centre)) continue;
    const Position star = game.star(now, centre);
    const int gain = star.mine.size() + star.theirs.size();
    if (gain > best_gain) best = centre;
    best_gain = std::max(best_gain, gain);
  }
  now = game.after_hers(now, best);
  bank(now, {});
  return best;
}

/// Her options that he cannot take away become spare moves, but for those that are `needed`.
void Pilot::bank(Position& now, const WidestSet& needed) {
  const WidestSet safe = now.mine - needed - book_->game.closed.of(now.theirs);
  free_ |= safe;
  now = {{now.mine - safe, now.theirs}, now.spare + safe.size()};
}

/// With no spare move in hand, some part allows him one, and she plays as if he had used it there.
int Pilot::spare_answer() {
  if (!free_.empty()) return free_.take_first();
  for (std::size_t part = 0; part < parts_.size(); ++part)
    if (parts_[part].now.spare < 0) return reply_in(part, spare_move);
  throw std::logic_error("the strategy has no spare move");
}

}  // namespace snortlab::prove
