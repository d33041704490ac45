// Strategies in the finite game of a window. Each node is verified from earlier nodes alone.

#include <algorithm>
#include <bit>

#include "check/game.hpp"

namespace snortlab::check {
namespace {

constexpr Mask bit(std::size_t k) { return Mask{1} << k; }
constexpr bool within(Mask part, Mask whole) { return (part & ~whole) == 0; }

class StrategyChecker {
 public:
  StrategyChecker(const Game& game, const Strategy& strategy)
      : game_(game), vertices_(strategy.vertices), nodes_(strategy.nodes) {
    if (vertices_.size() > max_strategy_vertices) refute("the strategy has too many vertices");
    if (nodes_.empty()) refute("the strategy has no nodes");
    require_vertices();
    for (std::size_t k = 0; k < vertices_.size(); ++k) add_vertex(k);
  }

  void verify() {
    for (at_ = 0; at_ < nodes_.size(); ++at_) {
      game_.budget.step(max_strategy_vertices);
      const Node& node = nodes_[at_];
      if (!within(node.mine, all_ & ~frontier_) || !within(node.theirs, all_))
        refute("node {} has an option outside the finite game", at_);
      std::visit([&](const auto& reason) { verify(node, reason); }, node.reason);
    }
    if (!covers(start_.mine, start_.theirs, 0, nodes_.back()))
      refute("the last node does not cover the position in which play starts");
  }

 private:
  /// The list has no repeats, and holds all his options in the finite game.
  void require_vertices() const {
    for (const Vertex v : vertices_) {
      if (std::ranges::count(vertices_, v) > 1)
        refute("the strategy lists {} twice", game_.name(v));
      if (!game_.in_window(v) && !game_.frontier[v])
        refute("{} is in neither the window nor the frontier", game_.name(v));
    }
    for (Vertex v = 0; v < game_.graph.size(); ++v)
      if (((game_.in_window(v) && game_.theirs[v]) || game_.frontier[v]) &&
          std::ranges::count(vertices_, v) == 0)
        refute("the strategy leaves out {}", game_.name(v));
  }

  void add_vertex(std::size_t k) {
    const Vertex v = vertices_[k];
    all_ |= bit(k);
    if (game_.frontier[v]) frontier_ |= bit(k);
    if (game_.mine[v] && game_.in_window(v)) start_.mine |= bit(k);
    if (game_.theirs[v]) start_.theirs |= bit(k);
    for (std::size_t other = 0; other < vertices_.size(); ++other) {
      const Vertex u = vertices_[other];
      if (u == v || game_.graph.adjacent(u, v)) closed_[k] |= bit(other);
      if (game_.copy[v] == u) copy_[k] = other;
      if (game_.in_window(v) && game_.frontier[u] && game_.graph.adjacent(v, game_.copy[u]))
        threatens_[k] |= bit(other);
    }
    if (threatens_[k] != 0) threatening_ |= bit(k);
  }

  static Mask image(const std::array<Mask, max_strategy_vertices>& relation, Mask set) {
    Mask result = 0;
    for (; set != 0; set &= set - 1) result |= relation[std::countr_zero(set)];
    return result;
  }

  /// Whether his options `some` and `others` have a threat between them, either way.
  [[nodiscard]] bool threat_between(Mask some, Mask others) const {
    return (image(threatens_, some & threatening_) & others) != 0 ||
           (image(threatens_, others & threatening_) & some) != 0;
  }

  /// Whether the position is the node's, with more options for her and with spare moves.
  [[nodiscard]] bool covers(Mask mine, Mask theirs, int spare, const Node& node) const {
    if (!within(node.mine, mine) || !within(node.theirs, theirs)) return false;
    const Mask his_extra = theirs & ~node.theirs;
    if ((image(closed_, his_extra) & node.mine) != 0 || threat_between(his_extra, theirs))
      return false;
    const Mask her_free = mine & ~node.mine & ~image(closed_, theirs);
    return spare + std::popcount(her_free) - std::popcount(his_extra & ~frontier_) >= node.spare;
  }

  void require_earlier(std::size_t index) const {
    if (index >= at_) refute("node {} rests on node {}, which is not earlier", at_, index);
  }

  void require_listed(std::size_t k) const {
    if (k >= vertices_.size()) refute("node {} names vertex {}, which is not listed", at_, k);
  }

  [[nodiscard]] std::string name(std::size_t k) const { return game_.name(vertices_[k]); }

