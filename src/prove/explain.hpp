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
/// The nodes of the win's strategy, or 0 for a pairing.
std::size_t strategy_size(const check::Win& win);

}  // namespace snortlab::prove
