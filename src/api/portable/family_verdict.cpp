#include "portable/family_verdict.hpp"

#include <map>

#include "certificate_io/statement.hpp"
#include "check/checker.hpp"

namespace snortlab::api {

FamilyCase case_from(const graph::Family& family, graph::Parameters from, graph::Parameters step) {
  if (!family.has(0)) return {from[1], step[1]};
  return {.from = from[0], .step = step[0], .k_from = from[1], .k_step = step[1]};
}

FamilyCase case_of(const graph::Family& family, const check::FamilyCase& verified) {
  const check::CaseSummary summary = check::summarise(family, verified);
  FamilyCase told = case_from(family, summary.from, verified.step);
  told.outcome = summary.outcome;
  told.n0 = verified.base[family.has(0) ? 0 : 1];
  if (family.has(0)) told.k0 = verified.base[1];
  return told;
}

Verdict verdict_on(const check::FamilyCertificate& verified) {
  const graph::Family& family = verified.family;
  Verdict verdict{Verdict::Kind::valid, check::claim(verified), verified.outcome};
  for (const check::FamilyCase& one : verified.cases) verdict.cases.push_back(case_of(family, one));
  const auto [statements, left_out] = check::conclusion_of(verified);
  std::map<graph::Parameters, Outcome> exceptions;
  for (const check::Statement& one : statements)
    exceptions.insert(one.exceptions.begin(), one.exceptions.end());
  for (const auto& [member, outcome] : exceptions)
    verdict.exceptions.push_back({member[0], outcome, member[1]});
  for (const graph::Parameters member : left_out) verdict.left_out.push_back(family.label(member));
  return verdict;
}

}  // namespace snortlab::api
