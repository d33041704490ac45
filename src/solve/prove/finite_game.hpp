#pragma once
// The finite game of a window (docs/mathematics/proofs.md) in bit masks. A whole small board is the
// case with no frontier. The player whose win is being proved is "she"; her opponent is "he".

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>

namespace snortlab::prove {

using Mask = std::uint64_t;
inline constexpr int mask_bits = 64;
/// In place of a vertex: a move beside the board.
inline constexpr int spare_move = -1;

constexpr Mask bit(int v) { return Mask{1} << v; }
constexpr int lowest(Mask set) { return std::countr_zero(set); }
constexpr bool within(Mask part, Mask whole) { return (part & ~whole) == 0; }

/// Where the instruction may be missing, std::popcount is a slower call into the runtime.
constexpr int count(Mask set) {
  set -= set >> 1 & 0x5555555555555555ULL;
  set = (set & 0x3333333333333333ULL) + (set >> 2 & 0x3333333333333333ULL);
  return static_cast<int>(((set + (set >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL >>
                          56);
}

/// The members of a mask, for range-based loops.
struct Bits {
  Mask rest;
  [[nodiscard]] Bits begin() const { return *this; }
  [[nodiscard]] static Bits end() { return {0}; }
  int operator*() const { return lowest(rest); }
  void operator++() { rest &= rest - 1; }
  bool operator==(const Bits&) const = default;
};

/// One mask for each vertex.
class Relation {
 public:
  Mask& operator[](int v) { return rows_[v]; }
  Mask operator[](int v) const { return rows_[v]; }

  [[nodiscard]] Mask of(Mask set) const {
    Mask all = 0;
    for (const int v : Bits{set}) all |= rows_[v];
    return all;
  }

 private:
  std::array<Mask, mask_bits> rows_{};
};

/// Her options in the window, his in the window and the frontier, and how many more spare moves
/// she has than he.
struct Standing {
  Mask mine = 0;
  Mask theirs = 0;
  int spare = 0;
};

/// What it takes for a position to cover a standing that she is known to win.
struct Cover {
  /// The spare moves needed, if none of `free` is used.
  int cost = 0;
  /// Her further options that he cannot take away.
  Mask free = 0;

  [[nodiscard]] int least_spare() const { return cost - count(free); }
};

struct FiniteGame {
  Mask frontier = 0;
  /// N[v].
  Relation closed;
  /// A partial involution. On the frontier it is the copy map; in the window it only suggests
  /// answers and pairings.
  Relation mirror;
  /// For u in the window, the frontier vertices whose copies are next to u; and the converse.
  Relation threat;
  Mask threat_ends = 0;
  /// The vertices that cannot stand with u in a pairing by `mirror`.
  Relation clash;

  /// Fills in `threat`, `threat_ends` and `clash` from the rest.
  void link(int size) {
    for (int u = 0; u < size; ++u) {
      threat[u] =
          in_frontier(u) ? closed.of(mirror[u]) & ~frontier : mirror.of(closed[u] & frontier);
      if (threat[u] != 0) threat_ends |= bit(u);
      clash[u] = mirror.of(closed[u]) ^ closed.of(mirror[u]);
    }
  }

  [[nodiscard]] bool in_frontier(int v) const { return v >= 0 && (frontier & bit(v)) != 0; }

  /// Those of his options that share a threat with one of `some`.
  [[nodiscard]] Mask threats(Mask some, Mask theirs) const {
    return threat.of(some & threat_ends) & theirs;
  }

  [[nodiscard]] std::optional<Cover> cover(Mask mine, Mask theirs, const Standing& won) const {
    if (!within(won.mine, mine) || !within(won.theirs, theirs)) return std::nullopt;
    const Mask extra = theirs & ~won.theirs;
    if ((closed.of(extra) & won.mine) != 0 || threats(extra, theirs) != 0) return std::nullopt;
    Cover result{won.spare + count(extra & ~frontier), 0};
    for (const int v : Bits{mine & ~won.mine})
      if ((closed[v] & theirs) == 0) result.free |= bit(v);
    return result;
  }

  [[nodiscard]] Standing after_his(const Standing& now, int move) const {
    if (move == spare_move) return {now.mine, now.theirs, now.spare + 1};
    return {now.mine & ~closed[move], now.theirs & ~bit(move), now.spare};
  }

  [[nodiscard]] Standing after_hers(const Standing& now, int move) const {
    if (move == spare_move) return {now.mine, now.theirs, now.spare - 1};
    return {now.mine & ~bit(move), now.theirs & ~closed[move], now.spare};
  }

  /// The frontier vertices that her answer to `move` must take from him.
  [[nodiscard]] Mask threatened(Mask theirs, int move) const {
    return move < 0 || in_frontier(move) ? 0 : threat[move] & theirs;
  }

  /// Set if `answer` is allowed after `move`, and then covers `won`. The cost is reckoned at `now`.
  [[nodiscard]] std::optional<Cover> reply(const Standing& now, int move, int answer,
                                           const Standing& won) const {
    const Standing between = after_his(now, move);
    const Mask must_take = threatened(now.theirs, move);
    const bool allowed = answer == spare_move ? !in_frontier(move) && must_take == 0
                         : in_frontier(move)  ? mirror[move] == bit(answer)
                                              : (between.mine & bit(answer)) != 0 &&
                                                   within(must_take, closed[answer]);
    if (!allowed) return std::nullopt;
    const Standing next = after_hers(between, answer);
    auto result = cover(next.mine, next.theirs, won);
    if (!result) return std::nullopt;
    // To answer with a spare move she must have one.
    if (answer == spare_move) result->cost = std::max(result->cost, count(result->free));
    result->cost += now.spare - next.spare;
    return result->least_spare() <= now.spare ? result : std::nullopt;
  }
};

}  // namespace snortlab::prove
