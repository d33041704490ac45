#pragma once

#include <cstdint>
#include <vector>

#include "game/position.hpp"

namespace snortlab::game {

/// The most vertices that the searches take in one component.
inline constexpr std::size_t max_component_vertices = 1024;

/// A connected piece of the conflict graph, in which Left's option u and Right's option w are
/// joined when w is u or a neighbour of u. No move in one component changes another.
struct Component {
  /// In breadth-first order.
  std::vector<Vertex> vertices;
};

/// A position as a sum: its components, and the options with no conflict, each worth exactly one.
struct Decomposition {
  std::vector<Component> components;
  /// Left's spare moves less Right's.
  std::int64_t spare = 0;
};

/// Linear in the size of the graph.
Decomposition decompose(const Position& position);

}  // namespace snortlab::game
