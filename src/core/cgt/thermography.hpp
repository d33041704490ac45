#pragma once

#include <array>
#include <vector>

#include "cgt/memo.hpp"
#include "cgt/store.hpp"
#include "snortlab/thermograph.hpp"

namespace snortlab::cgt {

/// Exact thermographs of a store's games. It remembers what it has worked out, so keep one for many
/// questions.
class Thermography {
 public:
  explicit Thermography(const Store& store) : Thermography(store, store.budget()) {}
  Thermography(const Store& store, base::Budget& budget) : store_(&store), walls_(budget, 256) {}

  Dyadic temperature(Value g);
  Dyadic mean(Value g);
  Thermograph thermograph(Value g);

 private:
  /// Corners, from temperature 0 up. Past the last one a wall is upright.
  using Wall = std::vector<Thermograph::Point>;

  /// The left wall of a shape. The right wall is the left wall of its negative, mirrored.
  const Wall& left_wall(Shape shape);
  Wall best_right_wall(Shape shape);

  const Store* store_;
  Memo<std::array<Wall, 2>> walls_;
};

/// g cooled by t >= 0: each move is taxed by t, until the game freezes at its mean.
Value cool(Store& store, Value g, Dyadic t);

}  // namespace snortlab::cgt
