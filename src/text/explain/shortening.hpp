#pragma once

#include "certificate/certificate.hpp"

namespace snortlab::explain {

/// For how many of the members just before its base a case's own windows win, with shorter
/// stretches. Their finite games are the base's but for new edges within the frontier, which only
/// take options from him. Those members then need no diagrams of their own.
int steps_back(const graph::Family& family, const check::FamilyCase& verified,
               base::Budget& budget);

}  // namespace snortlab::explain
