#pragma once
// What the verified cases of a family prove, as data. `certificate_io/statement.hpp` words it.

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "certificate/certificate.hpp"

namespace snortlab::check {

/// The class that a case gives to every large member, and the small ones that differ from it.
struct CaseSummary {
  Outcome outcome = Outcome::next;
  /// It holds for this member and the later ones of the case.
  Parameters from{};
  std::vector<std::pair<Parameters, Outcome>> exceptions;
  /// Those on which the marks are impossible.
  std::vector<Parameters> left_out;
};
CaseSummary summarise(const graph::Family& family, const FamilyCase& verified);

/// The class of every member that the cases cover, if they all have the same.
std::optional<Outcome> common_outcome(const std::vector<FamilyCase>& verified);

/// One class for `first` and the members that are whole steps beyond it, but for the exceptions.
struct Statement {
  Parameters first;
  /// It is 0 for a parameter that is fixed, or that the family lacks.
  Parameters step;
  Outcome outcome;
  std::map<Parameters, Outcome> exceptions;
};

struct FamilyConclusion {
  /// Cases that give one class and leave no member between them are joined in one statement.
  std::vector<Statement> statements;
  /// The members on which the marks are impossible. No statement is about them.
  std::set<Parameters> left_out;
};
FamilyConclusion conclusion_of(const FamilyCertificate& verified);

}  // namespace snortlab::check
