#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace snortlab::query {

/// An exact fraction in lowest terms. Filters need more than dyadics, as in `edges / 3`.
struct Rational {
  std::int64_t numerator = 0;
  std::int64_t denominator = 1;

  /// "3", "-9/2" or "2.25".
  static std::optional<Rational> parse(std::string_view text);
  void append_to(std::string& text) const;

  bool operator==(const Rational&) const = default;
  std::strong_ordering operator<=>(const Rational& other) const;
};

/// `operation` is one of + - * / %, where a remainder has the divisor's sign. Nothing on division
/// by zero, or if the result does not fit.
std::optional<Rational> calculate(Rational a, char operation, Rational b);

}  // namespace snortlab::query