  /// Whether the reply wins, when she must answer in the window and take away all of `threatened`.
  [[nodiscard]] bool wins(Mask mine, Mask theirs, int spare, Mask threatened, Reply reply) const {
    const Node& then = nodes_[reply.then];
    if (!reply.answer) return spare > 0 && threatened == 0 && covers(mine, theirs, spare - 1, then);
    const std::size_t a = *reply.answer;
    return (mine & bit(a)) != 0 && within(threatened, closed_[a]) &&
           covers(mine & ~bit(a), theirs & ~closed_[a], spare, then);
  }

  [[nodiscard]] bool meets(const Node& node, std::size_t u, Reply reply) const {
    const Mask mine = node.mine & ~closed_[u];
    const Mask theirs = node.theirs & ~bit(u);
    if ((frontier_ & bit(u)) == 0)
      return wins(mine, theirs, node.spare, threatens_[u] & theirs, reply);
    return reply.answer == copy_[u] &&
           covers(mine, theirs & ~closed_[copy_[u]], node.spare, nodes_[reply.then]);
  }

  void verify(const Node& node, const Node::Replies& replies) const {
    for (const Reply reply : replies) {
      require_earlier(reply.then);
      if (reply.answer) require_listed(*reply.answer);
    }
    for (std::size_t u = 0; u < vertices_.size(); ++u)
      if ((node.theirs & bit(u)) != 0 &&
          std::ranges::none_of(replies, [&](Reply reply) { return meets(node, u, reply); }))
        refute("no reply at node {} meets the move {}", at_, name(u));
    const auto meets_spare_move = [&](Reply reply) {
      return wins(node.mine, node.theirs, node.spare + 1, 0, reply);
    };
    if (node.spare < 0 && std::ranges::none_of(replies, meets_spare_move))
      refute("no reply at node {} meets a spare move", at_);
  }

  void verify(const Node& node, const Node::Answers& answers) const {
    if (node.spare < 0) refute("the pairing at node {} does not answer a spare move", at_);
    std::array<std::size_t, max_strategy_vertices> answer = copy_;
    Mask moves = node.theirs & frontier_;
    Mask unused = node.mine;
    for (const auto& [move, reply] : answers) {
      require_listed(std::max(move, reply));
      if (((bit(move) | bit(reply)) & frontier_) != 0)
        refute("the pair {} and {} at node {} leaves the window", name(move), name(reply), at_);
      if ((moves & bit(move)) != 0 || (unused & ~closed_[move] & bit(reply)) == 0)
        refute("at node {}, the answer {} to {} is illegal or not the only one", at_, name(reply),
               name(move));
      answer[move] = reply;
      moves |= bit(move);
      unused &= ~bit(reply);
    }
    if (moves != node.theirs)
      refute("the pairing at node {} is wrong about the move {}", at_,
             name(std::countr_zero(moves ^ node.theirs)));
    for (Mask us = moves; us != 0; us &= us - 1)
      for (Mask vs = moves; vs != 0; vs &= vs - 1) {
        const int u = std::countr_zero(us);
        const int v = std::countr_zero(vs);
        if ((closed_[u] & bit(answer[v])) != 0 && (closed_[v] & bit(answer[u])) == 0)
          refute("at node {}, the move {} takes away the answer to {}", at_, name(u), name(v));
      }
  }

  void verify(const Node& node, const Node::Parts& parts) const {
    require_earlier(std::max(parts[0], parts[1]));
    const Node& a = nodes_[parts[0]];
    const Node& b = nodes_[parts[1]];
    if ((a.mine & b.mine) != 0 || (a.theirs & b.theirs) != 0 ||
        (image(closed_, a.theirs) & b.mine) != 0 || (image(closed_, b.theirs) & a.mine) != 0 ||
        threat_between(a.theirs, b.theirs))
      refute("the parts of node {} touch each other", at_);
    if (node.mine != (a.mine | b.mine) || node.theirs != (a.theirs | b.theirs) ||
        node.spare != a.spare + b.spare)
      refute("node {} is not the sum of its parts", at_);
  }

  const Game& game_;
  const std::vector<Vertex>& vertices_;
  const std::vector<Node>& nodes_;
  /// The node being verified.
  std::size_t at_ = 0;
  Node start_;
  Mask all_ = 0;
  Mask frontier_ = 0;
  std::array<Mask, max_strategy_vertices> closed_{};
  std::array<std::size_t, max_strategy_vertices> copy_{};
  /// For u in the window, the frontier vertices whose copies are next to u.
  std::array<Mask, max_strategy_vertices> threatens_{};
  /// The u for which that is not empty.
  Mask threatening_ = 0;
};

}  // namespace

void verify_play(const Game& game, const Strategy& strategy) {
  StrategyChecker(game, strategy).verify();
}

}  // namespace snortlab::check
