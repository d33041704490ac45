#include "value/summary.hpp"

#include <algorithm>

namespace snortlab::values {

std::vector<std::optional<std::size_t>> better_moves(cgt::Store& store,
                                                     std::span<const cgt::Value> after,
                                                     Player player) {
  const auto at_least = [&](std::size_t a, std::size_t b) {
    return player == Player::left ? store.at_least(after[a], after[b])
                                  : store.at_least(after[b], after[a]);
  };
  std::vector<std::size_t> best;
  const auto first_as_good = [&](std::size_t move) {
    return std::ranges::find_if(best, [&](std::size_t known) { return at_least(known, move); });
  };
  for (std::size_t move = 0; move < after.size(); ++move) {
    if (first_as_good(move) != best.end()) continue;
    std::erase_if(best, [&](std::size_t known) { return at_least(move, known); });
    best.push_back(move);
  }

  std::vector<std::optional<std::size_t>> better(after.size());
  for (std::size_t move = 0; move < after.size(); ++move)
    if (const std::size_t rival = *first_as_good(move); after[rival] != after[move])
      better[move] = rival;
  return better;
}

}  // namespace snortlab::values
