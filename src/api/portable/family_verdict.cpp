#include "portable/family_verdict.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "certificate_io/statement.hpp"
#include "check/checker.hpp"

namespace snortlab::api {
namespace {

/// From the first member after which there is no exception.
FamilyCase case_of(const graph::Family& family, const check::Statement& statement) {
  graph::Parameters from = statement.first;
  if (!statement.exceptions.empty() && std::ranges::min(statement.step) == 0)
    for (const int p : {0, 1})
      from[p] = statement.exceptions.rbegin()->first[p] + statement.step[p];
  FamilyCase told = case_from(family, from, statement.step);
  told.outcome = statement.outcome;
  told.n0 = told.from;
  told.k0 = told.k_from;
  return told;
}

std::vector<MemberBounds> bounds_of(const graph::Family& family,
                                    std::span<const check::Estimate> estimates) {
  std::vector<MemberBounds> all;
  for (const check::Estimate& one : estimates) {
    const FamilyCase members = case_from(family, one.first, one.step);
    all.push_back({members.from, members.step, one.interval.least, one.interval.greatest,
                   members.k_from, members.k_step, members.gap});
  }
  return all;
}

}  // namespace

FamilyCase case_from(const graph::Family& family, graph::Parameters from, graph::Parameters step) {
  if (!family.has(0)) return {from[1], step[1]};
  FamilyCase told{
      .from = family.shown(from)[0], .step = step[0], .k_from = from[1], .k_step = step[1]};
  if (!family.counts_from_the_place()) return told;
  told.step = std::gcd(step[0], step[1]);
  told.gap = {told.from - told.k_from, step[0]};
  return told;
}

FamilyCase case_of(const graph::Family& family, const check::FamilyCase& verified) {
  const check::CaseSummary summary = check::summarise(family, verified);
  FamilyCase told = case_from(family, summary.from, verified.step);
  told.outcome = summary.outcome;
  told.n0 = family.shown(verified.base)[family.has(0) ? 0 : 1];
  if (family.has(0)) told.k0 = verified.base[1];
  return told;
}

Verdict verdict_on(const check::FamilyCertificate& verified,
                   const check::FamilyConclusion& conclusion) {
  const graph::Family& family = verified.family;
  Verdict verdict{Verdict::Kind::valid, check::claim(verified, conclusion), verified.outcome};
  if (!verified.segments)
    for (const check::FamilyCase& one : verified.cases)
      verdict.cases.push_back(case_of(family, one));
  else
    for (const check::Statement& one : conclusion.statements)
      verdict.cases.push_back(case_of(family, one));
  verdict.temperatures = bounds_of(family, conclusion.temperatures);
  verdict.means = bounds_of(family, conclusion.means);
  std::map<graph::Parameters, Outcome> exceptions;
  for (const check::Statement& one : conclusion.statements)
    exceptions.insert(one.exceptions.begin(), one.exceptions.end());
  for (const auto& [member, outcome] : exceptions)
    verdict.exceptions.push_back({family.shown(member)[0], outcome, member[1]});
  for (const graph::Parameters member : conclusion.left_out)
    verdict.left_out.push_back(family.label(member));
  return verdict;
}

}  // namespace snortlab::api
