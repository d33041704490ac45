#include "window/recipe_reader.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"

namespace snortlab::prove {
namespace {

constexpr int largest_number = 10'000;
constexpr int largest_multiple = 9;
constexpr std::size_t longest_recipe = 2000;

/// Four times each coefficient of a sum such as "(n+3)/2+i-j": the constant, and then by `symbols`.
using Quarters = std::array<int, 5>;
constexpr std::string_view symbols = "nkij";

/// Each function takes what it reads from the front of the text. Spaces count for nothing.
class RecipeReader {
 public:
  /// `refusal` is the message for any fault.
  RecipeReader(std::string_view text, const graph::Family& family, std::string refusal)
      : text_(text), family_(family), refusal_(std::move(refusal)) {
    require(text.size() <= longest_recipe);
    std::erase_if(text_, base::is_space);
  }

  Recipe recipe() {
    Recipe result;
    do result.pairs.push_back(pair());
    while (text_.find(';') != std::string::npos);
    if (!takes("none")) {
      const int part = part_number();
      const Column i = column(expect("(").sum());
      result.first_move = {part, i, whole(expect(",").sum())};
      expect(")");
    }
    require(text_.empty());
    return result;
  }

  /// "odd n", "n = 1 mod 4" or "n = 3 and even k".
  check::Progression members() {
    check::Progression result{{}, {}};
    for (const int p : {0, 1}) {
      if (!family_.has(p)) continue;
      if (p == 1 && family_.has(0)) expect("and");
      const bool is_odd = takes("odd");
      const bool has_parity = is_odd || takes("even");
      const auto [name, offset] = family_.counter(p);
      expect(name);
      result.base[p] = offset + (has_parity ? int{is_odd} : whole(expect("=").sum()));
      result.step[p] = has_parity ? 2 : takes("mod4") ? check::longest_step : 0;
    }
    require(text_.empty());
    return result;
  }

 private:
  void require(bool holds) const {
    if (!holds) throw InputError(refusal_);
  }

  [[nodiscard]] int required(std::optional<int> value) const {
    require(value.has_value());
    return value.value_or(0);
  }

  bool takes(std::string_view word) {
    if (!text_.starts_with(word)) return false;
    text_.erase(0, word.size());
    return true;
  }

  RecipeReader& expect(std::string_view word) {
    require(takes(word));
    return *this;
  }

  std::optional<int> number() {
    const std::size_t digits = std::min(text_.find_first_not_of("0123456789"), text_.size());
    if (digits == 0) return std::nullopt;
    const std::int64_t value = base::whole_number(text_.substr(0, digits)).value_or(INT64_MAX);
    require(value <= largest_number);
    text_.erase(0, digits);
    return static_cast<int>(value);
  }

  /// "7", "2n", "n/2" or "(n+1)/4".
  Quarters term(bool is_in_brackets) {
    Quarters value{};
    if (!is_in_brackets && takes("(")) {
      value = sum(true);
      expect(")");
    } else {
      const std::optional<int> times = number();
      std::size_t place = symbols.size();
      while (place > 0 && !takes(symbols.substr(place - 1, 1))) --place;
      value[place] = 4 * (place == 0 ? required(times) : times.value_or(1));
    }
    const int divisor = takes("/2") ? 2 : takes("/4") ? 4 : 1;
    require(divisor == 1 || !number());
    for (int& quarters : value) {
      require(quarters % divisor == 0);
      quarters /= divisor;
    }
    return value;
  }

  Quarters sum(bool is_in_brackets = false) {
    Quarters total{};
    for (int sign = takes("-") ? -1 : 1; sign != 0; sign = takes("+") ? 1 : takes("-") ? -1 : 0) {
      const Quarters value = term(is_in_brackets);
      for (std::size_t k = 0; k < total.size(); ++k) {
        total[k] += sign * value[k];
        require(std::abs(total[k]) <= 4 * (k == 0 ? largest_number : largest_multiple));
      }
    }
    return total;
  }

