#include "explain/rules.hpp"

#include <algorithm>

namespace snortlab::explain {

Rules::Rules(const check::Game& checked, const check::Strategy& strategy)
    : numbering_(strategy.vertices),
      game_(checked.graph, {numbering_, checked.copy}),
      layout_(checked.graph) {
  checked.budget.step(checked.graph.size() + strategy.vertices.size() * strategy.vertices.size());
  start_.spare = checked.spare;
  for (int k = 0; k < numbering_.size(); ++k) {
    if (checked.mine[vertex(k)] && checked.in_window(vertex(k))) start_.mine.insert(k);
    if (checked.theirs[vertex(k)]) start_.theirs.insert(k);
  }
}

std::vector<Vertex> Rules::vertices(const Set& set) const {
  std::vector<Vertex> list;
  for (const int k : set) list.push_back(vertex(k));
  std::ranges::sort(list);
  return list;
}

std::optional<Count> Rules::covers(const Position& position, const Position& other) const {
  const auto cover = game_.cover(position, other);
  if (!cover || cover->least_spare() > position.spare) return std::nullopt;
  return Count{position.spare, cover->free.size(), cover->cost - other.spare, other.spare};
}

std::optional<Position> Rules::moved(const Position& position, const graph::Isometry& map,
                                     const Rules& to) const {
  const Set support = position.mine | position.theirs | game_.mirror.of(position.theirs);
  std::vector<int> target(numbering_.size());
  for (const int k : support) {
    const auto v = to.layout_.at(map(point(k)));
    const auto place = v ? to.numbering_.find(*v) : std::nullopt;
    if (!place || to.game_.in_frontier(*place) != game_.in_frontier(k)) return std::nullopt;
    target[k] = *place;
  }
  const auto image = [&](const Set& set) {
    Set result;
    for (const int k : set) result.insert(target[k]);
    return result;
  };
  const Set whole = image(support);
  for (const int k : support)
    if (image(game_.closed[k] & support) != (to.game_.closed[target[k]] & whole) ||
        image(game_.mirror[k]) != to.game_.mirror[target[k]])
      return std::nullopt;
  return Position{{image(position.mine), image(position.theirs)}, position.spare};
}

}  // namespace snortlab::explain
