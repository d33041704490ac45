#pragma once

#include <optional>

#include "cgt/scanner.hpp"
#include "cgt/store.hpp"

namespace snortlab::cgt {

/// Reads a number, ups and a nimber written together, such as -1/2^3*2, if one comes next. A minus
/// sign belongs to the number alone, as in CGSuite: -1^ is -1 plus up.
std::optional<Value> read_literal(Scanner& scanner, Store& store);

}  // namespace snortlab::cgt
