#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/draft.hpp"
#include "formats/limits.hpp"

namespace snortlab::graphviz {

/// The graphs of a DOT file. Throws InputError and LimitReached.
std::vector<formats::Reading> read_dot(std::string_view text, base::Budget& budget);

/// The same graphs in DOT that is safe to hand to Graphviz, with the lines kept. The meter gets
/// what Graphviz will take.
///
/// Graphviz has no limits of its own, and an unclosed string would spoil the next file that it
/// reads, so this refuses those, deep nesting, very long words, and `{...} -- {...}` with too many
/// edges. Long chains, which overflow its stack, are cut into statements. Each new attribute costs
/// it a pass over all nodes, so all but tints and stones get one name. A zero byte marks a place
/// between tokens where the text may be cut off: after each graph, and every few kilobytes.
std::string vetted_dot(std::string_view text, formats::Meter& meter);

}  // namespace snortlab::graphviz
