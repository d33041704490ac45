#pragma once

#include <optional>
#include <span>
#include <vector>

#include "cgt/store.hpp"
#include "snortlab/outcome.hpp"

namespace snortlab::values {

/// For the value after each of a player's moves, the first undominated move that is strictly better
/// for that player, if there is one.
std::vector<std::optional<std::size_t>> better_moves(cgt::Store& store,
                                                     std::span<const cgt::Value> after,
                                                     Player player);

}  // namespace snortlab::values
