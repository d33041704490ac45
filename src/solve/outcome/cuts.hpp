#pragma once

#include <vector>

#include "game/options.hpp"
#include "outcome/summands.hpp"

namespace snortlab::outcome {

/// How readily one player's moves cut a position of at most 1,024 vertices apart. It only chooses
/// what is tried, and changes no answer.
class Cuts {
 public:
  Cuts(const Summands& sum, Player mover, base::Budget& budget);

  /// Whether a few moves can leave only parts that are much smaller than the whole.
  [[nodiscard]] bool are_easy() const;
  /// About the logarithm of the wall search's cost after this move, and of the odds against it.
  [[nodiscard]] int effort_after(game::Vertex move) const {
    return largest_part_after(move) - 5 * kills(move);
  }
  [[nodiscard]] int kills(game::Vertex move) const;

 private:
  using Set = game::BitSet<16>;
  using Options = game::Options<Set>;

  /// In vertices. On a thin board it counts a cut that the move only starts.
  [[nodiscard]] int largest_part_after(game::Vertex move) const;
  [[nodiscard]] Options largest_of(Options rest) const;
  [[nodiscard]] std::vector<Set> levels_from(int start) const;

  base::Budget& budget_;
  game::Numbering vertices_;
  game::Neighbourhoods<Set> closed_;
  Options whole_;
  Options largest_;
  /// The vertices of the largest component by their distance from one end, if few are at each.
  std::vector<Set> levels_;
};

}  // namespace snortlab::outcome
