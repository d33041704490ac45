#pragma once
// The lines in which a certificate holds the nodes of a strategy.

#include <string>
#include <string_view>

#include "certificate/certificate.hpp"

namespace snortlab::check {

/// "RULE MINE THEIRS SPARE ITEM...".
std::string line_of(const Node& node);
/// "RULE MINE THEIRS COST TAX ITEM...".
std::string line_of(const TaxedNode& node);

/// Both throw InputError.
Node node_in(std::string_view line);
TaxedNode taxed_node_in(std::string_view line);

}  // namespace snortlab::check
