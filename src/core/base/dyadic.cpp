#include "snortlab/dyadic.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

#include "snortlab/errors.hpp"

namespace snortlab {
namespace {

__extension__ using Wide = __int128;

constexpr int max_exponent = 62;
constexpr std::int64_t max_numerator = std::numeric_limits<std::int64_t>::max();

[[noreturn]] void overflow() {
  throw LimitReached(
      "a number is too large or too fine: numerators and denominators must be below 2^63");
}

Wide scaled(Dyadic x, int exponent) { return Wide{x.numerator()} << (exponent - x.exponent()); }

}  // namespace

Dyadic::Dyadic(std::int64_t numerator, int exponent) {
  if (exponent < 0) throw InputError("the exponent of a denominator cannot be negative");
  if (numerator == 0) return;
  const int twos = std::min(exponent, std::countr_zero(static_cast<std::uint64_t>(numerator)));
  numerator_ = numerator >> twos;
  exponent_ = exponent - twos;
  if (exponent_ > max_exponent || numerator_ < -max_numerator) overflow();
}

double Dyadic::to_double() const { return std::ldexp(static_cast<double>(numerator_), -exponent_); }

std::string Dyadic::to_string() const {
  const std::string top = std::to_string(numerator_);
  return is_integer() ? top : top + "/" + std::to_string(denominator());
}

Dyadic operator+(Dyadic a, Dyadic b) {
  int exponent = std::max(a.exponent_, b.exponent_);
  Wide sum = scaled(a, exponent) + scaled(b, exponent);
  if (exponent > 0 && (sum & 1) == 0) {
    sum >>= 1;
    --exponent;
  }
  if (sum > max_numerator || sum < -max_numerator) overflow();
  return {static_cast<std::int64_t>(sum), exponent};
}

std::strong_ordering operator<=>(Dyadic a, Dyadic b) {
  const int exponent = std::max(a.exponent_, b.exponent_);
  return scaled(a, exponent) <=> scaled(b, exponent);
}

}  // namespace snortlab
