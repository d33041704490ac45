#pragma once
// The arithmetic of taxed diagrams, as the markup of `Page`.

#include <string>

#include "explain/argument.hpp"

namespace snortlab::explain {

std::string taxed_title(const check::TaxedNode& node);
/// The inequality that a line of the node must meet.
std::string taxed_count(const Line& line, const check::TaxedNode& node);
std::string taxed_stars(const Diagram::Stars& stars, const Diagram& diagram);
/// For a diagram with this lead, whose `parts` are named.
std::string taxed_sum(const Bill& bill, std::string_view parts, int lead);

}  // namespace snortlab::explain
