// A recipe in the notation of a paper.

#include <fmt/core.h>

#include <numeric>

#include "follow/formula.hpp"
#include "window/recipe.hpp"

namespace snortlab::prove {
namespace {

std::string part_text(const graph::Family& family, int part) {
  return family.parts().size() == 1 ? "" : fmt::format("{}:", part + 1);
}

}  // namespace

std::string Column::text(const graph::Family& family) const {
  const int constant = quarters_at(family.member_with({0, 0}));
  const int of_n = quarters_at(family.member_with({1, 0})) - constant;
  const int of_k = quarters_at(family.member_with({0, 1})) - constant;
  const int common = std::gcd(std::gcd(4, constant), std::gcd(of_n, of_k));
  std::string sum = formula({{of_n / common, "n"}, {of_k / common, "k"}, {constant / common, ""}});
  if (common == 4) return sum;
  const bool is_one_term = sum.find_first_of("+-") == std::string::npos;
  return fmt::format("{}/{}", is_one_term ? sum : "(" + sum + ")", 4 / common);
}

std::string PairRecipe::stretch_text(const graph::Family& family) const {
  const std::string part = part_text(family, parts[0]);
  std::string text =
      fmt::format("{}{}{} <= {} <= {}", part, part.empty() ? "" : " ", first_cut.text(family),
                  formula({{2, "i"}, {-slant, "j"}}), last_cut.text(family));
  if (height == rows_of(family, parts[0])) return text;
  return fmt::format("{}, {} <= j <= {}", text, first_rows[0], first_rows[0] + height - 1);
}

std::string PairRecipe::isometry_text(const graph::Family& family) const {
  const auto [a, b] = first_rows;
  return fmt::format(
      "{}({},{})", part_text(family, parts[1]),
      formula({{1, shift.text(family)}, {isometry.sign, "i"}, {isometry.shear, "j"}}),
      isometry.flips ? formula({{a + b + height - 1, ""}, {-1, "j"}})
                     : formula({{1, "j"}, {b - a, ""}}));
}

std::string Recipe::move_text(const graph::Family& family) const {
  if (!first_move) return "none";
  const auto& [part, column, row] = *first_move;
  return fmt::format("{}({},{})", part_text(family, part), column.text(family), row);
}

std::string Recipe::text(const graph::Family& family) const {
  std::string items;
  for (const PairRecipe& pair : pairs)
    items += fmt::format("{}; {}{}; ", pair.stretch_text(family), pair.isometry_text(family),
                         pair.by_induction ? " by induction" : "");
  return items + move_text(family);
}

}  // namespace snortlab::prove
