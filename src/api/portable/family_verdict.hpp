#pragma once

#include "check/conclusion.hpp"
#include "snortlab/proof.hpp"

namespace snortlab::api {

/// With its values of n and k from `from` on, and nothing else.
FamilyCase case_from(const graph::Family& family, graph::Parameters from, graph::Parameters step);
/// With its class and its base too.
FamilyCase case_of(const graph::Family& family, const check::FamilyCase& verified);

/// What a verified certificate proves, with its cases in their order.
Verdict verdict_on(const check::FamilyCertificate& verified,
                   const check::FamilyConclusion& conclusion);

}  // namespace snortlab::api
