// A family from its text, and the places that no member has.

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "graph/builders.hpp"
#include "graph/family.hpp"
#include "graph/leaves.hpp"
#include "graph/mark_kinds.hpp"
#include "graph/shape.hpp"
#include "graph/syntax.hpp"

namespace snortlab::graph {
namespace {

/// The number of rows, if the board is a strip whose rows are fixed.
std::optional<std::int64_t> fixed_rows(const BoardName& name) {
  const auto build = kind_named(name.kind).build;
  if (build == build_path || build == build_cycle) return 1;
  const bool has_rows = build == build_rectangle || name.kind == "trapezoid";
  return has_rows && name.sizes[1].is_fixed() ? std::optional(name.sizes[1].constant)
                                              : std::nullopt;
}

/// The end vertex that lies in this column and row of every member, if the column is beyond an end.
std::optional<EndVertex> end_at(const BoardName& name, const Spot& spot) {
  const Linear column = spot.coordinates[0];
  const Linear beyond = column - name.sizes[0];
  const auto row =
      static_cast<int>(spot.coordinates.size() == 1 ? 1 : spot.coordinates[1].constant);
  if (spot.divisor != 1) return std::nullopt;
  if (column.is_fixed() && column.constant < 1)
    return EndVertex{false, row, static_cast<int>(-column.constant)};
  if (beyond.is_fixed() && beyond.constant > 0)
    return EndVertex{true, row, static_cast<int>(beyond.constant - 1)};
  return std::nullopt;
}

/// Why no member of this part has a vertex there. Empty if some may.
std::string absence(const Family::Part& part, const Spot& spot) {
  const BoardName& name = *part.name;
  const std::optional<std::int64_t> rows = fixed_rows(name);
  if (!rows) return {};
  const bool is_one_row = name.sizes.size() == 1;
  if (is_one_row != (spot.coordinates.size() == 1))
    return is_one_row ? "give one number, as in n-1" : "give a column and a row, as in n-1,2";
  const Linear row = is_one_row ? Linear{1} : spot.coordinates[1];
  const auto may_be_in_row = [&](const Spot& point) {
    return point.coordinates[1] == row || !point.coordinates[1].is_fixed();
  };
  if (!row.is_fixed() || std::ranges::any_of(part.points, may_be_in_row)) return {};
  if (row.constant < 1 || row.constant > *rows)
    return fmt::format("no member has a vertex in row {}", row.constant);
  const std::optional<EndVertex> end = end_at(name, spot);
  const auto grows_there = [&](const CountedEnd& one) {
    return !one.count.is_fixed() && one.first == EndVertex{end->on_right, end->row};
  };
  if (!end || std::ranges::count(name.all_ends(), *end) > 0 ||
      std::ranges::any_of(name.counted, grows_there))
    return {};
  return fmt::format("it lies beyond the {} end of every member", end->on_right ? "right" : "left");
}

void spell(Family::Part& part) {
  part.text = part.name->text();
  for (const Spot& point : part.points) part.text += "+" + point.text.substr(point.prefix.size());
  for (const Spot& stem : part.stems) part.text += leaf_text(stem.text.substr(stem.prefix.size()));
}

}  // namespace

Family Family::parse(std::string_view text, base::Budget& budget) {
  Family family;
  const std::vector<std::string_view> texts = summands(text);
  for (const std::string_view summand : texts) {
    Part& part = family.parts_.emplace_back();
    if (is_family_syntax(summand)) part.name = BoardName::parse(additions_in(summand).board);
    part.text = part.name ? part.name->text() : parse_board(summand, budget).name;
  }
  if (family.least() == Parameters{})
    throw InputError(fmt::format("{} is not a family: write n or k for a size, as in tri:n,3",
                                 base::quote(text)));
  for (std::size_t part = 0; part < texts.size(); ++part) {
    if (!family.parts_[part].name) continue;
    const Spot blank{part, texts.size() == 1 ? "" : fmt::format("{}:", part + 1)};
    const Additions additions = additions_in(texts[part]);
    for (const std::string_view point : additions.points) family.add_point(blank, point);
    for (const std::string& stem : additions.stems) family.add_leaf(blank, stem);
  }
  return family;
}

void Family::add_points(std::string_view points) {
  for (const std::string& point : listed_spots(points)) {
    if (parts_.size() > 1)
      throw InputError("in a sum, write points after their board, as in tri:n,3+(3,4)");
    add_point({}, point);
  }
}

void Family::add_leaves(std::string_view stems) {
  for (const std::string& listed : listed_spots(stems)) {
    std::string_view stem = listed;
    const Spot blank = in_its_part(stem);
    add_leaf(blank, stem);
  }
}

void Family::add(std::string_view vertices, Mark mark) {
  for (const std::string& vertex : listed_spots(vertices))
    marks_.push_back({spot_named(vertex), mark});
}

void Family::add(const Marks& marks) {
  for (const MarkKind& kind : mark_kinds)
    for (const std::string& entry : marks.*kind.list) add(entry, kind.mark);
}

Spot Family::spot_named(std::string_view vertex) const {
  const Spot blank = in_its_part(vertex);
  return vertex_in(blank, vertex);
}

void Family::refuse(const Spot& spot, std::string_view advice) const {
  throw InputError(
      fmt::format("{} is no vertex of the family {}: {}", base::quote(spot.text), text(), advice));
}

Spot Family::in_its_part(std::string_view& vertex) const {
  Spot spot{.text = std::string(vertex)};
  if (parts_.size() == 1) return spot;
  const std::size_t colon = vertex.find(':');
  const std::int64_t part = base::whole_number(vertex.substr(0, colon)).value_or(0);
  if (colon == std::string_view::npos || part < 1 || part > std::ssize(parts_))
    refuse(spot, "in a sum, begin with the number of its board, as in 1:n,2");
  spot.part = part - 1;
  spot.prefix = fmt::format("{}:", part);
  vertex.remove_prefix(colon + 1);
  return spot;
}

void Family::read_formulas(Spot& spot, std::string_view formulas) const {
  std::string packed(formulas);
  std::erase_if(packed, base::is_space);
  spot.text = spot.prefix + std::string(formulas);
  // Dropping spaces must not glue "1,2 3" into "1,23".
  if (listed_spots(formulas).size() != 1 || !spot.read(packed))
    refuse(
        spot,
        "count from either end, from the middle or by k, as in 1,1 or n-1,2 or (n+1)/2,2 or k,2");
  if (spot.has(0) && !has(0)) refuse(spot, "it has no n");
}

Spot Family::vertex_in(Spot spot, std::string_view vertex) const {
  const Part& part = parts_[spot.part];
  const std::string lowered = base::lower(vertex);
  spot.text = spot.prefix + std::string(vertex);
  if (!part.name || lowered.starts_with('l') || lowered.starts_with('r')) return spot;
  read_formulas(spot, vertex);
  if (const std::string reason = absence(part, spot); !reason.empty()) refuse(spot, reason);
  return spot;
}

void Family::add_point(Spot spot, std::string_view point) {
  Part& part = parts_[spot.part];
  BoardName& name = *part.name;
  const Kind& kind = kind_named(name.kind);
  if (!kind.takes_ends && kind.build != build_trapezoid && kind.build != build_hexagon)
    throw InputError("points can be added only to a triangular lattice or a square grid, not to " +
                     part.text);
  read_formulas(spot, point);
  if (spot.coordinates.size() != 2) refuse(spot, "give a column and a row, as in n-1,4");
  const auto is_same = [&](const Spot& other) { return other.text == spot.text; };
  if (std::ranges::any_of(part.points, is_same)) return;

  const Linear row = spot.coordinates[1];
  const bool is_in_a_row = kind.takes_ends && row.is_fixed() && row.constant >= 1 &&
                           row.constant <= fixed_rows(name).value_or(0);
  const std::optional<EndVertex> end = is_in_a_row ? end_at(name, spot) : std::nullopt;
  if (is_in_a_row && !end)
    throw InputError(fmt::format(
        "{} cannot be added to {}: in the strip's own rows, a point must lie beyond an end",
        spot.text, part.text));
  if (end && end->primes <= most_primes_of_a_point)
    name = BoardName::parse(name.text() + "+" + end->name());
  else
    part.points.push_back(std::move(spot));
  spell(part);
}

void Family::add_leaf(Spot spot, std::string_view stem) {
  Part& part = parts_[spot.part];
  if (!part.name) {
    if (!takes_additions(part.text))
      throw InputError("in a family, a leaf needs a built-in board, not " + base::quote(part.text));
    part.text = parse_board(part.text + leaf_text(stem)).name;
    return;
  }
  spot = vertex_in(std::move(spot), base::lower(base::trim(stem)));
  const std::string own = spot.text.substr(spot.prefix.size());
  if (own.starts_with("leaf")) {
    const std::int64_t number = base::whole_number(own.substr(4)).value_or(0);
    if (number < 1 || number > std::ssize(part.stems))
      refuse(spot, "no earlier leaf has that name");
  } else if (spot.coordinates.empty()) {
    // A member's name gives each stem by its coordinates.
    const EndVertex end = EndVertex::parse(own);
    if (!kind_named(part.name->kind).takes_ends) refuse(spot, "it has no end vertices");
    const Linear column =
        end.on_right ? part.name->sizes[0] + Linear{1 + end.primes} : Linear{-end.primes};
    spot = vertex_in(std::move(spot), fmt::format("{},{}", column.text(), end.row));
  }
  part.stems.push_back(std::move(spot));
  spell(part);
}

}  // namespace snortlab::graph
