#pragma once
// What lies beside the largest component of a position. A *piece* is a component, wherever it lies,
// and a *sum* is a list of pieces that are hot at some one height. Each is stored once, with its
// exact walls, and named by a number.

#include <atomic>
#include <cstdint>
#include <optional>
#include <span>

#include "base/table.hpp"
#include "cgt/arena.hpp"
#include "value/keys.hpp"
#include "walls/switches.hpp"

namespace snortlab::walls {

/// Twice a place in the arena, and 1 more for the negative.
using PieceId = std::uint32_t;
/// A place in the arena. The empty sum is 0.
using SumId = std::uint32_t;

/// A game as it stands at some height: its hot pieces, and the means of all else.
struct Cooled {
  SumId sum = 0;
  Fixed number = 0;
};

struct Piece {
  /// Options, of both players together.
  std::uint16_t size;
  /// Whether it is seen to be its own negative.
  bool untinted;
  /// It is cold at this height and above, and then `mean` is known.
  std::atomic<Fixed> cold_from;
  std::atomic<Fixed> mean;
  // The words of one copy of it on the board follow, and then those of its key.
  std::uint32_t key_offset;
};

struct Sum {
  /// The largest piece, and the others.
  PieceId head;
  SumId tail;
  SumId negative;
  int head_size;
  Walls walls;
  /// The place of the list of Left's options, once it is made.
  std::atomic<std::uint32_t> options;
};

/// The pieces and sums of one board. Threads share it, each with a slab of its own. What adds to it
/// may throw LimitReached.
class Pieces {
 public:
  using Slab = cgt::Arena::Slab;
  using Words = std::span<const std::uint64_t>;

  explicit Pieces(base::Budget& budget);

  /// The piece with this key. If it is new, `copy` stands for it from now on: Left's options and
  /// then Right's.
  PieceId piece_for(const values::Key& key, Words copy, int size, Slab& slab);
  [[nodiscard]] SNORTLAB_INLINE Piece& piece(PieceId id) const {
    return *static_cast<Piece*>(arena_.at(id / 2));
  }
  /// Of the piece with the even id.
  [[nodiscard]] const std::uint64_t* copy_of(PieceId id) const { return words_of(piece(id)); }
  [[nodiscard]] PieceId negative(PieceId id) const { return piece(id).untinted ? id : id ^ 1; }

  [[nodiscard]] SNORTLAB_INLINE Sum& sum(SumId id) const {
    return *static_cast<Sum*>(arena_.at(id));
  }
  [[nodiscard]] Cooled negative(Cooled game) const {
    return {sum(game.sum).negative, -game.number};
  }

  /// `head` + `tail` at the height `t`, if it has been recorded.
  [[nodiscard]] std::optional<Cooled> find(PieceId head, SumId tail, Fixed t) const;
  Cooled record(PieceId head, SumId tail, Fixed t, Walls walls, Slab& slab);

  [[nodiscard]] std::optional<std::span<const Cooled>> options_of(SumId id) const;
  void set_options(SumId id, std::span<const Cooled> options, Slab& slab);

 private:
  struct Keyed {
    std::uint32_t place;
    std::uint32_t low_hash;
    [[nodiscard]] bool empty() const { return place == 0; }
    [[nodiscard]] std::uint64_t hash() const { return low_hash; }
  };

  struct Terms {
    PieceId head;
    SumId tail;
    Fixed height;
    bool operator==(const Terms&) const = default;
    [[nodiscard]] std::uint64_t hash() const;
  };

  struct Added {
    Terms terms;
    Cooled total;
    [[nodiscard]] bool empty() const { return terms.head == 0; }
    [[nodiscard]] std::uint64_t hash() const { return terms.hash(); }
  };

  static std::uint64_t* words_of(Piece& piece) {
    return reinterpret_cast<std::uint64_t*>(&piece + 1);
  }
  [[nodiscard]] Terms negative(const Terms& terms) const;
  /// Of a sum and its negative, the table holds the upright one.
  [[nodiscard]] bool is_upright(const Terms& terms) const;

  cgt::Arena arena_;
  base::Table<Keyed> keyed_;
  base::Table<Added> added_;
  Sum nothing_{};
};

}  // namespace snortlab::walls
