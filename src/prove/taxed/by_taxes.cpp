#include "taxed/by_taxes.hpp"

#include <algorithm>

#include "outcome/cuts.hpp"
#include "outcome/tax_trial.hpp"
#include "taxed/tax_search.hpp"

namespace snortlab::prove {
namespace {

/// For a position whose second wall at the tax `t` is above `t`. Like components are paired off.
template <class Set>
check::Strategy strategy_for(const game::Position& position, Player she,
                             const std::vector<Vertex>& vertices, walls::Engine& engine,
                             walls::Fixed t, base::Budget& budget) {
  const FiniteBoard finite{game::Numbering(vertices), partners(position.graph().size(), {}),
                           twin_parts(position, budget)};
  const FiniteGame<Set> game(position.graph(), finite);
  const FinitePosition<Set> whole = game.reduced(game.start(finite, position, she));
  FinitePosition<Set> paired{{{}, game.pairable(whole)}};
  paired.mine = game.mirror.of(paired.theirs);
  if ((game.closed.of(paired.theirs) & whole.mine) != paired.mine ||
      (game.closed.of(paired.mine) & whole.theirs) != paired.theirs)
    paired = {};
  const FinitePosition<Set> rest{{whole.mine - paired.mine, whole.theirs - paired.theirs},
                                 whole.spare};

  check::Strategy strategy{vertices, {rest.node()}};
  std::tie(strategy.taxed, strategy.nodes[0].reason) =
      TaxSearch<Set>(game, engine, budget).win(rest, rest.spare, t);
  if (paired.empty()) return strategy;
  auto& answers =
      strategy.nodes.emplace_back(paired.node()).reason.template emplace<check::Node::Answers>();
  for (const int u : paired.theirs) answers.emplace_back(u, game.mirror[u].first());
  strategy.nodes.emplace_back(whole.node()).reason = check::Node::Parts{0, 1};
  return strategy;
}

}  // namespace

Work<check::Win> board_by_taxes(BoardQuestion& question, base::Budget& budget) {
  if (!question.solution) return {};
  return [&](Turn) -> Report<check::Win> {
    return {true,
            taxed_win(question.position, question.starter, std::move(*question.solution), budget)};
  };
}

/// A node costs about the square of the board's vertices.
std::uint64_t nodes_before_taxes(const BoardQuestion& question) {
  return effort.board.work_before_tax / (std::uint64_t{question.size} * question.size + 1) + 1;
}

std::optional<check::Win> taxed_win(const game::Position& position, Player starter,
                                    outcome::Solution solution, base::Budget& budget) {
  const bool starts = solution.move.has_value();
  if (starts && solution.has_ruled_out_a_tax) return std::nullopt;
  const outcome::Summands sum(position, budget);
  std::vector<Vertex> vertices = sum.vertices();
  std::ranges::set_difference(position.free_vertices(), sum.vertices(),
                              std::back_inserter(vertices));
  if (sum.parts.empty() || vertices.size() > check::max_strategy_vertices ||
      !outcome::Cuts(sum, starter, budget).are_easy())
    return std::nullopt;

  budget.set_stage("a win under a tax");
  std::shared_ptr<outcome::TaxTrial>& trial = solution.tax_trial;
  if (!trial) trial = std::make_shared<outcome::TaxTrial>(budget, outcome::Settings());
  std::optional<Vertex> move;
  bool is_won = false;
  const auto search = [&](outcome::TaxTest& test) {
    if (starts) move = test.winning_move();
    is_won = starts ? move.has_value() : test.loses();
  };
  const std::uint64_t nodes = std::max(effort.board.least_for_tax, 2 * solution.nodes);
  if (trial->take_turn(nodes, sum, starter, sum.lead(starter), search) != team::Turn::finished ||
      !is_won)
    return std::nullopt;
  budget.set_stage("the taxed strategy");
  try {
    return game::at_width<2, WidestSet::capacity / 64>(vertices.size(), [&]<int Words>() {
      return check::Win{
          move,
          {},
          strategy_for<game::BitSet<Words>>(move ? position.after(starter, *move) : position,
                                            starts ? starter : opponent(starter), vertices,
                                            trial->test().engine(), trial->test().tax(), budget)};
    });
  } catch (const walls::Undecided&) {
    return std::nullopt;
  }
}

}  // namespace snortlab::prove
