#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "graph/graph.hpp"

// Most censuses are of millions of small graphs. These go from a graph6 line to an answer in bit
// masks, without allocating.
namespace snortlab::query {

using Mask = std::uint32_t;

/// Inline, where std::popcount would call a library on processors of unknown age.
constexpr int count_bits(Mask mask) {
  mask -= mask >> 1 & 0x55555555U;
  mask = (mask & 0x33333333U) + (mask >> 2 & 0x33333333U);
  return static_cast<int>(((mask + (mask >> 4)) & 0x0F0F0F0FU) * 0x01010101U >> 24);
}

struct SmallGraph {
  static constexpr int capacity = 32;

  int size = 0;
  /// Each vertex with its neighbours.
  std::array<Mask, capacity> closed{};

  /// False for a larger graph, and for anything but faultless graph6.
  bool read(std::string_view code);
  /// False for a larger graph.
  bool assign(const graph::Graph& graph);

  [[nodiscard]] Mask all() const { return static_cast<Mask>((std::uint64_t{1} << size) - 1); }
  [[nodiscard]] int degree(int v) const { return count_bits(closed[v]) - 1; }
};

/// Whether the first player wins the untinted graph. Nothing if that takes more than `most_nodes`:
/// this search has no table, so the main one is quicker on hard boards.
std::optional<bool> first_player_wins(const SmallGraph& graph, int most_nodes = 5000);

}  // namespace snortlab::query
