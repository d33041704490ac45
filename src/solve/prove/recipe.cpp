#include "prove/recipe.hpp"

namespace snortlab::prove {

Recipe Recipe::of(int n, int slant, int first_cut, int last_cut, check::Isometry isometry) {
  return {slant, first_cut, last_cut - n, isometry,
          Column::of(isometry.shift, n, isometry.sign < 0 ? 2 : 1)};
}

void Recipe::set_first_move(const check::Strip& strip, int n, Point point) {
  const check::Stretches now = stretches(strip, n);
  const int part = point.i < now.rows[point.j - 1].first           ? 0
                   : point.i < strip.image_row(now, point.j).first ? 1
                                                                   : 2;
  first_move = {Column::of(point.i, n, part), point.j};
}

check::Stretches Recipe::stretches(const check::Strip& strip, int n) const {
  check::Stretches result{{}, isometry};
  result.isometry.shift = shift.at(n);
  // The shifts round down, negative numbers too.
  for (int j = 1; j <= strip.rows(); ++j)
    result.rows.push_back({(first_cut + slant * j + 1) >> 1, (n + last_cut + slant * j) >> 1});
  return result;
}

std::optional<Attempt> Recipe::attempt(const StripBoard& board) const {
  Attempt result;
  if (first_move) {
    result.first_move = board.layout.at({first_move->first.at(board.n), first_move->second});
    if (!result.first_move) return std::nullopt;
  }
  const check::Stretches now = stretches(board.strip, board.n);
  result.mirror.assign(board.graph.size(), no_vertex);
  for (Vertex v = 0; v < board.graph.size(); ++v) {
    const Point point = board.layout.point(v);
    const auto image = board.layout.at(board.strip.image(now.isometry, point));
    if (!image) continue;
    const check::Span row = now.rows[point.j - 1];
    if (row.first <= point.i && point.i <= row.last) result.stretches.emplace_back(v, *image);
    if (result.mirror[v] == no_vertex && result.mirror[*image] == no_vertex) {
      result.mirror[v] = *image;
      result.mirror[*image] = v;
    }
  }
  return result;
}

bool Recipe::suits_parity(int n) const {
  const auto whole = [&](Column column) {
    return (column.halves_of_n * n + column.twice_offset) % 2 == 0;
  };
  return whole(shift) && (!first_move || whole(first_move->first));
}

std::vector<check::Isometry> isometries_of(const check::Strip& strip) {
  std::vector<check::Isometry> all;
  for (const auto& [sign, flips] : {std::pair(-1, true), {1, false}, {-1, false}, {1, true}})
    for (const int shear : {0, -1, 1}) {
      const check::Isometry isometry{sign, shear, 0, flips};
      if (strip.rows() == 1 && (shear != 0 || flips != (sign < 0))) continue;
      if (strip.keeps_edges(isometry)) all.push_back(isometry);
    }
  return all;
}

std::string kind_of(const check::Isometry& isometry) {
  if (isometry.sign < 0) return isometry.flips ? "half-turn" : "reflection";
  return isometry.flips ? "glide reflection" : "translation";
}

int natural_slant(const check::Strip& strip) { return strip.family().kind == "tri" ? 1 : 0; }

}  // namespace snortlab::prove
