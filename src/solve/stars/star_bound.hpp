#pragma once

#include <optional>
#include <span>

#include "game/options.hpp"
#include "stars/rows.hpp"

namespace snortlab::stars {

/// A lower bound on how many more moves one player makes than the other, with one hand tied.
///
/// She keeps only some *stars*: options whose kills are disjoint, each with the options that it
/// protects. Playing a star gains its kills and its protected options, and any one move of the
/// opponent's spoils at most one star. So by always taking the best that is left she gets at least
/// every second one, while the opponent is credited with all the options that she does not kill.
template <class Set>
struct Stars {
  /// By decreasing gain.
  std::span<const Scored> list;
  const game::Neighbourhoods<Set>& closed;
  /// The opponent's options.
  Set targets;

  [[nodiscard]] SNORTLAB_INLINE Set kills(Scored star) const {
    return closed[vertex_of(star)] & targets;
  }

  /// If she is sure to gain `needed` without the star `spoiled`, the kills of the stars it takes.
  [[nodiscard]] SNORTLAB_INLINE std::optional<Set> secure(int needed, bool her_turn,
                                                          Scored spoiled = 0) const {
    Set zone;
    for (const Scored star : list) {
      if (needed <= 0) break;
      if (star == spoiled) continue;
      zone |= kills(star);
      needed -= her_turn ? score_of(star) : 0;
      her_turn = !her_turn;
    }
    return needed <= 0 ? std::optional(zone) : std::nullopt;
  }
};

}  // namespace snortlab::stars
