#pragma once

#include <numeric>
#include <random>
#include <vector>

#include "shorten/leaves.hpp"

namespace snortlab::prove {

using Random = std::mt19937_64;

/// The same with every standard library.
template <class Item>
void shuffle(std::vector<Item>& items, Random& random) {
  for (std::size_t k = items.size(); k > 1; --k) std::swap(items[k - 1], items[random() % k]);
}

/// A strategy under revision. All its claims are true, but one may have *gaps*: moves of his that
/// no response meets. A response may lead to any claim that it covers, since that has fewer options
/// than the one that it leaves, and so no proof is circular.
template <class Set>
class Draft {
 public:
  using Position = FinitePosition<Set>;
  using Response = prove::Response<Set>;
  using Id = std::uint32_t;

  struct Claim {
    Position position;
    /// Its replies, or the two parts of a sum.
    std::vector<Response> responses = {};
    std::shared_ptr<const Reason> leaf = nullptr;
    bool is_sum = false;
    bool may_have_gaps = false;
    bool is_trimmed = false;
    bool is_dropped = false;
  };

  /// With no claim but the empty one, which is number 0.
  Draft(const FiniteGame<Set>& game, const Position& start, base::Budget& budget)
      : game_(&game), budget_(&budget), start_(start), claims_(1) {}

  /// Takes the nodes of a valid strategy.
  void read(const std::vector<check::Node>& nodes) {
    for (const check::Node& node : nodes) {
      Claim& claim = claims_.emplace_back(Claim{Position::of(node)});
      if (const auto* replies = std::get_if<check::Node::Replies>(&node.reason)) {
        for (const check::Reply reply : *replies)
          claim.responses.push_back(
              {spare_move, reply.answer ? int{*reply.answer} : spare_move, {}, reply.then + 1});
      } else if (const auto* parts = std::get_if<check::Node::Parts>(&node.reason)) {
        claim = sum_of((*parts)[0] + 1, (*parts)[1] + 1);
      } else {
        claim.leaf = std::make_shared<const Reason>(node.reason);
      }
    }
    root_ = static_cast<Id>(nodes.size());
  }

  /// Of a draft that has just been tidied.
  [[nodiscard]] std::vector<check::Node> write() const {
    const bool counts = root_ == 0 || !users_of(0).empty();
    const Id first = counts ? 0 : 1;
    std::vector<check::Node> nodes;
    for (Id id = first; id < claims_.size(); ++id) {
      const Claim& claim = claims_[id];
      check::Node& node = nodes.emplace_back(claim.position.node());
      check::Node::Replies replies;
      for (const Response& response : claim.responses)
        replies.push_back({response.answer == spare_move
                               ? std::nullopt
                               : std::optional(static_cast<check::Place>(response.answer)),
                           response.node - first});
      if (claim.is_sum)
        node.reason = check::Node::Parts{replies[0].then, replies[1].then};
      else
        node.reason = claim.leaf ? *claim.leaf : Reason(std::move(replies));
    }
    return nodes;
  }

  /// Not counting the empty claim.
  [[nodiscard]] std::size_t size() const { return claims_.size() - 1; }
  [[nodiscard]] std::size_t response_count() const {
    std::size_t count = 0;
    for (const Claim& claim : claims_) count += claim.responses.size();
    return count;
  }
  const Claim& operator[](Id id) const { return claims_[id]; }
  void add(Claim claim) { claims_.push_back(std::move(claim)); }

  [[nodiscard]] std::vector<Id> users_of(Id id) const {
    std::vector<Id> users;
    for (Id user = 1; user < claims_.size(); ++user)
      if (!claims_[user].is_dropped &&
          std::ranges::count(claims_[user].responses, id, &Response::node) != 0)
        users.push_back(user);
    return users;
  }

  /// Leaves gaps where it was used. A sum goes with its part.
  void drop(Id id) {
    if (id == 0 || std::exchange(claims_[id].is_dropped, true)) return;
    if (root_ == id) root_.reset();
    for (const Id user : users_of(id)) {
      claims_[user].may_have_gaps = true;
      if (claims_[user].is_sum) drop(user);
    }
  }

  /// The best position for her that both cover, if there is one.
  [[nodiscard]] std::optional<Position> common(const Position& a, const Position& b) const {
    const Set odd = (a.theirs - b.theirs) | (b.theirs - a.theirs);
    Position both{{(a.mine & b.mine) - game_->closed.of(odd), a.theirs & b.theirs}};
    const auto one = game_->cover(a, both);
    const auto other = one ? game_->cover(b, both) : std::nullopt;
    if (!other) return std::nullopt;
    both.spare = std::min(a.spare - one->least_spare(), b.spare - other->least_spare());
    return game_->reduced(both);
  }

