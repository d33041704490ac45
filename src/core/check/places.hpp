#pragma once

#include <array>
#include <bit>

#include "certificate/mask.hpp"

namespace snortlab::check {

/// A set of a strategy's vertices as the checker reckons with it.
template <std::size_t Words>
class Places {
 public:
  Places() = default;
  /// The mask must have no more words than this.
  explicit Places(const Mask& mask) {
    for (std::size_t w = 0; w < Words; ++w) words_[w] = mask.word(w);
  }
  explicit Places(std::size_t k) { words_[k / 64] = std::uint64_t{1} << k % 64; }

  [[nodiscard]] bool has(std::size_t k) const { return (words_[k / 64] >> k % 64 & 1) != 0; }
  [[nodiscard]] bool empty() const { return *this == Places(); }
  [[nodiscard]] bool within(const Places& other) const { return (*this - other).empty(); }
  [[nodiscard]] bool meets(const Places& other) const { return !(*this & other).empty(); }
  [[nodiscard]] int size() const {
    int count = 0;
    for (const std::uint64_t word : words_) count += std::popcount(word);
    return count;
  }
  template <class Visit>
  void for_each(Visit visit) const {
    for (std::size_t w = 0; w < Words; ++w)
      for (std::uint64_t rest = words_[w]; rest != 0; rest &= rest - 1)
        visit(64 * w + std::countr_zero(rest));
  }

  Places& operator|=(const Places& other) {
    for (std::size_t w = 0; w < Words; ++w) words_[w] |= other.words_[w];
    return *this;
  }
  friend Places operator|(Places a, const Places& b) { return a |= b; }
  friend Places operator-(Places a, const Places& b) {
    for (std::size_t w = 0; w < Words; ++w) a.words_[w] &= ~b.words_[w];
    return a;
  }
  friend Places operator&(const Places& a, const Places& b) { return a - (a - b); }
  friend bool operator==(const Places& a, const Places& b) {
    std::uint64_t difference = 0;
    for (std::size_t w = 0; w < Words; ++w) difference |= a.words_[w] ^ b.words_[w];
    return difference == 0;
  }

 private:
  std::array<std::uint64_t, Words> words_{};
};

}  // namespace snortlab::check
