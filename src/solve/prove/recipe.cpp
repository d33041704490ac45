#include "prove/recipe.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "prove/arena.hpp"
#include "prove/formula.hpp"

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

int natural_slant(const check::Strip& strip) {
  return strip.lattice() == graph::Lattice::triangular ? 1 : 0;
}

// A recipe in the notation of a paper, and back.
namespace {

constexpr int largest_number = 10'000;

/// Twice each coefficient of a sum such as "(n+3)/2+i-j".
struct Sum {
  int one = 0;
  int n = 0;
  int i = 0;
  int j = 0;
};

/// Reads loosely. `parse` makes sure by writing the result out again.
Sum read_sum(std::string_view text) {
  Sum sum;
  int sign = 1;
  int weight = 2;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '(' || text.substr(at).starts_with("n/")) weight = 1;
    if (c == '+' || c == '-') sign = c == '+' ? 1 : -1;
    if (c == 'n' || c == 'i' || c == 'j')
      (c == 'n' ? sum.n : c == 'i' ? sum.i : sum.j) = sign * weight;
    if (c == '/') {
      weight = 2;
      ++at;
    } else if (c >= '0' && c <= '9') {
      const std::size_t end = std::min(text.find_first_not_of("0123456789", at), text.size());
      const auto number = base::whole_number(text.substr(at, end - at)).value_or(0);
      sum.one = sign * weight * static_cast<int>(std::min<std::int64_t>(number, largest_number));
      at = end - 1;
    }
  }
  return sum;
}

/// "(a,b)".
std::pair<Sum, Sum> read_point(std::string_view text) {
  const auto parts = base::split(text.substr(text.empty() ? 0 : 1), ',');
  return {read_sum(parts.front()), read_sum(parts.back())};
}

std::string without_spaces(std::string_view text) {
  std::string result(text);
  std::erase_if(result, base::is_space);
  return result;
}

}  // namespace

std::string Column::text() const {
  if (halves_of_n != 1) return formula({{halves_of_n / 2, "n"}, {twice_offset / 2, ""}});
  return twice_offset == 0 ? "n/2" : fmt::format("(n{:+})/2", twice_offset);
}

std::string Recipe::stretch_text() const {
  return fmt::format("{} <= {} <= {}", first_cut, formula({{2, "i"}, {-slant, "j"}}),
                     formula({{1, "n"}, {last_cut, ""}}));
}

std::string Recipe::isometry_text(int rows) const {
  return fmt::format("({},{})",
                     formula({{1, shift.text()}, {isometry.sign, "i"}, {isometry.shear, "j"}}),
                     isometry.flips ? fmt::format("{}-j", rows + 1) : "j");
}

std::string Recipe::move_text() const {
  return first_move ? fmt::format("({},{})", first_move->first.text(), first_move->second) : "none";
}

std::string Recipe::text(int rows) const {
  return fmt::format("{}; {}; {}", stretch_text(), isometry_text(rows), move_text());
}

Recipe Recipe::parse(std::string_view text, int rows) {
  const std::string tight = without_spaces(text);
  const auto parts = base::split(tight, ';');
  const auto cuts = base::split(parts.front(), '<');
  if (parts.size() == 3 && cuts.size() == 3) {
    const auto [column, row] = read_point(parts[1]);
    Recipe recipe{-read_sum(cuts[1]).j / 2,
                  read_sum(cuts[0]).one / 2,
                  read_sum(cuts[2]).one / 2,
                  {column.i < 0 ? -1 : 1, column.j / 2, 0, row.j < 0},
                  {column.i < 0 ? 2 : 1, column.one}};
    if (parts[2] != "none") {
      const auto [move_column, move_row] = read_point(parts[2]);
      recipe.first_move = {{move_column.n, move_column.one}, move_row.one / 2};
    }
    if (without_spaces(recipe.text(rows)) == tight) return recipe;
  }
  throw InputError(fmt::format(
      "{} is not a recipe for {}: write the stretch, the isometry and the first move or none, as "
      "in \"2 <= 2i-j <= n-7; (n+1-i,{}-j); ((n+1)/2,1)\"",
      base::quote(text), base::counted(rows, "row", "rows"), rows + 1));
}

}  // namespace snortlab::prove
