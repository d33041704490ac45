#include "graph/kinds.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "graph/builders.hpp"
#include "graph/lattice.hpp"
#include "snortlab/errors.hpp"

namespace snortlab::graph {
namespace {

constexpr Moves along(const Joining& joining, Moves::Reach reach = Moves::one_step) {
  return {joining.lattice, joining.steps, reach};
}

constexpr Moves diagonals{Lattice::square, king.steps.last(2), Moves::slides};

constexpr auto kinds = std::to_array<Kind>({
    {"tri", "tri:7,3", 2, 1, build_rectangle, along(tri), true},
    {"triangle", "triangle:5", 1, 1, build_trapezoid, along(tri)},
    {"trapezoid", "trapezoid:5,3", 2, 1, build_trapezoid, along(tri)},
    {"hexagon", "hexagon:3", 1, 1, build_hexagon, along(tri)},
    {"grid", "grid:4,5", 2, 1, build_rectangle, along(grid), true},
    {"torus", "torus:4,5", 2, 1, build_rectangle, along(grid, Moves::wraps_both)},
    {"cylinder", "cylinder:4,5", 2, 1, build_rectangle, along(grid, Moves::wraps_columns)},
    {"tritorus", "tritorus:4,5", 2, 1, build_rectangle, along(tri, Moves::wraps_both)},
    {"tricylinder", "tricylinder:4,5", 2, 1, build_rectangle, along(tri, Moves::wraps_columns)},
    {"king", "king:4,5", 2, 1, build_rectangle, along(king)},
    {"queen", "queen:4,5", 2, 1, build_rectangle, along(king, Moves::slides)},
    {"rook", "rook:4,5", 2, 1, build_rectangle, along(grid, Moves::slides)},
    {"bishop", "bishop:4,5", 2, 1, build_rectangle, diagonals},
    {"knight", "knight:4,5", 2, 1, build_rectangle, along(knight)},
    {"path", "path:6", 1, 1, build_path, {Lattice::none, grid.steps.first(1)}},
    {"cycle",
     "cycle:5",
     1,
     3,
     build_cycle,
     {Lattice::none, grid.steps.first(1), Moves::wraps_columns}},
    {"complete", "complete:5", 1, 1, build_complete},
    {"bipartite", "bipartite:3,4", 2, 1, build_bipartite},
    {"petersen", "petersen", 0, 0, build_petersen},
    {"star", "star:4", 1, 0, build_star},
    {"wheel", "wheel:5", 1, 3, build_wheel},
    {"hypercube", "hypercube:3", 1, 1, build_hypercube},
    {"caterpillar", "caterpillar:3,2,3", any_count, 0, build_caterpillar},
    {"apollonian", "apollonian:4", 1, 0, build_apollonian},
});

}  // namespace

const Kind* find_kind(std::string_view kind) {
  const auto found = std::ranges::find(kinds, kind, &Kind::kind);
  return found == kinds.end() ? nullptr : &*found;
}

const Kind& kind_named(std::string_view kind) {
  if (const Kind* family = find_kind(kind)) return *family;
  std::vector<std::string> names{"g6", "s6", "edges", "trishape", "gridshape"};
  for (const Kind& family : kinds) names.emplace_back(family.kind);
  throw InputError(fmt::format("unknown board family {}; nearest names: {}", base::quote(kind),
                               base::nearest(kind, names)));
}

void require_possible(const BoardName& name) {
  if (name.kind == "trapezoid" && name.sizes[1].constant > name.sizes[0].constant)
    throw Impossible(
        fmt::format("{} has more rows than its first row has points", base::quote(name.text())));
}

Graph build(const BoardName& name, base::Budget& budget) {
  const Kind& family = kind_named(name.kind);
  if (name.is_family())
    throw InputError(fmt::format(
        "{} is a family of boards: put a number for {}, or give it to 'prove' or 'census'",
        base::quote(name.text()), name.has(0) ? 'n' : 'k'));
  const std::vector<EndVertex> ends = name.all_ends();
  Order order{{}, ends, family.moves, budget};
  for (const auto& [size, times] : name.sizes) {
    if (size < family.least_size)
      throw InputError(fmt::format("size {} is out of range: a {} board's sizes are at least {}",
                                   size, family.kind, family.least_size));
    // No board has fewer vertices than one of its sizes, and this keeps products from overflowing.
    require_size(size);
    order.sizes.push_back(size);
  }
  require_possible(name);
  return family.build(order);
}

}  // namespace snortlab::graph
