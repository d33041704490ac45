#pragma once
// What a failure teaches.

#include "prover/family_prover.hpp"
#include "snortlab/proof.hpp"

namespace snortlab::api {

OpenCase open_case_of(const graph::Family& family, const prove::CaseResult& open,
                      const ProofOptions& options);

}  // namespace snortlab::api
