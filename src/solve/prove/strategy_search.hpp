#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "base/budget.hpp"
#include "prove/plans.hpp"
#include "stars/survey.hpp"

namespace snortlab::prove {

/// The switches of the search, for tests. None changes who wins.
struct Shortcuts {
  bool pairings = true;
  bool sums = true;
  bool dominance = true;
  /// Whether a plan drops the options that it never uses, and so serves more positions.
  bool trimming = true;
};

/// Solves a finite game, and keeps a plan for each win as it goes.
class StrategySearch {
 public:
  StrategySearch(const FiniteGame& game, base::Budget& budget, Shortcuts shortcuts = {});

  /// The nodes of her win moving second. Empty if she loses, or if `give_up` says so: it is asked
  /// every few milliseconds. Throws LimitReached.
  std::optional<std::vector<check::Node>> win(const Standing& start,
                                              std::function<bool()> give_up = {});
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

 private:
  /// With `loses_up_to` spare moves or fewer she loses, and from `wins_from` on `plan` wins.
  struct Entry {
    game::Options<Mask> key;
    PlanId plan = no_plan;
    std::int16_t loses_up_to = INT16_MIN;
    std::int16_t wins_from = INT16_MAX;
  };
  struct GivenUp {};

  Entry& slot(const game::Options<Mask>& key);
  void record(const Standing& now, PlanId plan);
  [[nodiscard]] int least_spare(const Standing& now, PlanId plan) const;
  void count_node();

  std::optional<PlanId> look_up(Standing& now);
  PlanId hold(Standing now);
  PlanId hold_by_pairing(const Standing& now);
  PlanId hold_by_parts(const Standing& now);
  PlanId hold_by_answers(const Standing& now);
  PlanId cheapest_plan(Standing& part);
  Answer answer(const Standing& now, int move);
  PlanId trimmed(const Standing& now, std::span<const Answer> answers,
                 std::span<const Cover> covers);

  const FiniteGame& game_;
  base::Budget& budget_;
  Shortcuts shortcuts_;
  std::function<bool()> give_up_;
  stars::Survey<1> survey_;
  Plans plans_;
  /// Open addressing; an entry in use has some option of his.
  std::vector<Entry> table_;
  std::size_t entries_ = 0;
  std::uint64_t nodes_ = 0;
  base::Reservation memory_;
};

}  // namespace snortlab::prove
