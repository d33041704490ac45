#pragma once

#include <string_view>

#include "base/budget.hpp"
#include "graph/graph.hpp"

// The lines of graph6 and sparse6 files.
namespace snortlab::formats {

/// The graph's code, without blanks or a header. Empty for a line that holds none.
std::string_view code_on(std::string_view line);

/// Whether the bytes and the length are those of graph6 or sparse6. It builds nothing.
bool has_shape_of_code(std::string_view code);

/// Throws InputError, and LimitReached if the graph would not fit the memory limit.
graph::Graph decode(std::string_view code, base::Budget& budget);

}  // namespace snortlab::formats
