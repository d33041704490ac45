#include "cgt/numbers.hpp"

#include "snortlab/errors.hpp"

namespace snortlab::cgt {

Offset Numbers::encode(Dyadic number) {
  const Offset sign = number.numerator() < 0 ? -1 : 1;
  const Dyadic size = sign < 0 ? -number : number;
  if (size.exponent() <= 1 && size.floor() < direct_limit / unit) {
    return static_cast<Offset>(number.numerator() * (unit >> size.exponent()));
  }

  const std::scoped_lock lock(mutex_);
  if (const auto known = codes_.find(size); known != codes_.end()) return sign * known->second;
  if (listed_.size() >= direct_limit / 2)
    throw LimitReached("the values use too many different numbers");
  constexpr std::size_t bytes_per_number = 96;
  charge_.add(bytes_per_number);
  const auto code = static_cast<Offset>(2 * listed_.size() + 1);
  listed_.push_back(size);
  codes_.emplace(size, code);
  return sign * code;
}

Dyadic Numbers::decode(Offset offset) const {
  if (are_direct(offset, 0)) return {offset, 2};
  const std::scoped_lock lock(mutex_);
  const Dyadic size = listed_[static_cast<std::size_t>(offset < 0 ? -offset : offset) / 2];
  return offset < 0 ? -size : size;
}

}  // namespace snortlab::cgt
