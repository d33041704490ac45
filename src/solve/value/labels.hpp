#pragma once

#include <span>
#include <vector>

#include "base/budget.hpp"
#include "value/conflict_graph.hpp"

namespace snortlab::values {

/// The most options, of both players together, that the value search gives to nauty. Larger
/// components have values within reach only when they are full of twins, which need no labelling.
inline constexpr int most_labelled_options = 128;

/// One place in an ordered partition. Right's options are numbered after Left's.
struct Member {
  int vertex;
  bool ends_cell;
};

/// The vertices in nauty's canonical order, which keeps the cells in theirs. Throws LimitReached.
std::vector<int> canonical_order(const ConflictGraph& graph, std::span<const Member> partition,
                                 base::Budget& budget);

}  // namespace snortlab::values
