#include "query/rational.hpp"

#include <fmt/format.h>

#include <limits>
#include <utility>

#include "base/text.hpp"

namespace snortlab::query {
namespace {

__extension__ using Wide = __int128;

constexpr std::int64_t greatest = std::numeric_limits<std::int64_t>::max();

std::optional<Rational> reduced(Wide numerator, Wide denominator) {
  if (denominator == 0) return std::nullopt;
  Wide divisor = denominator;
  for (Wide rest = numerator; rest != 0;) divisor = std::exchange(rest, divisor % rest);
  if ((divisor < 0) != (denominator < 0)) divisor = -divisor;
  numerator /= divisor;
  denominator /= divisor;
  if (numerator > greatest || numerator < -greatest || denominator > greatest) return std::nullopt;
  return Rational{static_cast<std::int64_t>(numerator), static_cast<std::int64_t>(denominator)};
}

}  // namespace

std::optional<Rational> Rational::parse(std::string_view text) {
  const int sign = text.starts_with('-') ? -1 : 1;
  if (sign < 0) text.remove_prefix(1);
  std::string above(text.substr(0, text.find_first_of("/.")));
  std::string below = "1";
  if (const std::string_view rest = text.substr(above.size()); rest.starts_with('/')) {
    below = rest.substr(1);
  } else if (!rest.empty()) {
    above += rest.substr(1);
    below.append(rest.size() - 1, '0');
  }
  const std::int64_t numerator = base::whole_number(above).value_or(greatest);
  const std::int64_t denominator = base::whole_number(below).value_or(greatest);
  if (numerator == greatest || denominator == greatest) return std::nullopt;
  return reduced(sign * numerator, denominator);
}

void Rational::append_to(std::string& text) const {
  const fmt::format_int digits(numerator);
  text.append(digits.data(), digits.size());
  if (denominator != 1) text.append("/").append(fmt::format_int(denominator).c_str());
}

std::strong_ordering Rational::operator<=>(const Rational& other) const {
  return Wide{numerator} * other.denominator <=> Wide{other.numerator} * denominator;
}

std::optional<Rational> calculate(Rational a, char operation, Rational b) {
  // Both numbers over their common denominator.
  const Wide x = Wide{a.numerator} * b.denominator;
  const Wide y = Wide{b.numerator} * a.denominator;
  const Wide common = Wide{a.denominator} * b.denominator;
  switch (operation) {
    case '+':
      return reduced(x + y, common);
    case '-':
      return reduced(x - y, common);
    case '*':
      return reduced(Wide{a.numerator} * b.numerator, common);
    case '/':
      return reduced(x, y);
    default:
      return y == 0 ? std::nullopt : reduced((x % y + y) % y, common);
  }
}

}  // namespace snortlab::query
