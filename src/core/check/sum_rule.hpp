#pragma once
// The rule for sums of Lemma 7: bounds on the walls of a sum, from one bound of each part.

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "certificate/segment_table.hpp"

namespace snortlab::check {

class SumOfParts {
 public:
  /// Below every bound: nothing is known.
  static constexpr std::int64_t none = INT64_MIN / 2;

  /// The empty sum. The switches must outlive it.
  explicit SumOfParts(std::span<const std::int32_t> switches) : switches_(switches) {}
  void add(std::span<const Bound> part);

  /// At most the Right wall at this tax, of the sum plus these switches.
  [[nodiscard]] std::int64_t moving_second(std::uint8_t switches, std::int64_t tax) const;
  /// At most the Left wall plus the tax.
  [[nodiscard]] std::int64_t moving_first(std::uint8_t switches, std::int64_t tax) const;
  /// At most the mean.
  [[nodiscard]] std::int64_t mean() const;
  /// The taxes at which those bounds can bend, and 0.
  [[nodiscard]] std::vector<std::int64_t> corners() const;

 private:
  /// One bound of each part: whether one is a `first`, the switches that an odd number of them
  /// have, their greatest tax, and the sum of their worths.
  struct Choice {
    bool has_first = false;
    std::uint8_t switches = 0;
    std::int64_t tax = 0;
    std::int64_t worth = 0;
  };

  /// How far the walls of a sum of switches lie from 0.
  [[nodiscard]] std::int64_t heat(std::uint8_t switches, std::int64_t tax) const;

  std::span<const std::int32_t> switches_;
  /// None is sure to be worse than another. Those with a `first` come last.
  std::vector<Choice> choices_{Choice{}};
};

}  // namespace snortlab::check
