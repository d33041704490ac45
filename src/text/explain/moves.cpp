#include "explain/moves.hpp"

#include <algorithm>

namespace snortlab::explain {
namespace {

using graph::Isometry;

std::vector<Isometry> symmetries(const Rules& rules, std::span<const Isometry> turns,
                                 const Position& position) {
  const auto least = [&](const Isometry& map) {
    std::optional<graph::Point> found;
    for (const int k : position.theirs)
      found = std::min(found.value_or(map(rules.point(k))), map(rules.point(k)));
    return found.value_or(graph::Point{});
  };
  std::vector<Isometry> found;
  for (const Isometry& turn : turns) {
    Isometry map = turn;
    map.shift = least({}) - least(turn);
    if (!is_identity(map) && rules.moved(position, map, rules) == position) found.push_back(map);
  }
  return found;
}

}  // namespace

std::vector<std::pair<Line, int>> lines_of(const Rules& rules,
                                           std::span<const graph::Isometry> turns,
                                           const Position& position, base::Budget& budget) {
  std::vector<std::tuple<int, Vertex, int>> by_harm;
  for (const int u : position.theirs)
    by_harm.emplace_back(-rules.harm(position, u).size(), rules.vertex(u), u);
  std::ranges::sort(by_harm);
  const std::vector<Isometry> maps = symmetries(rules, turns, position);

  std::vector<std::pair<Line, int>> lines;
  for (const auto& entry : by_harm) {
    const int u = std::get<2>(entry);
    budget.step(8 * lines.size());
    const auto stronger = std::ranges::find_if(lines, [&](const auto& line) {
      return !rules.game().in_frontier(u) && !rules.game().in_frontier(line.second) &&
             rules.harm(position, u).is_subset_of(rules.harm(position, line.second));
    });
    if (stronger != lines.end()) {
      stronger->first.dominated.push_back(rules.vertex(u));
      continue;
    }
    Line line{rules.vertex(u)};
    for (const auto& [earlier, place] : lines)
      for (const Isometry& map : maps)
        if (!earlier.like && map(rules.point(place)) == rules.point(u))
          line.like.emplace(rules.vertex(place), map);
    lines.emplace_back(std::move(line), u);
  }
  std::ranges::sort(lines, {}, [](const auto& line) { return line.first.move; });
  // Any move in the window dominates his spare move.
  if (position.spare < 0 && rules.game().count_in_window(position.theirs) == 0)
    lines.emplace_back(Line{}, prove::spare_move);
  return lines;
}

}  // namespace snortlab::explain
