#pragma once

#include <string_view>
#include <vector>

#include "formats/draft.hpp"

namespace snortlab::graphviz {

/// The graphs of a DOT file. Throws InputError and LimitReached.
std::vector<formats::Reading> read_dot(std::string_view text, base::Budget& budget);

}  // namespace snortlab::graphviz
