#include "value/labels.hpp"

namespace snortlab::values {

/// Without nauty. A key holds the whole graph, so any order is exact: one that is not canonical
/// only lets fewer isomorphic components share their work.
std::vector<int> canonical_order(const ConflictGraph& /*graph*/, std::span<const Member> partition,
                                 base::Budget& /*budget*/) {
  std::vector<int> order;
  for (const Member member : partition) order.push_back(member.vertex);
  return order;
}

}  // namespace snortlab::values
