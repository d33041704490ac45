// A recipe in the notation of a paper, and back.

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "prove/formula.hpp"
#include "prove/recipe.hpp"
#include "snortlab/errors.hpp"

namespace snortlab::prove {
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
