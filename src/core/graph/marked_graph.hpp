#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "graph/graph.hpp"

namespace snortlab::graph {

/// Bits that say what has been done to a vertex. Only stated tints are marks; those that stones
/// give their neighbours are left to the rules.
enum Mark : std::uint8_t {
  left_stone = 1,
  right_stone = 2,
  left_tint = 4,
  right_tint = 8,
  removed = 16,
};

/// A board as the user gave it.
struct MarkedGraph {
  Graph graph;
  /// The board syntax that rebuilds `graph`, or nothing.
  std::string name;
  /// One set of Mark bits for each vertex.
  std::vector<std::uint8_t> marks;

  MarkedGraph() = default;
  explicit MarkedGraph(Graph unmarked, std::string syntax = {});

  [[nodiscard]] bool has(Vertex v, Mark mark) const { return (marks[v] & mark) != 0; }
  void add(Vertex v, Mark mark) { marks[v] |= mark; }
  [[nodiscard]] bool has_marks() const;

  /// Throws InputError on marks that no game could have: blue next to red, a stone on a removed
  /// vertex, or on one that is coloured or tinted for the other player.
  void validate() const;
};

/// The disjoint union, with vertex v of the k-th part named "k:v". Parts on one kind of lattice
/// keep it, and stand side by side. The sum of one part is that part. The budget holds the parts.
MarkedGraph sum(std::span<const MarkedGraph* const> parts,
                base::Budget& budget = base::unlimited());

}  // namespace snortlab::graph
