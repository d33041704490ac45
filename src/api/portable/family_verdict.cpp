#include "portable/family_verdict.hpp"

#include <map>
#include <set>

#include "certificate_io/statement.hpp"
#include "check/checker.hpp"

namespace snortlab::api {

FamilyCase case_from(const graph::Family& family, graph::Parameters from, graph::Parameters step) {
  if (!family.has(0)) return {from[1], step[1]};
  return {.from = from[0], .step = step[0], .k_from = from[1], .k_step = step[1]};
}

Verdict verdict_on(const check::FamilyCertificate& verified) {
  const graph::Family& family = verified.family;
  Verdict verdict{Verdict::Kind::valid, check::claim(verified), verified.outcome};
  std::map<graph::Parameters, Outcome> exceptions;
  std::set<graph::Parameters> left_out;
  for (const check::FamilyCase& one : verified.cases) {
    const check::CaseSummary summary = check::summarise(family, one);
    FamilyCase& told = verdict.cases.emplace_back(case_from(family, summary.from, one.step));
    told.outcome = summary.outcome;
    told.n0 = one.base[family.has(0) ? 0 : 1];
    if (family.has(0)) told.k0 = one.base[1];
    exceptions.insert(summary.exceptions.begin(), summary.exceptions.end());
    left_out.insert(summary.left_out.begin(), summary.left_out.end());
  }
  for (const auto& [member, outcome] : exceptions)
    if (family.has(1))
      verdict.exceptions_with_k.push_back({member[0], member[1], outcome});
    else
      verdict.exceptions.push_back({member[0], outcome});
  for (const graph::Parameters member : left_out) verdict.left_out.push_back(family.label(member));
  return verdict;
}

}  // namespace snortlab::api
