#pragma once
// The checker. It shares only the building of boards and strips with the rest of the program.

#include <span>

#include "certificate/certificate.hpp"
#include "check/conclusion.hpp"

namespace snortlab::check {

/// Each throws Refuted unless the certificate proves its claim, or LimitReached.
void verify(const BoardCertificate& certificate, base::Budget& budget = base::unlimited());
FamilyConclusion verify(const FamilyCertificate& certificate,
                        base::Budget& budget = base::unlimited());
/// The same for the game in which `starter` starts, who wins just if there is a first move.
void verify(const graph::MarkedGraph& board, Player starter, const Win& win, base::Budget& budget);

/// Throws Refuted unless these stretches on the base meet the terms of the lengthening lemma.
/// Returns each vertex of an A with its copy: pair by pair, row by row, and from left to right.
Pairs verify_lengthening(const graph::Family& family, const Progression& members,
                         const graph::Graph& base, std::span<const Stretches> pairs,
                         base::Budget& budget);

}  // namespace snortlab::check