  /// Takes the multiple of i or of j out of the sum.
  int take_multiple(Quarters& value, char symbol) const {
    const int quarters = std::exchange(value[symbols.find(symbol) + 1], 0);
    require(quarters % 4 == 0);
    return quarters / 4;
  }

  [[nodiscard]] Column column(Quarters value) const {
    require(take_multiple(value, 'i') == 0 && take_multiple(value, 'j') == 0);
    const graph::Linear own = family_.in_own_terms({value[0], {value[1], value[2]}});
    return {static_cast<int>(own.constant), own.times};
  }

  [[nodiscard]] int whole(const Quarters& value) const {
    require(value == Quarters{value[0]} && value[0] % 4 == 0);
    return value[0] / 4;
  }

  /// The "2:" that an item has just if the family is a sum. Returns the part, from 0.
  int part_number() {
    if (family_.parts().size() == 1) return 0;
    const int part = required(number()) - 1;
    expect(":").require(part >= 0 && part < std::ssize(family_.parts()));
    return part;
  }

  /// "a <= 2i-j <= b" or "a <= 2i-j <= b, 2 <= j <= 3", and then "; (c-i,5-j);".
  PairRecipe pair() {
    PairRecipe result;
    result.parts[0] = part_number();
    result.first_cut = column(sum());
    Quarters across = expect("<=").sum();
    result.slant = -take_multiple(across, 'j');
    require(take_multiple(across, 'i') == 2 && whole(across) == 0);
    result.last_cut = column(expect("<=").sum());
    check::Span rows{1, rows_of(family_, result.parts[0])};
    if (takes(",")) rows = {whole(sum()), whole(expect("<=j<=").sum())};
    result.height = rows.last - rows.first + 1;

    result.parts[1] = expect(";").part_number();
    Quarters i = expect("(").sum();
    Quarters j = expect(",").sum();
    const int row_sign = take_multiple(j, 'j');
    result.isometry = {take_multiple(i, 'i'), take_multiple(i, 'j'), 0, row_sign < 0};
    result.shift = column(i);
    result.first_rows = {rows.first, whole(j) + (row_sign < 0 ? -rows.last : rows.first)};
    result.by_induction = expect(")").takes("byinduction");
    expect(";").require(result.height > 0 && std::abs(result.isometry.sign * row_sign) == 1);
    for (const int side : {0, 1})
      require(result.first_rows[side] > 0 &&
              result.first_rows[side] + result.height - 1 <= rows_of(family_, result.parts[side]));
    return result;
  }

  std::string text_;
  const graph::Family& family_;
  std::string refusal_;
};

}  // namespace

Recipe read_recipe(std::string_view text, const graph::Family& family) {
  const std::string refusal = fmt::format(
      "{} is not a recipe for {}: write the stretch, the isometry and the first move or none, as "
      "in \"2 <= 2i-j <= n-7; (n+1-i,4-j); ((n+1)/2,2)\" for 3 rows",
      base::quote(text), family.text());
  Recipe recipe = RecipeReader(text, family, refusal).recipe();
  if (std::ranges::count(recipe.pairs, true, &PairRecipe::by_induction) > 1)
    throw InputError("a recipe has at most one pair by induction");
  return recipe;
}

StatedCase read_stated_case(std::string_view line, const graph::Family& family) {
  StatedCase stated;
  if (const std::size_t end = line.find(']');
      line.starts_with('[') && end != std::string_view::npos) {
    const std::string_view name = line.substr(1, end - 1);
    const std::string refusal =
        fmt::format("a recipe is for {}, which is no case of this proof", base::quote(name));
    stated.members = RecipeReader(name, family, refusal).members();
    line.remove_prefix(end + 1);
  }
  for (const std::string_view text : base::split(line, '|'))
    stated.recipes.push_back(read_recipe(text, family));
  return stated;
}

}  // namespace snortlab::prove
