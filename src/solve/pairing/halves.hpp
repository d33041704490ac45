#pragma once

#include <array>
#include <vector>

#include "base/budget.hpp"
#include "game/position.hpp"

namespace snortlab::pairing {

struct Halves {
  /// If they match, the k-th vertices correspond. If not, they are the pieces shared out evenly.
  std::array<std::vector<graph::Vertex>, 2> vertices;
  bool match = false;
};

/// Divides what is left of the position, without the ignored vertices and edges, into two
/// isomorphic halves in which `she` can copy each of her opponent's options. The search is
/// exhaustive, so if they do not match then no halves do. May throw LimitReached.
Halves find_halves(const game::Position& position, Player she,
                   const std::vector<graph::Vertex>& ignored,
                   const std::vector<graph::Edge>& ignored_edges, base::Budget& budget);

}  // namespace snortlab::pairing
