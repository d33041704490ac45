// Strategies in the finite game of a window. Each node is verified from earlier nodes alone.

#include <algorithm>

#include "check/tax_rule.hpp"

namespace snortlab::check {
namespace {

template <std::size_t Words>
class StrategyChecker {
 public:
  StrategyChecker(const Game& game, const Strategy& strategy)
      : game_(game),
        strategy_(strategy),
        vertices_(strategy.vertices),
        nodes_(strategy.nodes),
        memory_(game.budget, nodes_.size() * sizeof(FinitePosition)) {
    require_vertices();
    start_.spare = game.spare;
    for (std::size_t k = 0; k < vertices_.size(); ++k) add_vertex(k);
  }

  void verify() {
    taxed_.emplace(game_, strategy_, closed_, all_ - frontier_);
    proved_.reserve(nodes_.size());
    for (const Node& node : nodes_) {
      game_.budget.step(64 * Words * Words);
      const FinitePosition claim{{Set(node.mine), Set(node.theirs)}, node.spare};
      if (std::max(node.mine.word_count(), node.theirs.word_count()) > Words ||
          !claim.mine.within(all_ - frontier_) || !claim.theirs.within(all_))
        refute("node {} has an option outside the finite game", at());
      std::visit([&](const auto& reason) { verify(claim, reason); }, node.reason);
      proved_.push_back(claim);
    }
    if (!covers(start_, proved_.back()))
      refute("the last node does not cover the position in which play starts");
  }

 private:
  using Set = Places<Words>;

  struct FinitePosition : Options<Words> {
    int spare = 0;
  };

  /// The list has no repeats, and holds all his options in the finite game.
  void require_vertices() const {
    std::vector<bool> listed(game_.graph.size());
    for (const Vertex v : vertices_) {
      if (listed[v]) refute("the strategy lists {} twice", game_.name(v));
      if (!game_.in_window(v) && !game_.frontier[v])
        refute("{} is in neither the window nor the frontier", game_.name(v));
      listed[v] = true;
    }
    for (Vertex v = 0; v < game_.graph.size(); ++v)
      if (((game_.in_window(v) && game_.theirs[v]) || game_.frontier[v]) && !listed[v])
        refute("the strategy leaves out {}", game_.name(v));
  }

  void add_vertex(std::size_t k) {
    game_.budget.step(vertices_.size());
    const Vertex v = vertices_[k];
    all_ |= Set(k);
    if (game_.frontier[v]) frontier_ |= Set(k);
    if (game_.mine[v] && game_.in_window(v)) start_.mine |= Set(k);
    if (game_.theirs[v]) start_.theirs |= Set(k);
    for (std::size_t other = 0; other < vertices_.size(); ++other) {
      const Vertex u = vertices_[other];
      if (u == v || game_.graph.adjacent(u, v)) closed_[k] |= Set(other);
      if (game_.copy[v] == u) copy_[k] = other;
      if (game_.in_window(v) && game_.frontier[u] && game_.graph.adjacent(v, game_.copy[u]))
        threatens_[k] |= Set(other);
    }
    if (!threatens_[k].empty()) threatening_ |= Set(k);
  }

  /// Whether his options `some` and `others` have a threat between them, either way.
  [[nodiscard]] bool threat_between(const Set& some, const Set& others) const {
    return threatens_.of(some & threatening_).meets(others) ||
           threatens_.of(others & threatening_).meets(some);
  }

  /// Whether the position is the node's, with more options for her and with spare moves.
  [[nodiscard]] bool covers(const FinitePosition& now, const FinitePosition& node) const {
    const auto surplus = closed_.surplus(now, node);
    if (!surplus) return false;
    game_.budget.step(Words * Words);
    const Set his_extra = now.theirs - node.theirs;
    return !threat_between(his_extra, now.theirs) &&
           now.spare + *surplus + (his_extra & frontier_).size() >= node.spare;
  }

  /// The node being verified.
  [[nodiscard]] std::size_t at() const { return proved_.size(); }

  void require_earlier(std::size_t index) const {
    if (index >= at()) refute("node {} rests on node {}, which is not earlier", at(), index);
  }

  void require_listed(std::size_t k) const {
    if (k >= vertices_.size()) refute("node {} names vertex {}, which is not listed", at(), k);
  }

  [[nodiscard]] std::string name(std::size_t k) const { return game_.name(vertices_[k]); }

  /// Whether the reply wins, when she must answer in the window and take away all of `threatened`.
  [[nodiscard]] bool wins(const FinitePosition& now, const Set& threatened, Reply reply) const {
    const FinitePosition& then = proved_[reply.then];
    if (!reply.answer)
      return now.spare > 0 && threatened.empty() &&
             covers({{now.mine, now.theirs}, now.spare - 1}, then);
    const std::size_t a = *reply.answer;
    return now.mine.has(a) && threatened.within(closed_[a]) &&
           covers({{now.mine - Set(a), now.theirs - closed_[a]}, now.spare}, then);
  }

