#include "prover/small_members.hpp"

#include <algorithm>
#include <set>

#include "follow/formula.hpp"
#include "graph/vertex_finder.hpp"
#include "method/method.hpp"

namespace snortlab::prove {

using graph::Parameters;

auto SmallMembers::searched(Parameters member, const graph::MarkedGraph& board,
                            base::Budget& budget) const -> Settled {
  const game::Position position(board);
  outcome::OutcomeSolver solver(position, budget);
  const std::optional<Vertex> move = solver.winning_move(position, Player::left);
  const bool right_wins =
      family_.is_untinted() ? move.has_value() : solver.wins(position, Player::right);
  Settled settled{outcome_of(move.has_value(), right_wins), move ? board.graph.name(*move) : ""};
  if (!hint_) return settled;
  const auto v = hint_->vertex_in(graph::VertexFinder(board.graph, budget), family_.shown(member));
  if (v && position.may_colour(Player::left, *v))
    settled.hint_loses = solver.wins(position.after(Player::left, *v), Player::right);
  return settled;
}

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
        if (!settled_.contains(member)) settled_.emplace(member, searched(member, board, own));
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

bool SmallMembers::refutes_hint(const check::Progression& members) const {
  const Members some = among(members);
  constexpr std::size_t last = effort.small_members.against_a_hint;
  return some.size() >= last && std::all_of(some.rbegin(), std::next(some.rbegin(), last),
                                            [](const auto& one) { return one.second.hint_loses; });
}

std::string SmallMembers::lone_diagonal() const {
  constexpr int skipped = effort.small_members.irregular;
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
