#pragma once
// The finite game of a window (docs/mathematics/proofs.md). A whole small board is the case with no
// frontier. The player whose win is being proved is "she"; her opponent is "he".

#include <algorithm>
#include <optional>

#include "game/options.hpp"

namespace snortlab::prove {

using Mask = game::BitSet<1>;
inline constexpr int mask_bits = Mask::capacity;
/// In place of a vertex: a move beside the board.
inline constexpr int spare_move = -1;

/// Her options in the window, his in the window and the frontier, and how many more spare moves
/// she has than he.
struct Standing : game::Options<Mask> {
  int spare = 0;
};

/// What it takes for a position to cover a standing that she is known to win.
struct Cover {
  /// The spare moves needed, if none of `free` is used.
  int cost = 0;
  /// Her further options that he cannot take away.
  Mask free;

  [[nodiscard]] int least_spare() const { return cost - free.size(); }
};

struct FiniteGame {
  Mask frontier;
  game::Neighbourhoods<Mask> closed;
  /// A partial involution. On the frontier it is the copy map; in the window it only suggests
  /// answers and pairings.
  game::Relation<Mask> mirror{closed.size()};
  /// For u in the window, the frontier vertices whose copies are next to u; and the converse.
  game::Relation<Mask> threat{closed.size()};
  Mask threat_ends;
  /// The vertices that cannot stand with u in a pairing by `mirror`.
  game::Relation<Mask> clash{closed.size()};

  /// Fills in `threat`, `threat_ends` and `clash` from the rest.
  void link() {
    for (int u = 0; u < closed.size(); ++u) {
      const Mask hit_by_answer = closed.of(mirror[u]);
      const Mask answer_is_hit = mirror.of(closed[u]);
      threat[u] = in_frontier(u) ? hit_by_answer - frontier : mirror.of(closed[u] & frontier);
      if (!threat[u].empty()) threat_ends.insert(u);
      clash[u] = (hit_by_answer - answer_is_hit) | (answer_is_hit - hit_by_answer);
    }
  }

  [[nodiscard]] bool in_frontier(int v) const { return v >= 0 && frontier.contains(v); }
  [[nodiscard]] SNORTLAB_INLINE int count_in_window(Mask some) const {
    return (some - frontier).size();
  }

  /// Those of his options that share a threat with one of `some`.
  [[nodiscard]] SNORTLAB_INLINE Mask threats(Mask some, Mask theirs) const {
    return threat.of(some & threat_ends) & theirs;
  }

  [[nodiscard]] SNORTLAB_INLINE std::optional<Cover> cover(game::Options<Mask> now,
                                                           const Standing& won) const {
    if (!won.mine.is_subset_of(now.mine) || !won.theirs.is_subset_of(now.theirs))
      return std::nullopt;
    const Mask extra = now.theirs - won.theirs;
    if (closed.of(extra).meets(won.mine) || !threats(extra, now.theirs).empty())
      return std::nullopt;
    Cover result{won.spare + count_in_window(extra), {}};
    for (const int v : now.mine - won.mine)
      if (now.kills(v, closed).empty()) result.free.insert(v);
    return result;
  }

  [[nodiscard]] Standing after_his(const Standing& now, int move) const {
    if (move == spare_move) return {{now.mine, now.theirs}, now.spare + 1};
    return {now.after_theirs(move, closed), now.spare};
  }

  [[nodiscard]] Standing after_hers(const Standing& now, int move) const {
    if (move == spare_move) return {{now.mine, now.theirs}, now.spare - 1};
    return {now.after_mine(move, closed), now.spare};
  }

  /// The frontier vertices that her answer to `move` must take from him.
  [[nodiscard]] Mask threatened(Mask theirs, int move) const {
    return move < 0 || in_frontier(move) ? Mask() : threat[move] & theirs;
  }

  /// Set if `answer` is allowed after `move`, and then covers `won`. The cost is reckoned at `now`.
  [[nodiscard]] std::optional<Cover> reply(const Standing& now, int move, int answer,
                                           const Standing& won) const {
    const Standing between = after_his(now, move);
    const Mask must_take = threatened(now.theirs, move);
    const bool allowed = answer == spare_move ? !in_frontier(move) && must_take.empty()
                         : in_frontier(move)  ? mirror[move].contains(answer)
                                              : between.mine.contains(answer) &&
                                                   must_take.is_subset_of(closed[answer]);
    if (!allowed) return std::nullopt;
    const Standing next = after_hers(between, answer);
    auto result = cover(next, won);
    if (!result) return std::nullopt;
    // To answer with a spare move she must have one.
    if (answer == spare_move) result->cost = std::max(result->cost, result->free.size());
    result->cost += now.spare - next.spare;
    return result->least_spare() <= now.spare ? result : std::nullopt;
  }
};

}  // namespace snortlab::prove