  [[nodiscard]] bool meets(const FinitePosition& node, std::size_t u, Reply reply) const {
    const FinitePosition now{{node.mine - closed_[u], node.theirs - Set(u)}, node.spare};
    if (!frontier_.has(u)) return wins(now, threatens_[u] & now.theirs, reply);
    return reply.answer == copy_[u] &&
           covers({{now.mine, now.theirs - closed_[copy_[u]]}, now.spare}, proved_[reply.then]);
  }

  void verify(const FinitePosition& node, const Node::Replies& replies) const {
    for (const Reply reply : replies) {
      require_earlier(reply.then);
      if (reply.answer) require_listed(*reply.answer);
    }
    node.theirs.for_each([&](std::size_t u) {
      if (std::ranges::none_of(replies, [&](Reply reply) { return meets(node, u, reply); }))
        refute("no reply at node {} meets the move {}", at(), name(u));
    });
    const auto meets_spare_move = [&](Reply reply) {
      return wins({{node.mine, node.theirs}, node.spare + 1}, {}, reply);
    };
    if (node.spare < 0 && std::ranges::none_of(replies, meets_spare_move))
      refute("no reply at node {} meets a spare move", at());
  }

  void verify(const FinitePosition& node, const Node::Answers& answers) const {
    if (node.spare < 0) refute("the pairing at node {} does not answer a spare move", at());
    std::vector<std::size_t> answer = copy_;
    Set moves = node.theirs & frontier_;
    Set unused = node.mine;
    for (const auto& [move, reply] : answers) {
      require_listed(std::max(move, reply));
      if (frontier_.has(move) || frontier_.has(reply))
        refute("the pair {} and {} at node {} leaves the window", name(move), name(reply), at());
      if (moves.has(move) || !(unused - closed_[move]).has(reply))
        refute("at node {}, the answer {} to {} is illegal or not the only one", at(), name(reply),
               name(move));
      answer[move] = reply;
      moves |= Set(move);
      unused = unused - Set(reply);
    }
    ((moves - node.theirs) | (node.theirs - moves)).for_each([&](std::size_t u) {
      refute("the pairing at node {} is wrong about the move {}", at(), name(u));
    });
    moves.for_each([&](std::size_t u) {
      moves.for_each([&](std::size_t v) {
        if (closed_[u].has(answer[v]) && !closed_[v].has(answer[u]))
          refute("at node {}, the move {} takes away the answer to {}", at(), name(u), name(v));
      });
    });
  }

  void verify(const FinitePosition& node, const Node::Parts& parts) const {
    require_earlier(std::max(parts[0], parts[1]));
    const FinitePosition& a = proved_[parts[0]];
    const FinitePosition& b = proved_[parts[1]];
    if (closed_.touch(a, b) || threat_between(a.theirs, b.theirs))
      refute("the parts of node {} touch each other", at());
    if (node.mine != (a.mine | b.mine) || node.theirs != (a.theirs | b.theirs) ||
        node.spare != a.spare + b.spare)
      refute("node {} is not the sum of its parts", at());
  }

  void verify(const FinitePosition& node, const Node::Centres& centres) const {
    if (node.theirs.meets(frontier_)) refute("the stars at node {} leave the window", at());
    const std::vector<int> gains = closed_.gains(
        node, centres, [&] { return fmt::format("node {}", at()); },
        [&](std::size_t k) { return name(k); });
    int moves = node.spare;
    for (std::size_t k = 1; k < gains.size(); k += 2) moves += gains[k];
    if (moves < node.theirs.size())
      refute("the stars at node {} fall short by {}", at(), node.theirs.size() - moves);
  }

  void verify(const FinitePosition& node, const TaxedList& list) const {
    if (node.theirs.meets(frontier_)) refute("the taxed sum at node {} leaves the window", at());
    if (!taxed_.value().wins(node, node.spare, list))
      refute("node {} does not cover its taxed nodes with the tax to spare", at());
  }

  const Game& game_;
  const Strategy& strategy_;
  const std::vector<Vertex>& vertices_;
  const std::vector<Node>& nodes_;
  base::Reservation memory_;
  /// The nodes verified so far.
  std::vector<FinitePosition> proved_;
  FinitePosition start_;
  Set all_;
  Set frontier_;
  Near<Words> closed_ = Near<Words>(vertices_.size());
  std::vector<std::size_t> copy_ = std::vector<std::size_t>(vertices_.size());
  /// For u in the window, the frontier vertices whose copies are next to u.
  Relation<Words> threatens_ = Relation<Words>(vertices_.size());
  /// The u for which that is not empty.
  Set threatening_;
  std::optional<TaxChecker<Words>> taxed_;
};

}  // namespace

void verify_play(const Game& game, const Strategy& strategy) {
  if (strategy.vertices.size() > max_strategy_vertices)
    refute("the strategy has too many vertices");
  if (strategy.nodes.empty()) refute("the strategy has no nodes");
  if (strategy.vertices.size() <= 128) return StrategyChecker<2>(game, strategy).verify();
  StrategyChecker<max_strategy_vertices / 64>(game, strategy).verify();
}

}  // namespace snortlab::check
