#include "pairing/finder.hpp"

namespace snortlab::pairing {

std::optional<Found> find_pairing(const game::Position& position, Player starter, Effort effort,
                                  base::Budget& budget) {
  if (auto found = find_by_isometry(position, starter, budget)) return found;
  return find_by_backtracking(position, starter, effort, budget).found;
}

std::optional<bool> has_pairing_proof(const game::Position& position, Effort effort,
                                      base::Budget& budget) {
  std::optional<bool> verdict = true;
  for (const Player starter : {Player::left, Player::right}) {
    if (starter == Player::right && position.is_untinted()) break;
    if (find_by_isometry(position, starter, budget)) continue;
    const Backtracked searched = find_by_backtracking(position, starter, effort, budget);
    if (searched.none_exists) return false;
    if (!searched.found) verdict.reset();
  }
  return verdict;
}

}  // namespace snortlab::pairing
