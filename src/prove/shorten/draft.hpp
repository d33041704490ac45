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
/// no line meets. A line may lead to any claim that it covers, since that has fewer options than
/// the one that it leaves, and so no proof is circular.
template <class Set>
class Draft {
 public:
  using Standing = prove::Standing<Set>;
  using Line = prove::Line<Set>;
  using Id = std::uint32_t;

  struct Claim {
    Standing standing;
    /// Its replies, or the two parts of a sum.
    std::vector<Line> lines = {};
    std::shared_ptr<const Reason> leaf = nullptr;
    bool is_sum = false;
    bool may_have_gaps = false;
    bool is_trimmed = false;
    bool is_dropped = false;
  };

  /// With no claim but the empty one, which is number 0.
  Draft(const FiniteGame<Set>& game, const Standing& start, base::Budget& budget)
      : game_(&game), budget_(&budget), start_(start), claims_(1) {}

  /// Takes the nodes of a valid strategy.
  void read(const std::vector<check::Node>& nodes) {
    for (const check::Node& node : nodes) {
      Claim& claim = claims_.emplace_back(Claim{Standing::of(node)});
      if (const auto* replies = std::get_if<check::Node::Replies>(&node.reason)) {
        for (const check::Reply reply : *replies)
          claim.lines.push_back(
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
      check::Node& node = nodes.emplace_back(claim.standing.node());
      check::Node::Replies replies;
      for (const Line& line : claim.lines)
        replies.push_back({line.answer == spare_move
                               ? std::nullopt
                               : std::optional(static_cast<check::Place>(line.answer)),
                           line.node - first});
      if (claim.is_sum)
        node.reason = check::Node::Parts{replies[0].then, replies[1].then};
      else
        node.reason = claim.leaf ? *claim.leaf : Reason(std::move(replies));
    }
    return nodes;
  }

  /// Not counting the empty claim.
  [[nodiscard]] std::size_t size() const { return claims_.size() - 1; }
  [[nodiscard]] std::size_t line_count() const {
    std::size_t count = 0;
    for (const Claim& claim : claims_) count += claim.lines.size();
    return count;
  }
  const Claim& operator[](Id id) const { return claims_[id]; }
  void add(Claim claim) { claims_.push_back(std::move(claim)); }

  [[nodiscard]] std::vector<Id> users_of(Id id) const {
    std::vector<Id> users;
    for (Id user = 1; user < claims_.size(); ++user)
      if (!claims_[user].is_dropped &&
          std::ranges::count(claims_[user].lines, id, &Line::node) != 0)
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
  [[nodiscard]] std::optional<Standing> common(const Standing& a, const Standing& b) const {
    const Set odd = (a.theirs - b.theirs) | (b.theirs - a.theirs);
    Standing both{{(a.mine & b.mine) - game_->closed.of(odd), a.theirs & b.theirs}};
    const auto one = game_->cover(a, both);
    const auto other = one ? game_->cover(b, both) : std::nullopt;
    if (!other) return std::nullopt;
    both.spare = std::min(a.spare - one->least_spare(), b.spare - other->least_spare());
    return game_->reduced(both);
  }

  /// Gives a claim with gaps all that its users can spare, so that she has more ways to fill them.
  void widen(Id id) {
    std::optional<Standing> wide;
    const auto use = [&](const Standing& now) {
      wide = wide ? common(*wide, game_->reduced(now)).value() : game_->reduced(now);
    };
    if (root_ == id) use(start_);
    for (const Id user : users_of(id)) {
      if (claims_[user].is_sum) return;
      const Standing now = claims_[user].standing;
      gaps_of(claims_[user]);
      const std::vector<Line>& lines = claims_[user].lines;
      for (const int move : moves_of(now)) {
        const auto elsewhere = [&](const Line& line) {
          return line.node != id && meets(line, move);
        };
        for (const Line& line : lines)
          if (line.node == id && meets(line, move) && std::ranges::none_of(lines, elsewhere))
            use(game_->after_hers(game_->after_his(now, move), line.answer));
      }
      for (const Line& line : lines)
        if (line.node == id) use(game_->after_hers(game_->after_his(now, line.move), line.answer));
    }
    if (wide) claims_[id].standing = *wide;
  }

  /// Lets play start at a claim that the start covers, if there is one.
  bool find_root() {
    for (Id id = 0; id < claims_.size() && !root_; ++id)
      if (!claims_[id].is_dropped && covers(start_, claims_[id].standing)) root_ = id;
    return root_.has_value();
  }

  /// The claims in use that may have gaps, the newest first.
  [[nodiscard]] std::vector<Id> unfinished() const {
    std::vector<Id> ids = in_use();
    std::erase_if(ids, [&](Id id) { return !claims_[id].may_have_gaps; });
    std::ranges::sort(ids, std::greater());
    return ids;
  }

  /// Fills what gaps it can with lines to the claims that there are, and returns the rest.
  std::vector<int> mend(Id id, Random& random) {
    std::vector<int> gaps = mend(claims_[id], random);
    claims_[id].may_have_gaps = !gaps.empty();
    claims_[id].is_trimmed = false;
    return gaps;
  }

  std::vector<int> mend(Claim& claim, Random& random) const {
    std::vector<int> gaps = gaps_of(claim);
    std::vector<Line> offers = lines_for(claim.standing, gaps);
    shuffle(offers, random);
    const auto worth = [&](const Line& line) {
      const auto met = std::ranges::count_if(gaps, [&](int move) { return meets(line, move); });
      return met == 0 || line.node != 0 ? met : met + Set::capacity;
    };
    while (!offers.empty()) {
      const Line best = *std::ranges::max_element(offers, {}, worth);
      if (std::erase_if(gaps, [&](int move) { return meets(best, move); }) == 0) break;
      claim.lines.push_back(best);
    }
    return gaps;
  }

  /// A sum of two claims that the position covers.
  [[nodiscard]] std::optional<Claim> sum_for(const Standing& now) const {
    std::vector<Id> inside;
    for (Id id = 1; id < claims_.size(); ++id)
      if (lies_in(claims_[id], now) && !claims_[id].may_have_gaps) inside.push_back(id);
    for (const Id one : inside) {
      budget_->step(inside.size());
      const Standing& a = claims_[one].standing;
      const Set hers = game_->closed.of(a.theirs) | a.mine;
      const Set his = game_->closed.of(a.mine) | a.theirs | game_->threats(a.theirs, now.theirs);
      for (const Id other : inside) {
        const Standing& b = claims_[other].standing;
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
      const Standing before = claim.standing;
      if (claim.is_sum) {
        claim = sum_of(claim.lines[0].node, claim.lines[1].node);
      } else if (!claim.leaf &&
                 (!claim.is_trimmed || std::ranges::any_of(claim.lines, [&](auto& line) {
                   return changed[line.node];
                 }))) {
        gaps_of(claim);
        claim.standing = game_->trim(claim.standing, claim.lines);
        claim.is_trimmed = true;
      }
      changed[id] = claim.standing != before;
    }
    std::vector<Id> number(claims_.size());
    std::vector<Claim> kept(1);
    for (const Id id : in_use()) {
      number[id] = static_cast<Id>(kept.size());
      for (Line& line : kept.emplace_back(std::move(claims_[id])).lines)
        line.node = number[line.node];
    }
    root_ = number[root_.value()];
    claims_ = std::move(kept);
  }

  /// For a tidy draft. Drops each claim whose users can all do with others, and tidies again.
  void prune(Random& random) {
    std::vector<std::vector<Id>> users(claims_.size());
    for (Id id = 1; id < claims_.size(); ++id)
      for (const Line& line : claims_[id].lines) users[line.node].push_back(id);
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
        for (const Line& line : claims_[user].lines)
          if (line.node != id && std::ranges::count(users[line.node], user) == 0)
            users[line.node].push_back(user);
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
      for (const Line& line : claims_[id].lines) self(self, line.node);
      order.push_back(id);
    };
    visit(visit, root_.value_or(0));
    return order;
  }

 private:
  [[nodiscard]] bool covers(const Standing& now, const Standing& won) const {
    const auto cover = game_->cover(now, won);
    return cover && cover->least_spare() <= now.spare;
  }

  static bool lies_in(const Claim& claim, const Standing& now) {
    return claim.standing.theirs.is_subset_of(now.theirs) &&
           claim.standing.mine.is_subset_of(now.mine) && !claim.is_dropped;
  }

  [[nodiscard]] Claim sum_of(Id one, Id other) const {
    return {.standing = claims_[one].standing + claims_[other].standing,
            .lines = {{spare_move, spare_move, {}, one}, {spare_move, spare_move, {}, other}},
            .is_sum = true};
  }

  /// If the line meets any move, whether it meets this one.
  [[nodiscard]] bool meets(const Line& line, int move) const {
    if (game_->in_frontier(move)) return line.answer == game_->mirror[move].first();
    return !game_->in_frontier(line.answer) &&
           (move == spare_move || !game_->zone(line).contains(move));
  }

  /// Sets the line's move to one of these that it meets.
  bool fit(const Standing& now, Line& line, const std::vector<int>& moves) const {
    const auto move = std::ranges::find_if(moves, [&](int u) { return meets(line, u); });
    if (move == moves.end()) return false;
    line.move = *move;
    return game_->reply(now, line).has_value();
  }

  /// His spare move is listed only where no move in the window stands for it.
  [[nodiscard]] std::vector<int> moves_of(const Standing& now) const {
    std::vector<int> moves;
    moves.reserve(now.theirs.size() + 1);
    for (const int u : now.theirs) moves.push_back(u);
    if (now.spare < 0 && now.theirs.is_subset_of(game_->frontier)) moves.push_back(spare_move);
    return moves;
  }

  /// Brings its lines up to date, and drops those that meet nothing.
  std::vector<int> gaps_of(Claim& claim) const {
    const Standing& now = claim.standing;
    std::vector<int> gaps = moves_of(now);
    std::size_t kept = 0;
    for (Line line : claim.lines) {
      line.then = claims_[line.node].standing;
      if (!claims_[line.node].is_dropped && fit(now, line, gaps)) {
        std::erase_if(gaps, [&](int move) { return meets(line, move); });
        claim.lines[kept++] = line;
      }
    }
    claim.lines.resize(kept);
    return gaps;
  }

  /// Every line that meets one of the gaps.
  [[nodiscard]] std::vector<Line> lines_for(const Standing& now,
                                            const std::vector<int>& gaps) const {
    std::vector<Line> lines;
    if (gaps.empty()) return lines;
    budget_->step(claims_.size());
    Set moves;
    for (const int move : gaps)
      if (move != spare_move) moves.insert(move);
    for (Id id = 0; id < claims_.size(); ++id) {
      const Standing& then = claims_[id].standing;
      if (!lies_in(claims_[id], now) ||
          (!moves.empty() && gaps.back() != spare_move && moves.is_subset_of(then.theirs)))
        continue;
      const auto offer = [&](int answer) {
        if (Line line{spare_move, answer, then, id}; fit(now, line, gaps)) lines.push_back(line);
      };
      // Her answer kills all of his other options that touch the claim, and none of the claim's.
      const Set touching = game_->closed.of(then.mine) & (now.theirs - then.theirs);
      Set answers = (now.mine - then.mine) | game_->mirror.of(moves & game_->frontier);
      for (const int u : touching) answers &= game_->closed[u];
      for (const int answer : answers)
        if (!game_->closed[answer].meets(then.theirs)) offer(answer);
      if (touching.empty() && now.spare > 0) offer(spare_move);
    }
    return lines;
  }

  const FiniteGame<Set>* game_;
  base::Budget* budget_;
  Standing start_;
  std::vector<Claim> claims_;
  std::optional<Id> root_;
};

}  // namespace snortlab::prove
