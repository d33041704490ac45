#pragma once

#include <array>
#include <span>

#include "base/table.hpp"
#include "cgt/answers.hpp"
#include "cgt/arena.hpp"
#include "cgt/numbers.hpp"
#include "cgt/profile.hpp"

namespace snortlab::cgt {

/// The longest line of play in any game, numbers apart. It bounds every recursion, and so the
/// stack.
constexpr int max_depth = 1024;

/// A shape G and its negative. Side 0 describes G and side 1 describes -G, and each lists *Left*
/// options, so that negation only swaps the sides. The options follow the node in memory, heaviest
/// first.
struct StoredShape {
  std::array<PackedLanes, 2> cuts;
  std::array<std::int16_t, 2> weight;  ///< See `Pool::weight`.
  std::array<std::uint16_t, 2> option_count;
  Offset reach;  ///< The stops are `reach` and `-reach`.
  std::uint16_t depth;
  bool has_profile;  ///< Whether `cuts` holds. Very hot games and those with fine fractions do
                     ///< without.
  bool is_nimber : 1;
  std::uint8_t grain : 7;  ///< See `Pool::grain`.
};
static_assert(sizeof(StoredShape) == Arena::cell_bytes);

/// The Left options of a game and those of its negative.
using Sides = std::array<std::span<const Value>, 2>;

/// The part of a store that threads share: each shape once, and the sums and comparisons found so
/// far.
class Pool {
 public:
  struct Sum {
    std::uint64_t shapes;
    Value sum;
    bool empty() const { return shapes == 0; }
    std::uint64_t hash() const { return mix(shapes); }
  };

  Pool(base::Budget& budget, int threads);
  Pool(const Pool&) = delete;
  Pool& operator=(const Pool&) = delete;
  ~Pool() = default;

  const StoredShape& node(Shape shape) const {
    return *static_cast<const StoredShape*>(arena_.at(shape >> 2U));
  }

  std::span<const Value> left_options(Shape shape) const {
    return options(node(shape), shape & 1U);
  }

  /// Holds only if the node has a profile and the offset fits the lanes.
  Profile profile(Value game) const {
    const StoredShape& n = node(game.shape);
    const unsigned side = game.shape & 1U;
    const Profile centred{__builtin_convertvector(n.cuts[side], Lanes),
                          __builtin_convertvector(n.cuts[side ^ 1U], Lanes)};
    return centred.shifted(game.offset);
  }

  /// The sum of a game's cuts less those of its negative. It rises with the game, so the heavier of
  /// two options is
  /// the likelier to be at least some third game. It only orders the work, and means little without
  /// a profile.
  std::int64_t weight(Value game) const {
    return node(game.shape).weight[game.shape & 1U] + std::int64_t{2 * lane_count} * game.offset;
  }
  /// Heaviest first. The order is total, so equal sets of games give equal lists.
  void sort(std::span<Value> games) const;

  /// The profile of a game that is not a number, from its options, if each of them has one.
  std::optional<Profile> profile(const Sides& sides) const;

  /// A k such that any two numbers at which a game with these options can stop differ by a
  /// multiple of 1/2^k. Left has an option.
  int grain(const Sides& sides) const;

  /// The shape with these options, which are canonical, sorted, and give it the stops `reach` and
  /// `-reach`.
  Shape intern(Sides sides, Offset reach, Arena::Slab& slab);

  Numbers& numbers() { return numbers_; }
  base::Table<Sum>& sums(Precision precision) {
    return precision == Precision::exact ? sums_ : reduced_sums_;
  }
  SharedAnswers& answers() { return answers_; }

 private:
  struct Interned {
    std::uint32_t place;
    std::uint32_t low_hash;
    bool empty() const { return place == 0; }
    std::uint64_t hash() const { return low_hash; }
  };

  static std::span<const Value> options(const StoredShape& node, unsigned side) {
    return {reinterpret_cast<const Value*>(&node + 1) + (side == 0 ? 0 : node.option_count[0]),
            node.option_count[side]};
  }
  std::uint32_t create(const Sides& sides, Offset reach, Arena::Slab& slab);

  StoredShape zero_{};
  Arena arena_;
  Numbers numbers_;
  base::Table<Interned> shapes_;
  base::Table<Sum> sums_;
  base::Table<Sum> reduced_sums_;
  SharedAnswers answers_;
};

}  // namespace snortlab::cgt
