#pragma once
// What the verified cases of a family prove, as data. `certificate_io/statement.hpp` words it.

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "certificate/certificate.hpp"
#include "check/findings.hpp"
#include "check/member_grid.hpp"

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

/// One class for `first` and the members that are whole steps beyond it, but for the exceptions.
struct Statement {
  Parameters first;
  /// It is 0 for a parameter that is fixed, or that the family lacks.
  Parameters step;
  Outcome outcome;
  std::map<Parameters, Outcome> exceptions;
};

/// Bounds on a temperature or a mean.
struct Estimate : Members {
  Interval interval;
};

/// Whether the board has this member's name. No board has that of an impossible member.
bool is_member(const graph::Family& family, Parameters member, const graph::MarkedGraph& board);

struct FamilyConclusion {
  /// As few as can be, whatever the cases were.
  std::vector<Statement> statements;
  /// The members on which the marks are impossible. No statement is about them.
  std::set<Parameters> left_out;
  /// Only segments give these. Means are given if the family has stones or tints.
  std::vector<Estimate> temperatures = {};
  std::vector<Estimate> means = {};
  /// Whether every member has a class; or, in a proof on temperatures, both bounds.
  bool is_whole = false;
  /// Whether those in `left_out` are the only ones that are impossible.
  bool leaves_out_only_a_few = false;

  /// The class that all statements give, if it is one.
  [[nodiscard]] std::optional<Outcome> common_outcome() const;
};
/// `by_segments` is what verifying its segments has shown, if it has any.
FamilyConclusion conclusion_of(const FamilyCertificate& certificate,
                               const MemberFindings& by_segments = {});

}  // namespace snortlab::check
