#include "game/options.hpp"

#include <algorithm>

namespace snortlab::game {

Numbering::Numbering(std::span<const Vertex> vertices)
    : vertices_(vertices.begin(), vertices.end()), by_vertex_(vertices.size()) {
  for (int number = 0; number < size(); ++number) by_vertex_[number] = {vertices[number], number};
  std::ranges::sort(by_vertex_);
}

std::optional<int> Numbering::find(Vertex v) const {
  const auto found = std::ranges::lower_bound(by_vertex_, v, {}, &std::pair<Vertex, int>::first);
  if (found == by_vertex_.end() || found->first != v) return std::nullopt;
  return found->second;
}

}  // namespace snortlab::game
