#include "decide/likeness.hpp"

#include <algorithm>
#include <vector>

#include "cgt/value.hpp"
#include "outcome/summands.hpp"

namespace snortlab::decide {
namespace {

std::size_t distinct(std::vector<std::uint64_t> hashes) {
  std::ranges::sort(hashes);
  return std::unique(hashes.begin(), hashes.end()) - hashes.begin();
}

}  // namespace

bool has_many_equal_parts(const game::Position& position, base::Budget& budget) {
  const outcome::Summands sum(position, budget);
  if (sum.vertex_count() > game::max_component_vertices) return false;
  const game::Numbering vertices(sum.vertices());
  const std::size_t size = vertices.size();
  std::vector<std::vector<int>> neighbours(size);
  std::vector<std::uint64_t> open(size);
  std::vector<std::uint64_t> closed(size);
  std::vector<std::uint64_t> colours(size);
  for (int v = 0; v < vertices.size(); ++v) {
    for (const game::Vertex next : position.graph().neighbours(vertices[v]))
      if (const auto u = vertices.find(next)) neighbours[v].push_back(*u);
    for (const int u : neighbours[v]) open[v] += cgt::mix(u + 1);
    closed[v] = open[v] + cgt::mix(v + 1);
    colours[v] = (position.may_colour(Player::left, vertices[v]) ? 1 : 0) +
                 (position.may_colour(Player::right, vertices[v]) ? 2 : 0);
  }
  const std::size_t twins = 2 * size - distinct(open) - distinct(closed);
  if (3 * twins > size) return true;
  const auto leaves = std::ranges::count(neighbours, 1U, &std::vector<int>::size);
  if (leaves < 5 && sum.parts.size() < 3) return false;

  // Vertices keep equal colours for as long as they look alike from further and further away.
  for (std::size_t kinds = 0; 3 * kinds <= size;) {
    std::vector<std::uint64_t> next(size);
    for (std::size_t v = 0; v < size; ++v) {
      budget.step(1 + neighbours[v].size());
      for (const int u : neighbours[v]) next[v] += cgt::mix(colours[u]);
      next[v] = cgt::mix(next[v] + 3 * colours[v]);
    }
    colours = std::move(next);
    const std::size_t before = std::exchange(kinds, distinct(colours));
    if (kinds <= before) return true;
  }
  return false;
}

}  // namespace snortlab::decide
