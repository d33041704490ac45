#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "base/table.hpp"
#include "strategy/attempt.hpp"
#include "strategy/plans.hpp"
#include "strategy/star_rule.hpp"

namespace snortlab::prove {

/// Calls `work<Set>()` with the narrowest set that holds so many vertices, of those for which the
/// search is compiled.
auto with_set_for(std::size_t vertices, const auto& work) {
  return game::at_width<1, 2, WidestSet::capacity / 64>(
      vertices, [&]<int Words>() { return work.template operator()<game::BitSet<Words>>(); });
}

/// Solves a finite game, and keeps a plan for each win as it goes. It prunes as the outcome search
/// does, by both players' stars and zones, and it also splits off pairings and components.
template <class Set>
class StrategySearch {
 public:
  using Position = FinitePosition<Set>;

  StrategySearch(const FiniteGame<Set>& game, base::Budget& budget, Shortcuts shortcuts = {});

  /// The nodes of her win moving second. Empty if she loses, or if `pause` says so: it is asked
  /// every few milliseconds, and the table then spares the next call what was done. Throws
  /// LimitReached.
  std::optional<std::vector<check::Node>> win(const Position& start, std::function<bool()> pause);
  /// Whether she wins moving second. Throws LimitReached.
  bool holds(const Position& now) { return hold(now, {}).plan != no_plan; }
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

 private:
  /// The moves that each player has yet to try, at the last position in which they had the move.
  /// The opponent keeps them out of a zone if that is possible.
  using Untried = game::Options<Set>;

  /// Her plan, or else the zone of his win: he still wins if he gives up every option that
  /// conflicts with one of hers outside it.
  struct Finding {
    PlanId plan = no_plan;
    Set zone = {};
    /// Where she was to move and has a plan.
    int answer = spare_move;
  };

  /// All zero while it is empty. One in use has some option of his.
  struct Entry {
    game::Options<Set> key;
    /// Of the loss.
    Set zone;
    PlanId plan;
    /// With so many spare moves or fewer she loses, and from `wins_from` on the plan wins.
    std::int16_t loses_up_to;
    std::int16_t wins_from;

    [[nodiscard]] bool empty() const { return key.theirs.empty(); }
    [[nodiscard]] std::uint64_t hash() const { return key.hash(); }
  };
  struct Paused {};

  [[nodiscard]] std::optional<Entry> entry_of(const game::Options<Set>& key) const;
  void record(const Position& now, const Finding& finding);
  [[nodiscard]] int least_spare(const Position& now, PlanId plan) const;
  void count_node();

  Finding hold(const Position& whole, const Untried& untried);
  PlanId hold_by_pairing(const Position& now, const Untried& untried);
  PlanId hold_by_parts(const Position& now, const Untried& untried, bool at_any_cost = false);
  Finding hold_by_answers(const Position& now, std::span<const stars::Scored> moves, Set hers);
  PlanId cheapest_plan(Position& part);
  Finding answer(const Position& now, int move, Untried untried);
  std::vector<stars::Scored> his_moves(const Position& now);
  std::vector<stars::Scored> her_moves(const Position& between, int move, const Set& allowed);

  const FiniteGame<Set>& game_;
  base::Budget& budget_;
  Shortcuts shortcuts_;
  std::function<bool()> pause_;
  StarRule<Set> star_rule_;
  Plans<Set> plans_;
  base::Table<Entry> table_;
  std::uint64_t nodes_ = 0;
};

}  // namespace snortlab::prove
