#pragma once

#include <string>
#include <string_view>

#include "base/budget.hpp"

namespace snortlab::graphviz {

/// DOT that is safe to hand to Graphviz, with its comments blanked and its lines kept. Graphviz has
/// no limits of its own, and an unclosed string would spoil the next file that it reads, so this
/// refuses those, deep nesting, very long words, and `{...} -- {...}` with too many edges.
std::string vetted_dot(std::string_view text, base::Budget& budget);

}  // namespace snortlab::graphviz
