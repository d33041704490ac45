#pragma once

#include <cstddef>
#include <vector>

#include "base/budget.hpp"

namespace snortlab::explain {

/// Each entry lists claims of which one is needed.
using Needs = std::vector<std::vector<std::size_t>>;

/// A small set of claims that meets the goals and the needs of all its members, by a seeded local
/// search. In `order` each claim comes after all that it can use. The whole of `order` is such a
/// set.
std::vector<bool> few_claims(const std::vector<Needs>& needs, const Needs& goals,
                             const std::vector<std::size_t>& order, base::Budget& budget);

}  // namespace snortlab::explain
