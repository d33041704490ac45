#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace snortlab::check {

/// The place of a vertex in a strategy's list.
using Place = std::uint16_t;

/// A set of a strategy's vertices as a certificate keeps it, in as many bytes as it needs.
class Mask {
 public:
  Mask() = default;
  /// Bit k of word w stands for the place 64w + k.
  explicit Mask(std::span<const std::uint64_t> words);

  /// Up to the last that is not zero.
  [[nodiscard]] std::size_t word_count() const { return (bytes_.size() + 7) / 8; }
  /// Zero from `word_count` on.
  [[nodiscard]] std::uint64_t word(std::size_t w) const;
  [[nodiscard]] bool contains(std::size_t k) const { return (word(k / 64) >> k % 64 & 1) != 0; }
  /// In increasing order.
  [[nodiscard]] std::vector<Place> members() const;

  auto operator<=>(const Mask&) const = default;

 private:
  /// The lowest first, and the last is not zero. A string keeps the usual few off the heap.
  std::string bytes_;
};

}  // namespace snortlab::check
