#include "follow/member.hpp"

#include <algorithm>

namespace snortlab::prove {

Member::Member(const graph::Family& of, check::Progression progression, base::Budget& budget)
    : Member(of, progression, of.member(progression.base, budget), budget) {
  memory_.add(graph.bytes());
}

Member::Member(graph::Family of, check::Progression progression, graph::MarkedGraph built,
               base::Budget& budget)
    : family(std::move(of)),
      members(progression),
      board(std::move(built)),
      strips_(check::strips_of(family)),
      sites_(family.places(graph, members.base, budget)),
      grids_(strips_.size()),
      memory_(budget, sizeof(Site) * sites_.size()) {
  for (const auto& [part, point] : sites_) {
    Grid& grid = grids_[part];
    grid.columns = {std::min(grid.columns.first, point.i), std::max(grid.columns.last, point.i)};
    grid.rows = {std::min(grid.rows.first, point.j), std::max(grid.rows.last, point.j)};
  }
  for (Grid& grid : grids_) {
    const std::size_t size = grid.place_of({grid.columns.last, grid.rows.last}) + 1;
    memory_.add(sizeof(Vertex) * size);
    grid.vertices.assign(size, no_vertex);
  }
  for (Vertex v = 0; v < graph.size(); ++v, budget.step()) {
    Grid& grid = grids_[sites_[v].part];
    grid.vertices[grid.place_of(sites_[v].point)] = v;
  }
}

std::optional<Vertex> Member::around(Site site) const {
  if (const int length = grids_[site.part].columns.last; strip(site.part).is_ring)
    site.point.i = ((site.point.i - 1) % length + length) % length + 1;
  return at(site);
}

Rate Member::rate_of(const graph::Linear& column) const {
  return {members.step[0] > 0 ? 4 * column.times[0] : 0,
          members.step[1] > 0 ? 4 * column.times[1] : 0};
}

std::vector<Block> Member::blocks() const {
  std::vector<Block> all;
  for (int part = 0; part < std::ssize(strips_); ++part) {
    if (!strips_[part]) continue;
    const check::Strip& one = strip(part);
    const check::Span whole = grids_[part].columns;
    const auto length = static_cast<int>(one.columns.at(members.base));
    const std::size_t rectangle = all.size();
    all.push_back({part, 1, one.rows, whole, {}, rate_of(one.columns)});
    const graph::CountedEnd* previous = nullptr;
    for (const graph::CountedEnd& end : one.growing_ends) {
      const auto [on_right, row, primes] = end.first;
      const Rate growth = rate_of(end.count);
      if (previous != nullptr && *previous == graph::CountedEnd{{on_right, row - 1}, end.count}) {
        ++all.back().height;
      } else if (on_right) {
        all[rectangle].columns.last = length;
        all.push_back({part, row, 1, {length + 1, whole.last}, rate_of(one.columns), growth});
      } else {
        all[rectangle].columns.first = 1;
        all.push_back({part, row, 1, {whole.first, 0}, {-growth[0], -growth[1]}, growth});
      }
      previous = &end;
    }
  }
  return all;
}

}  // namespace snortlab::prove
