// A recipe in the notation of a paper, and back.

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "base/text.hpp"
#include "follow/formula.hpp"
#include "window/recipe.hpp"

namespace snortlab::prove {
namespace {

constexpr int largest_number = 10'000;
constexpr int largest_multiple = 9;
constexpr std::size_t longest_recipe = 2000;

/// Four times each coefficient of a sum such as "(n+3)/2+i-j".
struct Sum {
  Column column;
  int i = 0;
  int j = 0;
};

/// Adds the terms of a sum without brackets, each counted as `quarters` quarters.
void add_terms(Sum& sum, std::string_view text, int quarters) {
  while (!text.empty()) {
    std::string_view term = text.substr(0, text.find_first_of("+-", 1));
    text.remove_prefix(term.size());
    const int sign = term[0] == '-' ? -1 : 1;
    if (term[0] == '-' || term[0] == '+') term.remove_prefix(1);
    const std::size_t end = std::min(term.find_first_not_of("0123456789"), term.size());
    const std::string_view symbol = term.substr(end);
    const std::int64_t number = base::whole_number(term.substr(0, end)).value_or(1);
    const std::int64_t most = symbol.empty() ? largest_number : largest_multiple;
    int& coefficient = symbol == "n"   ? sum.column.rate[0]
                       : symbol == "k" ? sum.column.rate[1]
                       : symbol == "i" ? sum.i
                       : symbol == "j" ? sum.j
                                       : sum.column.quarters;
    coefficient = sign * quarters * static_cast<int>(std::min(number, most));
  }
}

/// Reads loosely. `parse` makes sure by writing the result out again.
Sum read_sum(std::string_view text) {
  Sum sum;
  // What is divided comes first.
  if (const std::size_t bar = text.find('/'); bar != std::string_view::npos) {
    const bool has_brackets = bar >= 2 && text[0] == '(';
    add_terms(sum, has_brackets ? text.substr(1, bar - 2) : text.substr(0, bar),
              text.substr(bar).starts_with("/4") ? 1 : 2);
    text.remove_prefix(std::min(bar + 2, text.size()));
  }
  add_terms(sum, text, 4);
  return sum;
}

/// Takes the "2:" from an item for a sum. Returns the part, from 0.
int read_part(std::string_view& item, const graph::Family& family) {
  const std::size_t colon = item.find(':');
  if (colon == std::string_view::npos) return 0;
  const std::int64_t number = base::whole_number(item.substr(0, colon)).value_or(1);
  item.remove_prefix(colon + 1);
  return static_cast<int>(std::clamp<std::int64_t>(number, 1, std::ssize(family.parts()))) - 1;
}

/// "(a,b)".
std::pair<Sum, Sum> read_point(std::string_view text) {
  const auto parts = base::split(text.size() < 2 ? text : text.substr(1, text.size() - 2), ',');
  return {read_sum(parts.front()), read_sum(parts.back())};
}

/// 0 for a part with no parameter.
int rows_of(const graph::Family& family, int part) {
  const auto& name = family.parts()[part].name;
  return name ? check::Strip::of(*name).value().rows : 0;
}

/// "a<=2i-j<=b" or "a<=2i-j<=b,2<=j<=3", and "(c-i,5-j)".
std::optional<PairRecipe> read_pair(std::string_view stretch, std::string_view image,
                                    const graph::Family& family) {
  constexpr std::string_view suffix = "byinduction";
  PairRecipe pair{.parts = {read_part(stretch, family), read_part(image, family)},
                  .by_induction = image.ends_with(suffix)};
  if (pair.by_induction) image.remove_suffix(suffix.size());
  std::vector<Sum> terms;
  for (const std::string_view bounds : base::split(stretch, ','))
    for (const std::string_view term : base::split(bounds, '<'))
      terms.push_back(read_sum(term.substr(term.starts_with('=') ? 1 : 0)));
  if (terms.size() != 3 && terms.size() != 6) return std::nullopt;
  const int first_row = terms.size() == 3 ? 1 : terms[3].column.at({});
  const int last_row = terms.size() == 3 ? rows_of(family, pair.parts[0]) : terms[5].column.at({});
  const auto [column, row] = read_point(image);
  pair.slant = -terms[1].j / 4;
  pair.first_cut = terms[0].column;
  pair.last_cut = terms[2].column;
  pair.isometry = {column.i < 0 ? -1 : 1, column.j / 4, 0, row.j < 0};
  pair.shift = column.column;
  pair.height = last_row - first_row + 1;
  pair.first_rows = {first_row, row.column.at({}) + (row.j < 0 ? -last_row : first_row)};
  for (const int side : {0, 1})
    if (pair.height < 1 || pair.first_rows[side] < 1 ||
        pair.first_rows[side] + pair.height - 1 > rows_of(family, pair.parts[side]))
      return std::nullopt;
  return pair;
}

std::string without_spaces(std::string_view text) {
  std::string result(text);
  std::erase_if(result, base::is_space);
  return result;
}

std::string part_text(const graph::Family& family, int part) {
  return family.parts().size() == 1 ? "" : fmt::format("{}:", part + 1);
}

}  // namespace

std::string Column::text() const {
  const int common = std::gcd(std::gcd(4, quarters), std::gcd(rate[0], rate[1]));
  std::string sum =
      formula({{rate[0] / common, "n"}, {rate[1] / common, "k"}, {quarters / common, ""}});
  if (common == 4) return sum;
  const bool is_one_term = sum.find_first_of("+-") == std::string::npos;
  return fmt::format("{}/{}", is_one_term ? sum : "(" + sum + ")", 4 / common);
}

std::string PairRecipe::stretch_text(const graph::Family& family) const {
  const std::string part = part_text(family, parts[0]);
  std::string text =
      fmt::format("{}{}{} <= {} <= {}", part, part.empty() ? "" : " ", first_cut.text(),
                  formula({{2, "i"}, {-slant, "j"}}), last_cut.text());
  if (height == rows_of(family, parts[0])) return text;
  return fmt::format("{}, {} <= j <= {}", text, first_rows[0], first_rows[0] + height - 1);
}

std::string PairRecipe::isometry_text(const graph::Family& family) const {
  const auto [a, b] = first_rows;
  return fmt::format("{}({},{})", part_text(family, parts[1]),
                     formula({{1, shift.text()}, {isometry.sign, "i"}, {isometry.shear, "j"}}),
                     isometry.flips ? formula({{a + b + height - 1, ""}, {-1, "j"}})
                                    : formula({{1, "j"}, {b - a, ""}}));
}

std::string Recipe::move_text(const graph::Family& family) const {
  if (!first_move) return "none";
  const auto& [part, column, row] = *first_move;
  return fmt::format("{}({},{})", part_text(family, part), column.text(), row);
}

std::string Recipe::text(const graph::Family& family) const {
  std::string items;
  for (const PairRecipe& pair : pairs)
    items += fmt::format("{}; {}{}; ", pair.stretch_text(family), pair.isometry_text(family),
                         pair.by_induction ? " by induction" : "");
  return items + move_text(family);
}

Recipe Recipe::parse(std::string_view text, const graph::Family& family) {
  const std::string tight = without_spaces(text);
  const auto items = base::split(tight, ';');
  Recipe recipe;
  for (std::size_t k = 0; k + 2 < items.size() && text.size() <= longest_recipe; k += 2)
    if (const auto pair = read_pair(items[k], items[k + 1], family)) recipe.pairs.push_back(*pair);
  if (std::string_view move = items.back(); move != "none") {
    const int part = read_part(move, family);
    const auto [column, row] = read_point(move);
    recipe.first_move = {part, column.column, row.column.at({})};
  }
  if (std::ranges::count(recipe.pairs, true, &PairRecipe::by_induction) > 1)
    throw InputError("a recipe has at most one pair by induction");
  if (!recipe.pairs.empty() && without_spaces(recipe.text(family)) == tight) return recipe;
  throw InputError(fmt::format(
      "{} is not a recipe for {}: write the stretch, the isometry and the first move or none, as "
      "in \"2 <= 2i-j <= n-7; (n+1-i,4-j); ((n+1)/2,2)\" for 3 rows",
      base::quote(text), family.text()));
}

}  // namespace snortlab::prove
