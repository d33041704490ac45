#include "window/recipe.hpp"

#include <algorithm>

#include "strategy/attempt.hpp"

namespace snortlab::prove {

PairRecipe PairRecipe::between(const Member& member, const Block& a, const Block& b, int slant,
                               check::Span cuts, check::Isometry isometry) {
  const bool share_a_block = &a == &b;
  Rate first{};
  Rate last{};
  Rate shift{};
  for (const int p : {0, 1}) {
    const int growth = share_a_block ? a.growth[p] / 2 : a.growth[p];
    const int b_starts = share_a_block ? a.start[p] + growth : b.start[p];
    first[p] = 2 * a.start[p];
    last[p] = 2 * (a.start[p] + growth);
    shift[p] = isometry.sign < 0 ? b_starts + growth + a.start[p] : b_starts - a.start[p];
  }
  const Parameters at = member.members.base;
  return {slant,
          Column::through(cuts.first, at, first),
          Column::through(cuts.last, at, last),
          {isometry.sign, isometry.shear, 0, isometry.flips},
          Column::through(isometry.shift, at, shift),
          a.height,
          {a.part, b.part},
          {a.first_row, b.first_row}};
}

Rate PairRecipe::growth() const {
  return {(last_cut.rate[0] - first_cut.rate[0]) / 2, (last_cut.rate[1] - first_cut.rate[1]) / 2};
}

check::Stretches PairRecipe::on(const check::Progression& members) const {
  const auto [at, step] = members;
  check::Stretches pair{{},    isometry,   {growth()[0] * step[0] / 4, growth()[1] * step[1] / 4},
                        parts, first_rows, by_induction};
  pair.isometry.shift = shift.at(at);
  // The shifts round down, negative numbers too.
  for (int j = first_rows[0]; j < first_rows[0] + height; ++j)
    pair.rows.push_back(
        {(first_cut.at(at) + slant * j + 1) >> 1, (last_cut.at(at) + slant * j) >> 1});
  return pair;
}

Recipe::Move Recipe::following(const Member& member, Vertex v) const {
  const auto [at, step] = member.members;
  const Site site = member.site(v);
  const Parameters tag = Growth(member, stretches(member.members)).tag(site);
  const Rate rate{4 * tag[0] / std::max(1, step[0]), 4 * tag[1] / std::max(1, step[1])};
  return {site.part, Column::through(site.point.i, at, rate), site.point.j};
}

std::vector<check::Stretches> Recipe::stretches(const check::Progression& members) const {
  std::vector<check::Stretches> all;
  for (const PairRecipe& recipe : pairs)
    if (check::Stretches pair = recipe.on(members);
        pair.growth != Parameters{} || !(pair.by_induction || is_too_short_to_keep(pair)))
      all.push_back(std::move(pair));
  return all;
}

std::optional<check::Stretches> Recipe::inducted(const check::Progression& members) const {
  for (check::Stretches& pair : stretches(members))
    if (pair.by_induction) return std::move(pair);
  return std::nullopt;
}

std::optional<Attempt> Recipe::attempt(const Member& member) const {
  Attempt result;
  if (first_move) {
    const auto& [part, column, row] = *first_move;
    result.first_move = member.at({part, {column.at(member.members.base), row}});
    if (!result.first_move) return std::nullopt;
  }
  result.stretches = copies_on(member, stretches(member.members));
  std::vector<Vertex>& mirror = result.mirror = partners(member.graph.size(), result.stretches);
  std::vector<Vertex> window;
  for (Vertex v = 0; v < member.graph.size(); ++v)
    if (mirror[v] == no_vertex) window.push_back(v);
  for (const PairRecipe& pair : pairs)
    if (!pair.by_induction) add_mirror_images(member, pair.on(member.members), window, mirror);
  return result;
}

bool Recipe::suits(const check::Progression& members) const {
  const auto stays_whole = [&](Rate rate) {
    return rate[0] * members.step[0] % 4 == 0 && rate[1] * members.step[1] % 4 == 0;
  };
  const auto is_whole = [&](Column column) {
    return column.quarters_at(members.base) % 4 == 0 && stays_whole(column.rate);
  };
  const auto fits = [&](const PairRecipe& pair) {
    return is_whole(pair.shift) && stays_whole(pair.growth());
  };
  return std::ranges::all_of(pairs, fits) && (!first_move || is_whole(first_move->column));
}

check::Progression finest(check::Progression members) {
  for (int& step : members.step) step = step > 0 ? check::longest_step : 0;
  return members;
}

int rows_of(const graph::Family& family, int part) {
  const auto& name = family.parts()[part].name;
  return name ? check::Strip::of(*name).value().rows : 0;
}

bool is_too_short_to_keep(const check::Stretches& pair) {
  return std::ranges::any_of(pair.rows, [](check::Span row) { return row.last <= row.first; });
}

void add_mirror_images(const Member& member, const check::Stretches& pair,
                       std::span<const Vertex> vertices, std::vector<Vertex>& mirror) {
  for (const Vertex v : vertices) {
    const auto [part, point] = member.site(v);
    const int up = point.j - pair.first_rows[0];
    if (part != pair.parts[0] || up < 0 || up >= std::ssize(pair.rows)) continue;
    const auto image = member.around({pair.parts[1], pair.image(point)});
    if (!image || mirror[v] != no_vertex || mirror[*image] != no_vertex) continue;
    mirror[v] = *image;
    mirror[*image] = v;
  }
}

std::vector<check::Isometry> isometries_of(const Member& member, const Block& a, const Block& b) {
  std::vector<check::Isometry> all;
  if (a.height != b.height) return all;
  for (const auto& [sign, flips] : {std::pair(-1, true), {1, false}, {-1, false}, {1, true}})
    for (const int shear : {0, -1, 1}) {
      const check::Isometry isometry{sign, shear, 0, flips};
      if (a.height == 1 && (shear != 0 || flips != (sign < 0))) continue;
      if (member.strip(a.part).keeps_edges(isometry, a.height, member.strip(b.part)))
        all.push_back(isometry);
    }
  return all;
}

std::string kind_of(const check::Isometry& isometry) {
  if (isometry.sign < 0) return isometry.flips ? "half-turn" : "reflection";
  return isometry.flips ? "glide reflection" : "translation";
}

int natural_slant(const check::Strip& strip) {
  return strip.lattice == graph::Lattice::triangular ? 1 : 0;
}

}  // namespace snortlab::prove
