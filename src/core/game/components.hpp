#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/budget.hpp"
#include "game/position.hpp"

namespace snortlab::game {

/// The most vertices that the searches take in one component.
inline constexpr std::size_t max_component_vertices = 1024;

/// A connected piece of the conflict graph, in which Left's option u and Right's option w are
/// joined when w is u or a neighbour of u. No move in one component changes another.
/// Its vertices are in breadth-first order.
using Component = std::span<const Vertex>;

/// A position as a sum: its components, and the options with no conflict, each worth exactly one.
class Decomposition {
 public:
  /// Linear in the size of the graph. Throws LimitReached.
  Decomposition(const Position& position, base::Budget& budget);

  /// Of all the components together.
  [[nodiscard]] std::size_t vertex_count() const { return vertices_.size(); }

  std::vector<Component> components;
  /// Left's spare moves less Right's.
  std::int64_t spare = 0;

 private:
  base::Reservation memory_;
  std::vector<Vertex> vertices_;
};

}  // namespace snortlab::game
