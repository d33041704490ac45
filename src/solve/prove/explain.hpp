#pragma once
// Strategies in a few sentences.

#include <string>

#include "prove/family_prover.hpp"

namespace snortlab::prove {

std::string explain(const graph::MarkedGraph& board, Player starter, const check::Win& win);
std::string explain(const check::BoardCertificate& certificate);
std::string explain(const check::Strip& strip, const ProvedCase& proved);

/// The vertices outside the stretches.
int window_size(const check::FamilyCase& one);

}  // namespace snortlab::prove
