#pragma once

#include <map>
#include <mutex>
#include <vector>

#include "base/block.hpp"
#include "cgt/value.hpp"
#include "snortlab/dyadic.hpp"

namespace snortlab::cgt {

/// Arithmetic on offsets. Multiples of 1/2 below 2^28 are their own codes; all other numbers are
/// listed here.
class Numbers {
 public:
  explicit Numbers(base::Budget& budget) : charge_(budget) {}

  Offset encode(Dyadic number);
  Dyadic decode(Offset offset) const;

  Offset add(Offset a, Offset b) {
    if (are_direct(a, b) && a + b < direct_limit && a + b > -direct_limit) return a + b;
    return encode(decode(a) + decode(b));
  }

  bool less(Offset a, Offset b) const { return are_direct(a, b) ? a < b : decode(a) < decode(b); }

  /// The number halfway between two others.
  Offset middle(Offset a, Offset b) {
    if (are_direct(a, b) && (a + b) % unit == 0) return (a + b) / 2;
    return encode((decode(a) + decode(b)).half());
  }

 private:
  static constexpr Offset direct_limit = 1 << 30;
  static bool are_direct(Offset a, Offset b) { return ((a | b) & 1) == 0; }

  mutable std::mutex mutex_;
  base::Reservation charge_;
  std::vector<Dyadic> listed_;  ///< Positive numbers. Entry i has the code 2i + 1.
  std::map<Dyadic, Offset> codes_;
};

}  // namespace snortlab::cgt
