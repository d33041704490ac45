#include "follow/member.hpp"

#include <algorithm>
#include <utility>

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

const graph::Spot* Member::added_at(Site site) const {
  for (const graph::Spot& point : family.parts()[site.part].points)
    if (point.point_at(family.shown(members.base)) == site.point) return &point;
  return nullptr;
}

bool Member::is_leaf(Vertex v) const {
  const auto [part, point] = sites_[v];
  return point.j < grids_[part].rows.first + std::ssize(family.parts()[part].stems);
}

std::vector<Vertex> Member::anchors(base::Budget& budget) const {
  const std::vector<Vertex> named = family.vertices_at(family.spots(), graph, members.base, budget);
  std::vector<Vertex> all = named;
  for (const Vertex v : named)
    if (added_at(sites_[v]) != nullptr)
      all.insert(all.end(), graph.neighbours(v).begin(), graph.neighbours(v).end());
  return all;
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
    for (const graph::Spot* const spot : family.spots()) {
      if (!family.counts_from_the_place() || std::cmp_not_equal(spot->part, part) ||
          !family.is_placed_by_k(*spot))
        continue;
      Block right = all[rectangle];
      all[rectangle].columns.last = spot->point_at(family.shown(members.base)).i;
      right.columns.first = all[rectangle].columns.last + 1;
      right.start = all[rectangle].growth = rate_of(family.in_own_terms(spot->coordinates[0]));
      for (const int p : {0, 1}) right.growth[p] -= right.start[p];
      all.push_back(right);
      break;
    }
  }
  return all;
}

}  // namespace snortlab::prove
