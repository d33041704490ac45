#pragma once

#include "graph/marked_graph.hpp"

namespace snortlab::graph {

/// The board without its removed vertices. The others keep their order, names, points and marks.
MarkedGraph without_removed(const MarkedGraph& board, base::Budget& budget = base::unlimited());

}  // namespace snortlab::graph
