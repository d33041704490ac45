#pragma once
// The checker. It shares only the building of boards with the rest of the program.

#include <string>
#include <vector>

#include "check/certificate.hpp"

namespace snortlab::check {

class Strip;

/// Each throws Refuted unless the certificate proves its claim, or LimitReached.
void verify(const BoardCertificate& certificate, base::Budget& budget = base::unlimited());
void verify(const FamilyCertificate& certificate, base::Budget& budget = base::unlimited());
/// The same for the game in which `starter` starts, who wins just if there is a first move.
void verify(const graph::MarkedGraph& board, Player starter, const Win& win, base::Budget& budget);

/// The user's text as one word of a verdict: in double quotes if it could pass for anything more.
std::string word(std::string_view text);

/// What a verified certificate proves, in words.
std::string claim(const BoardCertificate& certificate);
std::string claim(const FamilyCertificate& certificate);

/// The class that a case gives to every large n, and the small n that differ from it.
struct CaseSummary {
  Outcome outcome = Outcome::next;
  /// It holds for this n and the later ones of the case.
  int from = 0;
  std::vector<std::pair<int, Outcome>> exceptions;
};
CaseSummary summarise(const Strip& strip, const FamilyCase& verified);

/// The class of every n that the cases cover, if they all have the same.
std::optional<Outcome> common_outcome(const std::vector<FamilyCase>& verified);

}  // namespace snortlab::check