  /// Gives a claim with gaps all that its users can spare, so that she has more ways to fill them.
  void widen(Id id) {
    std::optional<Position> wide;
    const auto use = [&](const Position& now) {
      wide = wide ? common(*wide, game_->reduced(now)).value() : game_->reduced(now);
    };
    if (root_ == id) use(start_);
    for (const Id user : users_of(id)) {
      if (claims_[user].is_sum) return;
      const Position now = claims_[user].position;
      gaps_of(claims_[user]);
      const std::vector<Response>& responses = claims_[user].responses;
      for (const int move : moves_of(now)) {
        const auto elsewhere = [&](const Response& response) {
          return response.node != id && meets(response, move);
        };
        for (const Response& response : responses)
          if (response.node == id && meets(response, move) &&
              std::ranges::none_of(responses, elsewhere))
            use(game_->after_hers(game_->after_his(now, move), response.answer));
      }
      for (const Response& response : responses)
        if (response.node == id)
          use(game_->after_hers(game_->after_his(now, response.move), response.answer));
    }
    if (wide) claims_[id].position = *wide;
  }

  /// Lets play start at a claim that the start covers, if there is one.
  bool find_root() {
    for (Id id = 0; id < claims_.size() && !root_; ++id)
      if (!claims_[id].is_dropped && covers(start_, claims_[id].position)) root_ = id;
    return root_.has_value();
  }

  /// The claims in use that may have gaps, the newest first.
  [[nodiscard]] std::vector<Id> unfinished() const {
    std::vector<Id> ids = in_use();
    std::erase_if(ids, [&](Id id) { return !claims_[id].may_have_gaps; });
    std::ranges::sort(ids, std::greater());
    return ids;
  }

  /// Fills what gaps it can with responses to the claims that there are, and returns the rest.
  std::vector<int> mend(Id id, Random& random) {
    std::vector<int> gaps = mend(claims_[id], random);
    claims_[id].may_have_gaps = !gaps.empty();
    claims_[id].is_trimmed = false;
    return gaps;
  }

  std::vector<int> mend(Claim& claim, Random& random) const {
    std::vector<int> gaps = gaps_of(claim);
    std::vector<Response> offers = responses_for(claim.position, gaps);
    shuffle(offers, random);
    const auto worth = [&](const Response& response) {
      const auto met = std::ranges::count_if(gaps, [&](int move) { return meets(response, move); });
      return met == 0 || response.node != 0 ? met : met + Set::capacity;
    };
    while (!offers.empty()) {
      const Response best = *std::ranges::max_element(offers, {}, worth);
      if (std::erase_if(gaps, [&](int move) { return meets(best, move); }) == 0) break;
      claim.responses.push_back(best);
    }
    return gaps;
  }

  /// A sum of two claims that the position covers.
  [[nodiscard]] std::optional<Claim> sum_for(const Position& now) const {
    std::vector<Id> inside;
    for (Id id = 1; id < claims_.size(); ++id)
      if (lies_in(claims_[id], now) && !claims_[id].may_have_gaps) inside.push_back(id);
    for (const Id one : inside) {
      budget_->step(inside.size());
      const Position& a = claims_[one].position;
      const Set hers = game_->closed.of(a.theirs) | a.mine;
      const Set his = game_->closed.of(a.mine) | a.theirs | game_->threats(a.theirs, now.theirs);
      for (const Id other : inside) {
        const Position& b = claims_[other].position;
        if (other > one && !b.mine.meets(hers) && !b.theirs.meets(his) && covers(now, a + b))
          return sum_of(one, other);
      }
    }
    return std::nullopt;
  }

  /// For a draft with no gaps. Trims each claim, keeps those in use, and puts each after all that
  /// it rests on.
  void tidy() {
    std::vector<bool> changed(claims_.size());
    for (const Id id : in_use()) {
      Claim& claim = claims_[id];
      const Position before = claim.position;
      if (claim.is_sum) {
        claim = sum_of(claim.responses[0].node, claim.responses[1].node);
      } else if (!claim.leaf &&
                 (!claim.is_trimmed || std::ranges::any_of(claim.responses, [&](auto& response) {
                   return changed[response.node];
                 }))) {
        gaps_of(claim);
        claim.position = game_->trim(claim.position, claim.responses);
        claim.is_trimmed = true;
      }
      changed[id] = claim.position != before;
    }
    std::vector<Id> number(claims_.size());
    std::vector<Claim> kept(1);
    for (const Id id : in_use()) {
      number[id] = static_cast<Id>(kept.size());
      for (Response& response : kept.emplace_back(std::move(claims_[id])).responses)
        response.node = number[response.node];
    }
    root_ = number[root_.value()];
    claims_ = std::move(kept);
  }

