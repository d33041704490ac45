#include "hunt/breeder.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "query/invariants.hpp"
#include "query/item.hpp"

namespace snortlab::hunts {
namespace {

graph::MarkedGraph board_of(const Candidate& candidate) {
  return query::Item(candidate.item, false).build(base::unlimited());
}

TEST(Breeder, StaysInItsClassAndReachesAllOfIt) {
  // The numbers of such boards on 6 vertices.
  for (const auto& [name, count] :
       {std::pair{"connected", 112U}, {"tree", 6U}, {"shapes:tri", 82U}, {"shapes:grid", 35U}}) {
    const Breeder breeder(Ground::named(name), 6, true);
    Random random(1);
    std::vector<Candidate> known{breeder.grown(1, random)};
    std::set<std::string> items{known[0].item};
    for (int trial = 0; trial < 20'000; ++trial)
      if (const auto next = breeder.varied(known[below(random, known.size())], random);
          next && items.insert(next->item).second)
        known.push_back(*next);
    EXPECT_EQ(std::ranges::count(known, 6, &Candidate::size), count) << name;
  }
}

TEST(Breeder, KeepsLargeTreesTreesAndGivesEachOneName) {
  const Breeder breeder(Ground::named("tree"), query::largest_listed, true);
  Random random(2);
  Candidate tree = breeder.grown(20, random);
  for (int trial = 0; trial < 1000; ++trial) {
    tree = breeder.varied(tree, random).value_or(tree);
    const graph::Graph graph = board_of(tree).graph;
    ASSERT_EQ(query::connectivity_of(graph).components, 1) << tree.item;
    ASSERT_EQ(graph.edge_count() + 1, graph.size()) << tree.item;

    std::vector<graph::Vertex> image(graph.size());
    std::iota(image.begin(), image.end(), 0);
    std::ranges::shuffle(image, random);
    std::vector<graph::Edge> edges = graph.edges();
    for (graph::Edge& edge : edges) edge = {image[edge.first], image[edge.second]};
    ASSERT_EQ(breeder.adopted(graph::MarkedGraph(graph::Graph::numbered(graph.size(), edges))).item,
              tree.item);
  }
}

}  // namespace
}  // namespace snortlab::hunts
