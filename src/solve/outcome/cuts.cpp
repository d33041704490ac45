#include "outcome/cuts.hpp"

#include <algorithm>

namespace snortlab::outcome {
namespace {

/// Two moves cut a triangular strip of this many rows.
constexpr int widest_level = 4;

constexpr auto size_of = [](const auto& options) { return (options.mine | options.theirs).size(); };

}  // namespace

Cuts::Cuts(const Summands& sum, Player mover, base::Budget& budget)
    : budget_(budget),
      vertices_(sum.vertices()),
      closed_(sum.position.graph(), vertices_),
      whole_(Options::of(sum.position, mover, vertices_)),
      largest_(largest_of(whole_)),
      levels_(levels_from(levels_from(largest_.mine.first()).back().first())) {
  int in_wide_levels = 0;
  for (const Set& level : levels_) in_wide_levels += level.size() > widest_level ? level.size() : 0;
  if (4 * in_wide_levels > size_of(largest_)) levels_.clear();
}

Cuts::Options Cuts::largest_of(Options rest) const {
  budget_.step(16 * size_of(rest));
  Options largest;
  while (!rest.mine.empty())
    largest = std::ranges::max(largest, rest.take_component(closed_), {}, size_of);
  return largest;
}

std::vector<Cuts::Set> Cuts::levels_from(int start) const {
  std::vector<Set> levels;
  Set rest = largest_.mine | largest_.theirs;
  for (Set level = Set::of(start); !level.empty(); level = closed_.of(level) & rest) {
    levels.push_back(level);
    rest -= level;
  }
  return levels;
}

bool Cuts::are_easy() const {
  if (!levels_.empty()) return true;
  for (Options part = largest_; 3 * size_of(part) > size_of(whole_);) {
    Options least = part;
    for (const int v : part.mine)
      least = std::ranges::min(least, largest_of(part.after_mine(v, closed_)), {}, size_of);
    if (4 * size_of(least) > 3 * size_of(part)) return false;
    part = least;
  }
  return true;
}

int Cuts::largest_part_after(game::Vertex move) const {
  const int v = *vertices_.find(move);
  const int largest = size_of(largest_of(whole_.after_mine(v, closed_)));
  int before = 0;
  for (const Set& level : levels_) {
    const int after = size_of(largest_) - before - level.size();
    if (level.contains(v)) return std::min(largest, std::max(before, after) + 2 * level.size());
    before += level.size();
  }
  return largest;
}

int Cuts::kills(game::Vertex move) const {
  return whole_.kills(*vertices_.find(move), closed_).size();
}

}  // namespace snortlab::outcome
