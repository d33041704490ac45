#pragma once
// A *leaf* is a new vertex that is joined to one other alone, its *stem*.

#include <span>
#include <string>

#include "graph/marked_graph.hpp"

namespace snortlab::graph {

/// The board with a leaf on each of these vertices. An entry is one name, or several separated by
/// spaces. The leaves are named leaf1, leaf2 and so on, and come after the other vertices of their
/// board. They stand in its name as "+leaf(4,1)" where the syntax allows. On a lattice each is
/// drawn at a free point near its stem. Throws Impossible if the board lacks a stem.
MarkedGraph with_leaves(const MarkedGraph& board, std::span<const std::string> stems,
                        base::Budget& budget = base::unlimited());

/// "+leaf(4,1)" for the stem "(4,1)", and "+leaf(3)" for "3".
std::string leaf_text(std::string_view stem);

}  // namespace snortlab::graph
