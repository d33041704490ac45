#include "follow/taxed_play.hpp"

#include <algorithm>
#include <stdexcept>

namespace snortlab::prove {

auto TaxedBook::options(std::uint32_t node) const -> Options {
  return FinitePosition<WidestSet>::of({nodes[node].mine, nodes[node].theirs});
}

auto TaxedBook::account(const Options& now, const check::TaxedList& list) const
    -> std::optional<Account> {
  Account account;
  FinitePosition<WidestSet> all;
  for (const std::uint32_t node : list) {
    all = all + FinitePosition<WidestSet>{options(node)};
    account.cost += nodes[node].cost;
    account.tax = std::max<std::int64_t>(account.tax, nodes[node].tax);
  }
  const auto cover = game.cover(now, all);
  if (!cover) return std::nullopt;
  account.hers = cover->free.size();
  account.his = cover->cost;
  return account;
}

auto TaxedBook::reply(std::uint32_t node, int move) const
    -> std::pair<const check::TaxedReply*, Account> {
  const bool is_her_own = move == spare_move;
  const std::int64_t tax = nodes[node].tax;
  const Options now = is_her_own ? options(node) : options(node).after_theirs(move, game.closed);
  for (const check::TaxedReply& one : std::get<check::TaxedNode::Replies>(nodes[node].reason)) {
    if (one.answer ? !now.mine.contains(*one.answer) : is_her_own) continue;
    const auto due = account(one.answer ? now.after_mine(*one.answer, game.closed) : now, one.then);
    if (due && due->price() + (one.answer ? std::max(tax, due->tax) : 0) <=
                   nodes[node].cost + (is_her_own ? 0 : tax))
      return {&one, *due};
  }
  throw std::logic_error("the taxed node has no reply");
}

std::int64_t TaxedHand::Star::heat() const {
  return (options.count() - 2) * std::int64_t{check::one_move} / 2;
}

void TaxedHand::take(const TaxedBook& book, const check::TaxedList& list) {
  for (const std::uint32_t node : list) {
    Held held{node, book.options(node), book.nodes[node].tax};
    const auto* centres = std::get_if<check::Node::Centres>(&book.nodes[node].reason);
    if (centres == nullptr) {
      held_.push_back(std::move(held));
      continue;
    }
    for (const int centre : *centres)
      if (const TaxedBook::Options star = book.game.star(held.options, centre); !star.empty())
        held.stars.push_back({centre, star});
    std::ranges::sort(held.stars, {}, &Star::heat);
    keep_stars(std::move(held));
  }
}

/// A tax above the best star's heat does what that heat does.
void TaxedHand::keep_stars(Held held) {
  if (held.stars.empty()) return;
  held.tax = std::min(held.tax, held.stars.back().heat());
  held.options = {};
  for (const Star& star : held.stars) held.options = held.options | star.options;
  held_.push_back(std::move(held));
}

/// Empty if she leaves his move open.
std::optional<int> TaxedHand::play(const TaxedBook& book, std::vector<Held>::iterator at,
                                   int move) {
  Held held = std::move(*at);
  held_.erase(at);
  if (held.stars.empty()) {
    const check::TaxedReply& reply = *book.reply(held.node, move).first;
    take(book, reply.then);
    return reply.answer;
  }
  if (move != spare_move)
    std::erase_if(held.stars, [&](const Star& star) { return star.options.theirs.contains(move); });
  std::optional<int> answer;
  if (!held.stars.empty() && held.stars.back().heat() >= held.tax) {
    answer = held.stars.back().centre;
    held.stars.pop_back();
  }
  keep_stars(std::move(held));
  return answer;
}

int TaxedHand::answer(const TaxedBook& book, int move) {
  const auto hit = std::ranges::find_if(held_, [&](const Held& held) {
    return move != spare_move && held.options.theirs.contains(move);
  });
  if (hit != held_.end())
    if (const auto reply = play(book, hit, move)) return *reply;
  if (held_.empty()) return spare_move;
  return play(book, std::ranges::max_element(held_, {}, &Held::tax), spare_move).value();
}

WidestSet TaxedHand::her_options() const {
  WidestSet all;
  for (const Held& held : held_) all |= held.options.mine;
  return all;
}

}  // namespace snortlab::prove
