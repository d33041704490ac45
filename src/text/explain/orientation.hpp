#pragma once

#include "explain/argument.hpp"

namespace snortlab::explain {

/// Turns each diagram the way that it is used most, and gives it an image for each other way. After
/// that a reference moves a picture only by a translation.
void orient(Argument& argument, std::span<const Opening> openings, base::Budget& budget);

}  // namespace snortlab::explain
