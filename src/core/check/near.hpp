#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <vector>

#include "check/game.hpp"
#include "check/places.hpp"

namespace snortlab::check {

/// A set of a strategy's vertices for each of them.
template <std::size_t Words>
struct Relation : std::vector<Places<Words>> {
  using std::vector<Places<Words>>::vector;

  [[nodiscard]] Places<Words> of(const Places<Words>& set) const {
    Places<Words> result;
    set.for_each([&](std::size_t k) { result |= (*this)[k]; });
    return result;
  }
};

template <std::size_t Words>
struct Options {
  Places<Words> mine;
  Places<Words> theirs;
};

/// N[v] for each vertex of a strategy, and the terms that need nothing more.
template <std::size_t Words>
struct Near : Relation<Words> {
  using Set = Places<Words>;
  using Options = check::Options<Words>;
  using Relation<Words>::Relation;
  using Relation<Words>::of;

  /// Whether the two fail the terms of a sum, threats aside.
  [[nodiscard]] bool touch(const Options& a, const Options& b) const {
    return a.mine.meets(b.mine) || a.theirs.meets(b.theirs) || of(a.theirs).meets(b.mine) ||
           of(b.theirs).meets(a.mine);
  }

  /// If the position is the node's with more options for her and with spare moves: how many more of
  /// those are hers than his.
  [[nodiscard]] std::optional<int> surplus(const Options& now, const Options& node) const {
    if (!node.mine.within(now.mine) || !node.theirs.within(now.theirs)) return std::nullopt;
    const Set his_extra = now.theirs - node.theirs;
    if (of(his_extra).meets(node.mine)) return std::nullopt;
    return (now.mine - node.mine - of(now.theirs)).size() - his_extra.size();
  }

  /// Of the stars with these centres, the greatest first. `at` names the node in a refutation.
  [[nodiscard]] std::vector<int> gains(const Options& node, const Node::Centres& centres,
                                       const auto& at, const auto& name) const {
    Set killed;
    std::vector<int> all;
    all.reserve(centres.size());
    for (const Place centre : centres) {
      if (centre >= this->size()) refute("{} names vertex {}, which is not listed", at(), centre);
      if (!node.mine.has(centre))
        refute("the centre {} at {} is not the winner's to play", name(centre), at());
      const Set kills = (*this)[centre] & node.theirs;
      if (kills.meets(killed)) refute("the star of {} at {} overlaps another", name(centre), at());
      killed |= kills;
      all.push_back(kills.size() + ((of(kills) & node.mine) - of(node.theirs - kills)).size());
    }
    std::ranges::sort(all, std::greater());
    return all;
  }
};

}  // namespace snortlab::check
