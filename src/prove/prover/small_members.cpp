#include "prover/small_members.hpp"

#include <algorithm>
#include <set>

#include "follow/formula.hpp"
#include "method/method.hpp"

namespace snortlab::prove {
namespace {

using graph::Parameters;

SmallMembers::Settled searched(const graph::MarkedGraph& board, bool is_untinted,
                               base::Budget& budget) {
  const game::Position position(board);
  outcome::OutcomeSolver solver(position, budget);
  const std::optional<Vertex> move = solver.winning_move(position, Player::left);
  const bool right_wins = is_untinted ? move.has_value() : solver.wins(position, Player::right);
  return {outcome_of(move.has_value(), right_wins), move ? board.graph.name(*move) : ""};
}

}  // namespace

void SmallMembers::look_at(const check::Progression& members, std::uint64_t nodes) {
  base::Budget own(budget_, 1);
  own.limit_nodes(nodes);
  // Each member waits with the size of the one before it.
  std::set<std::pair<Vertex, Parameters>> waiting{{0, members.base}};
  std::set<Parameters> seen{members.base};
  static_cast<void>(base::until_limit([&] {
    while (!waiting.empty() && seen.size() < effort.small_members.most) {
      auto [size, member] = waiting.extract(waiting.begin()).value();
      try {
        const graph::MarkedGraph board = family_.member(member, own);
        size = board.graph.size();
        if (size > effort.small_members.largest) continue;
        if (!settled_.contains(member))
          settled_.emplace(member, searched(board, family_.is_untinted(), own));
      } catch (const graph::Impossible&) {
        ++size;
      }
      for (const int p : {0, 1}) {
        Parameters next = member;
        next[p] += members.step[p];
        if (seen.insert(next).second) waiting.emplace(size, next);
      }
    }
  }));
}

SmallMembers::Members SmallMembers::among(const check::Progression& members) const {
  Members some = settled_;
  std::erase_if(some, [&](const auto& one) { return !members.holds(one.first); });
  return some;
}

std::string SmallMembers::lone_diagonal() const {
  // The very smallest members follow no rule.
  constexpr int skipped = 2;
  const Parameters least = family_.least();
  std::vector<Parameters> lost;
  std::vector<Parameters> others;
  for (const auto& [member, settled] : settled_)
    if (member[0] >= least[0] + skipped && member[1] >= least[1] + skipped)
      (settled.outcome == Outcome::previous ? lost : others).push_back(member);
  if (lost.size() < effort.small_members.least_on_a_diagonal) return {};
  const auto off = [&](Parameters member) {
    return member[0] - member[1] - lost[0][0] + lost[0][1];
  };
  if (std::ranges::any_of(lost, off) || !std::ranges::all_of(others, off) ||
      std::ranges::count(others, check::longest_step, off) == 0)
    return {};
  const auto [n, k] = family_.shown(lost[0]);
  const int slope = family_.counts_from_the_place() ? 2 : 1;
  return "n = " + formula({{slope, "k"}, {n - slope * k, ""}});
}

}  // namespace snortlab::prove
