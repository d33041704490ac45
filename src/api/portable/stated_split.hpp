#pragma once

#include <optional>

#include "prover/board_prover.hpp"
#include "snortlab/proof.hpp"

namespace snortlab::api {

/// The split that the options state, if they state one. Throws InputError on an unknown name.
std::optional<prove::StatedSplit> stated_split(const graph::Graph& graph,
                                               const ProofOptions& options);

}  // namespace snortlab::api
