#pragma once
// Strategies in a few sentences.

#include <string>

#include "certificate/certificate.hpp"

namespace snortlab::prove {

struct ProvedCase;

std::string explain(const graph::MarkedGraph& board, Player starter, const check::Win& win,
                    base::Budget& budget = base::unlimited());
std::string explain(const check::BoardCertificate& certificate,
                    base::Budget& budget = base::unlimited());
std::string explain(const graph::Family& family, const ProvedCase& proved);

}  // namespace snortlab::prove
