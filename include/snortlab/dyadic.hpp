#pragma once

#include <compare>
#include <cstdint>
#include <string>

namespace snortlab {

/// An exact number m / 2^k in lowest terms, with |m| < 2^63 and k < 63.
/// Arithmetic whose result does not fit throws `LimitReached`.
class Dyadic {
 public:
  constexpr Dyadic() = default;
  /// numerator / 2^exponent.
  Dyadic(std::int64_t numerator, int exponent = 0);  // NOLINT(google-explicit-constructor)

  std::int64_t numerator() const { return numerator_; }
  std::int64_t denominator() const { return std::int64_t{1} << exponent_; }
  int exponent() const { return exponent_; }

  bool is_integer() const { return exponent_ == 0; }
  std::int64_t floor() const { return numerator_ >> exponent_; }
  Dyadic half() const { return {numerator_, exponent_ + 1}; }

  double to_double() const;
  /// "3" or "-9/2".
  std::string to_string() const;

  Dyadic operator-() const { return {-numerator_, exponent_}; }
  friend Dyadic operator+(Dyadic a, Dyadic b);
  friend Dyadic operator-(Dyadic a, Dyadic b) { return a + -b; }
  friend bool operator==(Dyadic a, Dyadic b) = default;
  friend std::strong_ordering operator<=>(Dyadic a, Dyadic b);

 private:
  std::int64_t numerator_ = 0;
  int exponent_ = 0;
};

}  // namespace snortlab
