#include "certificate/certificate.hpp"

#include <algorithm>

namespace snortlab::check {

Instance instance_of(const Claim& claim, int length, base::Budget& budget) {
  if (length == 0) return {claim.board, claim.lanes};
  Lanes lanes = claim.lanes;
  std::vector<int> lane_of(claim.board.graph.size(), -1);
  Vertex size = claim.board.graph.size();
  Pairs edges;
  for (const int side : {0, 1}) {
    std::vector<Vertex>& lane = lanes[side];
    for (const Vertex v : lane) lane_of[v] = side;
    for (int k = 0; k < length; ++k) lane.insert(lane.begin() + claim.width + k, size++);
    for (int k = 0; k < std::ssize(lane); ++k)
      for (int other = std::max(0, k - claim.width); other < k; ++other)
        edges.emplace_back(lane[other], lane[k]);
  }
  for (const auto& [u, v] : claim.board.graph.edges())
    if (lane_of[u] < 0 || lane_of[u] != lane_of[v]) edges.emplace_back(u, v);
  graph::MarkedGraph board(graph::Graph::numbered(size, edges, 0, budget));
  std::ranges::copy(claim.board.marks, board.marks.begin());
  return {std::move(board), std::move(lanes)};
}

Parameters first_member(const graph::Family& family, const Progression& members) {
  Parameters first = members.base;
  for (const int p : {0, 1})
    if (members.is_line() && members.step[p] > 0)
      first[p] = family.least()[p] + (first[p] - family.least()[p]) % members.step[p];
  return first;
}

Parameters next_member(const Progression& members, Parameters member) {
  return {member[0] + members.step[0], member[1] + members.step[1]};
}

}  // namespace snortlab::check
