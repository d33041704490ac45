#include "check/conclusion.hpp"

#include <algorithm>

namespace snortlab::check {
namespace {

Statement statement_of(const graph::Family& family, const FamilyCase& one) {
  const CaseSummary summary = summarise(family, one);
  return {first_member(family, one),
          one.step,
          summary.outcome,
          {summary.exceptions.begin(), summary.exceptions.end()}};
}

/// One statement for all the members of `whole`, if these cases hold them all and give one class.
/// Beyond every base, whether a case holds a member depends only on its residues.
std::optional<Statement> joined(const graph::Family& family, Statement whole,
                                const std::vector<const FamilyCase*>& cases) {
  constexpr int furthest_compared = 500;
  Parameters last = whole.first;
  whole.outcome = cases.front()->boards.back().outcome;
  for (const FamilyCase* one : cases) {
    Statement part = statement_of(family, *one);
    if (part.outcome != whole.outcome) return std::nullopt;
    whole.exceptions.merge(part.exceptions);
    for (const int p : {0, 1})
      if (whole.step[p] > 0) last[p] = std::max(last[p], one->base[p] + longest_step);
  }
  const bool is_line = std::ranges::min(whole.step) == 0;
  if (!is_line && std::ranges::max(last) > furthest_compared) return std::nullopt;
  for (int n = whole.first[0]; n <= last[0]; n += std::max(1, whole.step[0]))
    for (int k = whole.first[1]; k <= last[1]; ++k)
      if (std::ranges::none_of(cases, [&](const FamilyCase* one) { return one->holds({n, k}); }))
        return std::nullopt;
  return whole;
}

/// The whole family at once, or one parity of n, or else each whole line of it, or else each case.
std::vector<Statement> statements_of(const FamilyCertificate& certificate) {
  const graph::Family& family = certificate.family;
  const bool has_both = family.has(0) && family.has(1);
  std::vector<const FamilyCase*> all;
  // By the value of the fixed parameter, with -1 for one that has a step.
  std::map<Parameters, std::vector<const FamilyCase*>> lines;
  for (const FamilyCase& one : certificate.cases) {
    all.push_back(&one);
    lines[{one.step[0] > 0 ? -1 : one.base[0], one.step[1] > 0 ? -1 : one.base[1]}].push_back(&one);
  }
  if (has_both) {
    if (auto whole = joined(family, {family.least(), {1, 1}}, all)) return {*whole};
    Statement half{family.least(), {2, 1}};
    half.first[0] += (all.front()->base[0] - half.first[0]) % 2;
    const auto is_within = [&](const FamilyCase* one) {
      return one->step[0] != 1 && (one->base[0] - half.first[0]) % 2 == 0;
    };
    if (auto whole = joined(family, half, all); whole && std::ranges::all_of(all, is_within))
      return {*whole};
  }
  std::vector<Statement> statements;
  for (const auto& [fixed, cases] : lines) {
    Statement line{family.least(), {1, 1}};
    for (const int p : {0, 1})
      if (fixed[p] >= 0) std::tie(line.first[p], line.step[p]) = std::pair(fixed[p], 0);
    if (auto whole = joined(family, line, cases); whole && (has_both || whole->exceptions.empty()))
      statements.push_back(*whole);
    else
      for (const FamilyCase* one : cases) statements.push_back(statement_of(family, *one));
  }
  return statements;
}

}  // namespace

CaseSummary summarise(const graph::Family& family, const FamilyCase& verified) {
  CaseSummary summary{verified.boards.back().outcome, first_member(family, verified)};
  auto board = verified.boards.begin();
  for (Parameters member = summary.from; member < verified.base;
       member = next_member(verified, member)) {
    if (board->board->name != family.name_at(member))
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

FamilyConclusion conclusion_of(const FamilyCertificate& verified) {
  FamilyConclusion conclusion{statements_of(verified)};
  for (const FamilyCase& one : verified.cases)
    for (const Parameters member : summarise(verified.family, one).left_out)
      conclusion.left_out.insert(member);
  return conclusion;
}

}  // namespace snortlab::check
