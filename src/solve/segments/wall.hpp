#pragma once
// Lower bounds on walls, and their arithmetic.

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "certificate/segment_table.hpp"

namespace snortlab::segments {

/// A number of moves, in the certificates' unit.
using Fixed = std::int32_t;
using check::one_move;

/// A bound of `value` from `tax` up, which falls with slope 1 below that.
struct Corner {
  Fixed value = 0;
  Fixed tax = 0;

  [[nodiscard]] Fixed at(Fixed t) const { return t < tax ? value - (tax - t) : value; }
  bool operator==(const Corner&) const = default;
};

/// The switches that a table may add to a segment.
struct Switches {
  /// How many sets of them there are: a power of 2.
  int sets = 1;
  /// The one tax at which they are added.
  Fixed tax = 0;
};

/// Bounds a function of the tax that never falls, and rises no faster than the tax: a Right wall, a
/// Right scaffold, or a Left wall plus the tax. At first it knows nothing.
class Wall {
 public:
  static constexpr Fixed lowest = INT32_MIN / 4;
  using Lanes = std::array<Fixed, 1 << check::most_switches>;

  Wall() { with_.fill(lowest); }

  [[nodiscard]] bool is_known() const { return corner_count_ > 0; }
  /// The game's own bound is the greatest of these. Their values and taxes fall.
  [[nodiscard]] std::span<const Corner> corners() const { return {corners_.data(), corner_count_}; }
  [[nodiscard]] Fixed at(Fixed tax) const;
  /// The bound on the game plus a set of switches, at their tax.
  [[nodiscard]] Fixed with(int set) const { return with_[set]; }
  Fixed& with(int set) { return with_[set]; }

  /// If there is no room, the coolest corner is lost.
  void raise(Corner corner) {
    if (at(corner.tax) < corner.value) insert(corner);
  }
  /// By the sum of two games and a number. That is a Right wall if both are, and a Left wall plus
  /// the tax if one is that.
  void raise(const Wall& a, const Wall& b, Fixed number, Switches switches);
  void raise(const Wall& other, Fixed number, Switches switches);
  /// The lane with no switch bounds the same thing as the corners, so each can raise the other.
  void settle(Switches switches);
  /// Whether it is nowhere below `other`.
  [[nodiscard]] bool reaches(const Wall& other, Switches switches) const;
  void lower(const Wall& other, Switches switches);

  /// With `change` applied to each corner.
  [[nodiscard]] Wall with_each_corner(Switches switches, const auto& change) const {
    Wall changed;
    std::copy_n(with_.begin(), switches.sets, changed.with_.begin());
    for (const Corner corner : corners()) changed.raise(change(corner));
    return changed;
  }

  [[nodiscard]] std::uint64_t hash() const;
  bool operator==(const Wall& other) const;

 private:
  void insert(Corner corner);

  std::size_t corner_count_ = 0;
  std::array<Corner, 7> corners_;
  /// Those beyond the table's sets mean nothing.
  alignas(32) Lanes with_;
};

inline Fixed Wall::at(Fixed tax) const {
  Fixed most = lowest;
  for (const Corner corner : corners()) most = std::max(most, corner.at(tax));
  return most;
}

}  // namespace snortlab::segments
