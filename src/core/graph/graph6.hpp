#pragma once

#include <string>
#include <string_view>

#include "graph/graph.hpp"

// Brendan McKay's one-line formats. Vertices are named 0 to n-1. The readers take one line, without
// header or line end, and throw InputError on anything that the format does not allow.
namespace snortlab::graph {

Graph from_graph6(std::string_view line, base::Budget& budget = base::unlimited());
/// The line starts with ':'.
Graph from_sparse6(std::string_view line, base::Budget& budget = base::unlimited());

/// Throws InputError on a graph whose line would pass a gigabyte; sparse6 can hold it.
std::string to_graph6(const Graph& graph, base::Budget& budget = base::unlimited());
std::string to_sparse6(const Graph& graph, base::Budget& budget = base::unlimited());

}  // namespace snortlab::graph
