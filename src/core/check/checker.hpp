#pragma once
// The checker. It shares only the building of boards with the rest of the program.

#include <span>
#include <string>
#include <vector>

#include "check/certificate.hpp"

namespace snortlab::check {

/// Each throws Refuted unless the certificate proves its claim, or LimitReached.
void verify(const BoardCertificate& certificate, base::Budget& budget = base::unlimited());
void verify(const FamilyCertificate& certificate, base::Budget& budget = base::unlimited());
/// The same for the game in which `starter` starts, who wins just if there is a first move.
void verify(const graph::MarkedGraph& board, Player starter, const Win& win, base::Budget& budget);

/// Throws Refuted unless these stretches on the base meet the terms of the lengthening lemma.
/// Returns each vertex of an A with its copy: pair by pair, row by row, and from left to right.
Pairs verify_lengthening(const graph::Family& family, const Progression& members,
                         const graph::Graph& base, std::span<const Stretches> pairs,
                         base::Budget& budget);

/// The position of a claim whose lanes are sound, with `length` more vertices in each lane. Those
/// of the first lane are numbered next, and then those of the second.
struct Instance {
  graph::MarkedGraph board;
  Lanes lanes;
};
Instance instance_of(const Claim& claim, int length, base::Budget& budget);

/// The members that have a board of their own run from the first, by the next, up to the base.
Parameters first_member(const graph::Family& family, const Progression& members);
Parameters next_member(const Progression& members, Parameters member);
/// "odd n", "n = 1 mod 4" or "n = 3 and even k".
std::string case_name(const graph::Family& family, const Progression& members);

/// The user's text as one word of a verdict: in double quotes if it could pass for anything more.
std::string word(std::string_view text);

/// What a verified certificate proves, in words.
std::string claim(const BoardCertificate& certificate);
std::string claim(const FamilyCertificate& certificate);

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

}  // namespace snortlab::check
