// What a family's certificate with segments proves, together with any cases that it has.

#include <algorithm>
#include <functional>
#include <numeric>

#include "check/conclusion.hpp"
#include "check/segment_family_rule.hpp"

namespace snortlab::check {
namespace {

/// The grid on which both the cases and the segments repeat.
MemberGrid common_grid(const FamilyCertificate& certificate) {
  MemberGrid grid = grid_of(certificate.family, *certificate.segments);
  for (const FamilyCase& one : certificate.cases)
    for (const int p : {0, 1}) {
      if (!certificate.family.has(p)) continue;
      grid.from[p] = std::max(grid.from[p], one.base[p] + 1);
      grid.period[p] = std::lcm(grid.period[p], std::max(1, one.step[p]));
    }
  constexpr double most_to_compare = 1'000'000;
  if (grid.size() > most_to_compare) refute("the cases and the segments have too long a period");
  return grid;
}

void learn_from_case(const graph::Family& family, const FamilyCase& one, MemberFindings& all) {
  const CaseSummary summary = summarise(family, one);
  const std::map<Parameters, Outcome> exceptions(summary.exceptions.begin(),
                                                 summary.exceptions.end());
  for (auto& [member, findings] : all)
    if (findings && one.holds(member))
      findings->learn(exceptions.contains(member) ? exceptions.at(member) : summary.outcome);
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

FamilyConclusion conclusion_with_segments(const FamilyCertificate& certificate,
                                          const MemberFindings& own) {
  const SegmentProof& proof = *certificate.segments;
  const MemberGrid own_grid = grid_of(certificate.family, proof);
  const MemberGrid grid = common_grid(certificate);
  MemberFindings all;
  FamilyConclusion conclusion;
  for (const Parameters member : grid.members()) {
    const std::optional<Findings>& findings = all[member] = own.at(own_grid.standing_for(member));
    if (!findings && grid.is_single(member)) conclusion.left_out.insert(member);
  }
  for (const FamilyCase& one : certificate.cases) learn_from_case(certificate.family, one, all);

  if (!proof.is_on_temperature) {
    conclusion.is_whole = for_each_block<Outcome>(
        grid, all, true, &Findings::outcome, [&](const Block& block, const auto& outcomes) {
          Statement& statement = conclusion.statements.emplace_back(
              Statement{block.first, block.step, outcomes[block.value]});
          for (const auto& [member, value] : block.exceptions)
            statement.exceptions[member] = outcomes[value];
        });
    return conclusion;
  }
  const auto add_to = [](std::vector<Estimate>& estimates) {
    return [&](const Block& block, const std::vector<Interval>& intervals) {
      estimates.push_back({block, intervals[block.value]});
    };
  };
  conclusion.is_whole = for_each_block<Interval>(grid, all, false, &Findings::temperature,
                                                 add_to(conclusion.temperatures));
  const auto is_tint = [](const auto& vertex) { return vertex.mark != graph::removed; };
  if (std::ranges::any_of(certificate.family.marks(), is_tint))
    for_each_block<Interval>(grid, all, false, &Findings::mean, add_to(conclusion.means));
  return conclusion;
}

}  // namespace snortlab::check
