#pragma once
// The terms of Lemma 6. Each taxed node is verified from earlier ones alone.

#include <span>

#include "check/near.hpp"

namespace snortlab::check {

template <std::size_t Words>
class TaxChecker {
 public:
  using Set = Places<Words>;
  using Options = check::Options<Words>;

  /// Throws Refuted unless every taxed node meets its rule, and lies in the `window`.
  TaxChecker(const Game& game, const Strategy& strategy, const Near<Words>& near, const Set& window)
      : game_(game),
        strategy_(strategy),
        near_(near),
        memory_(game.budget, strategy.taxed.size() * sizeof(Sum)) {
    proved_.reserve(strategy.taxed.size());
    for (const TaxedNode& node : strategy.taxed) {
      game_.budget.step(64 * Words * Words);
      const Sum claim{{Set(node.mine), Set(node.theirs)}, node.cost, node.tax};
      if (std::max(node.mine.word_count(), node.theirs.word_count()) > Words ||
          !(claim.mine | claim.theirs).within(window))
        refute("{} has an option outside the window", at());
      if (node.tax < 0) refute("{} has a negative tax", at());
      std::visit([&](const auto& reason) { verify(claim, reason); }, node.reason);
      proved_.push_back(claim);
    }
  }

  /// Whether the lemma says that she wins the position moving second.
  [[nodiscard]] bool wins(const Options& now, int spare, const TaxedList& list) const {
    const Sum sum = sum_of(list);
    const auto price = price_of(now, sum);
    return price && spare * std::int64_t{one_move} > *price + sum.tax;
  }

 private:
  /// Of a list of nodes, with their whole cost and their greatest tax.
  struct Sum : Options {
    std::int64_t cost = 0;
    std::int64_t tax = 0;
  };

  [[nodiscard]] std::string at() const { return fmt::format("taxed node {}", proved_.size()); }
  [[nodiscard]] std::string name(std::size_t k) const { return game_.name(strategy_.vertices[k]); }

  [[nodiscard]] Sum sum_of(const TaxedList& list) const {
    Sum sum;
    for (const std::uint32_t index : list) {
      game_.budget.step(16 * Words * Words);
      if (index >= proved_.size()) refute("taxed node {} is needed before it is proved", index);
      const Sum& part = proved_[index];
      if (near_.touch(sum, part)) refute("taxed node {} touches another in its list", index);
      sum = {{sum.mine | part.mine, sum.theirs | part.theirs},
             sum.cost + part.cost,
             std::max(sum.tax, part.tax)};
    }
    return sum;
  }

  [[nodiscard]] std::optional<std::int64_t> price_of(const Options& now, const Sum& sum) const {
    game_.budget.step(Words * Words);
    const auto surplus = near_.surplus(now, sum);
    return surplus ? std::optional(sum.cost - *surplus * std::int64_t{one_move}) : std::nullopt;
  }

  /// Whether the reply, with her to move and with the node's tax, costs her at most so much.
  [[nodiscard]] bool affords(Options now, std::optional<Place> answer, const Sum& then,
                             std::int64_t tax, std::int64_t most) const {
    if (answer) {
      if (!now.mine.has(*answer)) return false;
      now = {now.mine - Set(*answer), now.theirs - near_[*answer]};
      most -= std::max(tax, then.tax);
    }
    const auto price = price_of(now, then);
    return price && *price <= most;
  }

  void verify(const Sum& node, const TaxedNode::Replies& replies) const {
    Set unmet = node.theirs;
    bool has_move = false;
    for (const TaxedReply& reply : replies) {
      if (reply.answer && *reply.answer >= near_.size())
        refute("{} names vertex {}, which is not listed", at(), *reply.answer);
      const Sum then = sum_of(reply.then);
      has_move =
          has_move || (reply.answer && affords(node, reply.answer, then, node.tax, node.cost));
      (unmet - then.theirs).for_each([&](std::size_t u) {
        if (affords({node.mine - near_[u], node.theirs - Set(u)}, reply.answer, then, node.tax,
                    node.cost + node.tax))
          unmet = unmet - Set(u);
      });
    }
    if (!has_move) refute("the winner has no move of her own that is worth the tax at {}", at());
    unmet.for_each(
        [&](std::size_t u) { refute("no reply at {} meets the move {}", at(), name(u)); });
  }

  void verify(const Sum& node, const Node::Centres& centres) const {
    std::int64_t cost = node.theirs.size() * std::int64_t{one_move};
    int sign = 1;
    for (const int gain : near_.gains(
             node, centres, [&] { return at(); }, [&](std::size_t k) { return name(k); })) {
      const std::int64_t mean = gain * std::int64_t{one_move} / 2;
      cost +=
          std::exchange(sign, -sign) * std::max<std::int64_t>(0, mean - one_move - node.tax) - mean;
    }
    if (cost > node.cost) refute("the stars at {} cost more than it says", at());
  }

  const Game& game_;
  const Strategy& strategy_;
  const Near<Words>& near_;
  base::Reservation memory_;
  std::vector<Sum> proved_;
};

}  // namespace snortlab::check
