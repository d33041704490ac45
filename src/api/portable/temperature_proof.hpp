#pragma once

#include "base/budget.hpp"
#include "graph/family.hpp"
#include "snortlab/proof.hpp"

namespace snortlab::api {

/// `prove_family`, for `ProofOptions::temperature`.
Proof prove_temperatures(const graph::Family& family, const ProofOptions& options,
                         base::Budget& budget);

}  // namespace snortlab::api
