#include "check/conclusion.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

#include "check/segment_family_rule.hpp"

namespace snortlab::check {
namespace {

constexpr double most_to_compare = 1'000'000;
constexpr std::ptrdiff_t most_scattered = 8;

/// The grid on which both the cases and the segments repeat.
MemberGrid common_grid(const FamilyCertificate& certificate) {
  const graph::Family& family = certificate.family;
  MemberGrid grid = certificate.segments ? grid_of(family, *certificate.segments)
                                         : MemberGrid{family.least(), family.least()};
  for (const FamilyCase& one : certificate.cases)
    for (const int p : {0, 1}) {
      if (!family.has(p)) continue;
      grid.from[p] = std::max(grid.from[p], one.base[p] + 1);
      grid.period[p] = std::lcm(std::max(1, grid.period[p]), std::max(1, one.step[p]));
    }
  return grid;
}

Statement statement_of(const FamilyCase& one, const CaseSummary& summary, Parameters first) {
  return {first, one.step, summary.outcome, {summary.exceptions.begin(), summary.exceptions.end()}};
}

void learn_from_case(const FamilyCase& one, const Statement& statement, MemberFindings& all) {
  for (auto& [member, findings] : all)
    if (findings && one.holds(member)) {
      const auto exception = statement.exceptions.find(member);
      findings->learn(exception != statement.exceptions.end() ? exception->second
                                                              : statement.outcome);
    }
}

/// Calls `take` with each block on which `read` gives one value, and with the list of the values.
/// Returns whether every member has one.
template <class Value>
bool for_each_block(const MemberGrid& grid, const MemberFindings& all, bool with_exceptions,
                    const std::function<std::optional<Value>(const Findings&)>& read,
                    const auto& take) {
  std::vector<Value> distinct;
  std::map<Parameters, int> values;
  bool is_whole = true;
  for (const auto& [member, findings] : all) {
    const std::optional<Value> value = findings ? read(*findings) : std::nullopt;
    is_whole = is_whole && (value || !findings);
    values[member] = findings ? no_value : no_member;
    if (!value) continue;
    values[member] = static_cast<int>(std::ranges::find(distinct, *value) - distinct.begin());
    if (values[member] == std::ssize(distinct)) distinct.push_back(*value);
  }
  for (const Block& block : blocks_of(grid, values, with_exceptions)) take(block, distinct);
  return is_whole;
}

}  // namespace

bool is_member(const graph::Family& family, Parameters member, const graph::MarkedGraph& board) {
  try {
    return board.name == family.name_at(member);
  } catch (const graph::Impossible&) {
    return false;
  }
}

CaseSummary summarise(const graph::Family& family, const FamilyCase& verified) {
  CaseSummary summary{verified.boards.back().outcome, first_member(family, verified)};
  auto board = verified.boards.begin();
  for (Parameters member = summary.from; member < verified.base;
       member = next_member(verified, member)) {
    if (!is_member(family, member, *board->board))
      summary.left_out.push_back(member);
    else if (const Outcome outcome = (board++)->outcome; outcome != summary.outcome)
      summary.exceptions.emplace_back(member, outcome);
    else
      continue;
    summary.from = next_member(verified, member);
  }
  return summary;
}

std::optional<Outcome> FamilyConclusion::common_outcome() const {
  const auto differs = [&](const Statement& one) {
    return one.outcome != statements[0].outcome || !one.exceptions.empty();
  };
  if (statements.empty() || std::ranges::any_of(statements, differs)) return std::nullopt;
  return statements[0].outcome;
}

FamilyConclusion conclusion_of(const FamilyCertificate& certificate,
                               const MemberFindings& by_segments) {
  const graph::Family& family = certificate.family;
  FamilyConclusion conclusion;
  std::vector<Statement> of_cases;
  for (const FamilyCase& one : certificate.cases) {
    const CaseSummary summary = summarise(family, one);
    of_cases.push_back(statement_of(one, summary, first_member(family, one)));
    conclusion.left_out.insert(summary.left_out.begin(), summary.left_out.end());
  }
  const MemberGrid grid = common_grid(certificate);
  if (!certificate.segments && grid.size() > most_members) {
    conclusion.statements = std::move(of_cases);
    return conclusion;
  }
  if (grid.size() > most_to_compare) refute("the cases and the segments have too long a period");

  MemberFindings all;
  for (const Parameters member : grid.members()) {
    std::optional<Findings>& findings = all[member];
    if (certificate.segments)
      findings = by_segments.at(grid_of(family, *certificate.segments).standing_for(member));
    else if (!conclusion.left_out.contains(member))
      findings.emplace();
    if (!findings && grid.is_single(member) && family.is_whole_at(member))
      conclusion.left_out.insert(member);
  }
  for (std::size_t k = 0; k < of_cases.size(); ++k)
    learn_from_case(certificate.cases[k], of_cases[k], all);
  conclusion.leaves_out_only_a_few = std::ranges::all_of(
      all, [&](const auto& one) { return one.second || grid.is_single(one.first); });

  if (!certificate.segments || !certificate.segments->is_on_temperature) {
    conclusion.is_whole = for_each_block<Outcome>(
        grid, all, true, &Findings::outcome, [&](const Block& block, const auto& outcomes) {
          Statement& statement = conclusion.statements.emplace_back(
              Statement{block.first, block.step, outcomes[block.value]});
          for (const auto& [member, value] : block.exceptions)
            statement.exceptions[member] = outcomes[value];
        });
    // Tables settle many scattered members of the cases that they leave open, which says little.
    const auto is_single = [](const Statement& one) { return one.step == Parameters{}; };
    const auto singles = std::ranges::count_if(conclusion.statements, is_single);
    if (!conclusion.is_whole && singles > most_scattered &&
        singles < std::ssize(conclusion.statements))
      std::erase_if(conclusion.statements, is_single);
    return conclusion;
  }
  const auto add_to = [](std::vector<Estimate>& estimates) {
    return [&](const Block& block, const std::vector<Interval>& intervals) {
      estimates.push_back({block, intervals[block.value]});
    };
  };
  conclusion.is_whole = for_each_block<Interval>(grid, all, false, &Findings::temperature,
                                                 add_to(conclusion.temperatures));
  if (!family.is_untinted())
    for_each_block<Interval>(grid, all, false, &Findings::mean, add_to(conclusion.means));
  return conclusion;
}

}  // namespace snortlab::check