  /// For a tidy draft. Drops each claim whose users can all do with others, and tidies again.
  void prune(Random& random) {
    std::vector<std::vector<Id>> users(claims_.size());
    for (Id id = 1; id < claims_.size(); ++id)
      for (const Response& response : claims_[id].responses) users[response.node].push_back(id);
    std::vector<Id> order(size());
    std::iota(order.begin(), order.end(), Id{1});
    shuffle(order, random);
    std::vector<Claim> mended;
    for (const Id id : order) {
      if (id == root_) continue;
      mended.clear();
      claims_[id].is_dropped = true;
      const auto can_do_without = [&](Id user) {
        Claim& claim = mended.emplace_back(claims_[user]);
        claim.is_trimmed = false;
        return claim.is_dropped || (!claim.is_sum && mend(claim, random).empty());
      };
      claims_[id].is_dropped = std::ranges::all_of(users[id], can_do_without);
      for (std::size_t k = 0; claims_[id].is_dropped && k < mended.size(); ++k) {
        const Id user = users[id][k];
        claims_[user] = std::move(mended[k]);
        for (const Response& response : claims_[user].responses)
          if (response.node != id && std::ranges::count(users[response.node], user) == 0)
            users[response.node].push_back(user);
      }
    }
    tidy();
  }

  /// But for the empty one, each after all that it rests on.
  [[nodiscard]] std::vector<Id> in_use() const {
    budget_->step(4 * claims_.size());
    std::vector<Id> order;
    std::vector<bool> seen(claims_.size());
    const auto visit = [&](const auto& self, Id id) -> void {
      if (id == 0 || seen[id] || claims_[id].is_dropped) return;
      seen[id] = true;
      for (const Response& response : claims_[id].responses) self(self, response.node);
      order.push_back(id);
    };
    visit(visit, root_.value_or(0));
    return order;
  }

 private:
  [[nodiscard]] bool covers(const Position& now, const Position& won) const {
    const auto cover = game_->cover(now, won);
    return cover && cover->least_spare() <= now.spare;
  }

  static bool lies_in(const Claim& claim, const Position& now) {
    return claim.position.theirs.is_subset_of(now.theirs) &&
           claim.position.mine.is_subset_of(now.mine) && !claim.is_dropped;
  }

  [[nodiscard]] Claim sum_of(Id one, Id other) const {
    return {.position = claims_[one].position + claims_[other].position,
            .responses = {{spare_move, spare_move, {}, one}, {spare_move, spare_move, {}, other}},
            .is_sum = true};
  }

  /// If the response meets any move, whether it meets this one.
  [[nodiscard]] bool meets(const Response& response, int move) const {
    if (game_->in_frontier(move)) return response.answer == game_->mirror[move].first();
    return !game_->in_frontier(response.answer) &&
           (move == spare_move || !game_->zone(response).contains(move));
  }

  /// Sets the response's move to one of these that it meets.
  bool fit(const Position& now, Response& response, const std::vector<int>& moves) const {
    const auto move = std::ranges::find_if(moves, [&](int u) { return meets(response, u); });
    if (move == moves.end()) return false;
    response.move = *move;
    return game_->reply(now, response).has_value();
  }

  /// His spare move is listed only where no move in the window stands for it.
  [[nodiscard]] std::vector<int> moves_of(const Position& now) const {
    std::vector<int> moves;
    moves.reserve(now.theirs.size() + 1);
    for (const int u : now.theirs) moves.push_back(u);
    if (now.spare < 0 && now.theirs.is_subset_of(game_->frontier)) moves.push_back(spare_move);
    return moves;
  }

  /// Brings its responses up to date, and drops those that meet nothing.
  std::vector<int> gaps_of(Claim& claim) const {
    const Position& now = claim.position;
    std::vector<int> gaps = moves_of(now);
    std::size_t kept = 0;
    for (Response response : claim.responses) {
      response.then = claims_[response.node].position;
      if (!claims_[response.node].is_dropped && fit(now, response, gaps)) {
        std::erase_if(gaps, [&](int move) { return meets(response, move); });
        claim.responses[kept++] = response;
      }
    }
    claim.responses.resize(kept);
    return gaps;
  }

  /// Every response that meets one of the gaps.
  [[nodiscard]] std::vector<Response> responses_for(const Position& now,
                                                    const std::vector<int>& gaps) const {
    std::vector<Response> responses;
    if (gaps.empty()) return responses;
    budget_->step(claims_.size());
    Set moves;
    for (const int move : gaps)
      if (move != spare_move) moves.insert(move);
    for (Id id = 0; id < claims_.size(); ++id) {
      const Position& then = claims_[id].position;
      if (!lies_in(claims_[id], now) ||
          (!moves.empty() && gaps.back() != spare_move && moves.is_subset_of(then.theirs)))
        continue;
      const auto offer = [&](int answer) {
        if (Response response{spare_move, answer, then, id}; fit(now, response, gaps))
          responses.push_back(response);
      };
      // Her answer kills all of his other options that touch the claim, and none of the claim's.
      const Set touching = game_->closed.of(then.mine) & (now.theirs - then.theirs);
      Set answers = (now.mine - then.mine) | game_->mirror.of(moves & game_->frontier);
      for (const int u : touching) answers &= game_->closed[u];
      for (const int answer : answers)
        if (!game_->closed[answer].meets(then.theirs)) offer(answer);
      if (touching.empty() && now.spare > 0) offer(spare_move);
    }
    return responses;
  }

  const FiniteGame<Set>* game_;
  base::Budget* budget_;
  Position start_;
  std::vector<Claim> claims_;
  std::optional<Id> root_;
};

}  // namespace snortlab::prove
