#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

/// Compiles a function twice, with and without the instructions of x86-64-v3 (popcount among them),
/// and chooses between the two when the program starts. Only what is inlined into it gains. It must
/// not let an exception out: some compilers take the chooser for `noexcept`.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(SNORTLAB_SANITIZED)
#define SNORTLAB_HOT __attribute__((target_clones("arch=x86-64-v3", "default")))
#else
#define SNORTLAB_HOT
#endif

#define SNORTLAB_INLINE __attribute__((always_inline)) inline

namespace snortlab::game {

/// Written out, since std::popcount is a call into the runtime unless every processor has the
/// instruction. Compilers know these lines, and use the instruction inside SNORTLAB_HOT.
SNORTLAB_INLINE constexpr int count_bits(std::uint64_t bits) {
  bits -= bits >> 1 & 0x5555555555555555ULL;
  bits = (bits & 0x3333333333333333ULL) + (bits >> 2 & 0x3333333333333333ULL);
  bits = (bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0FULL;
  return static_cast<int>(bits * 0x0101010101010101ULL >> 56);
}

/// A set of small numbers, 64 to a word. A range-for visits them in increasing order.
template <int Words>
class BitSet {
 public:
  static constexpr int capacity = 64 * Words;

  class Iterator;

  BitSet() = default;
  /// With the bits of `word` as its members.
  SNORTLAB_INLINE explicit BitSet(std::uint64_t word) : words_{word} {}

  SNORTLAB_INLINE static BitSet of(int v) {
    BitSet set;
    set.insert(v);
    return set;
  }

  SNORTLAB_INLINE void insert(int v) { words_[word_of(v)] |= bit_of(v); }
  SNORTLAB_INLINE void erase(int v) { words_[word_of(v)] &= ~bit_of(v); }
  [[nodiscard]] SNORTLAB_INLINE bool contains(int v) const {
    return (words_[word_of(v)] & bit_of(v)) != 0;
  }

  [[nodiscard]] SNORTLAB_INLINE bool empty() const {
    std::uint64_t any = 0;
    for (const std::uint64_t word : words_) any |= word;
    return any == 0;
  }
  [[nodiscard]] SNORTLAB_INLINE int size() const {
    int count = 0;
    for (const std::uint64_t word : words_) count += count_bits(word);
    return count;
  }
  /// The least member of a set that is not empty.
  [[nodiscard]] SNORTLAB_INLINE int first() const {
    int k = 0;
    while (k + 1 < Words && words_[k] == 0) ++k;
    return 64 * k + __builtin_ctzll(words_[k]);
  }
  /// Removes and returns the least member of a set that is not empty.
  SNORTLAB_INLINE int take_first() {
    int k = 0;
    while (k + 1 < Words && words_[k] == 0) ++k;
    const int v = 64 * k + __builtin_ctzll(words_[k]);
    words_[k] &= words_[k] - 1;
    return v;
  }
  [[nodiscard]] SNORTLAB_INLINE bool is_subset_of(const BitSet& other) const {
    return (*this - other).empty();
  }
  [[nodiscard]] SNORTLAB_INLINE bool meets(const BitSet& other) const {
    return !(*this & other).empty();
  }

  SNORTLAB_INLINE BitSet& operator|=(const BitSet& other) {
    for (int k = 0; k < Words; ++k) words_[k] |= other.words_[k];
    return *this;
  }
  SNORTLAB_INLINE BitSet& operator&=(const BitSet& other) {
    for (int k = 0; k < Words; ++k) words_[k] &= other.words_[k];
    return *this;
  }
  SNORTLAB_INLINE BitSet& operator-=(const BitSet& other) {
    for (int k = 0; k < Words; ++k) words_[k] &= ~other.words_[k];
    return *this;
  }
  SNORTLAB_INLINE friend BitSet operator|(BitSet a, const BitSet& b) { return a |= b; }
  SNORTLAB_INLINE friend BitSet operator&(BitSet a, const BitSet& b) { return a &= b; }
  SNORTLAB_INLINE friend BitSet operator-(BitSet a, const BitSet& b) { return a -= b; }
  SNORTLAB_INLINE friend bool operator==(const BitSet& a, const BitSet& b) {
    std::uint64_t difference = 0;
    for (int k = 0; k < Words; ++k) difference |= a.words_[k] ^ b.words_[k];
    return difference == 0;
  }

  /// Well mixed in all 64 bits. Pass one set's hash as the seed of the next.
  [[nodiscard]] SNORTLAB_INLINE std::uint64_t hash(std::uint64_t seed = 0) const {
    for (const std::uint64_t word : words_) {
      seed = (seed ^ word) * 0x9E3779B97F4A7C15ULL;
      seed = (seed ^ seed >> 32) * 0xD6E8FEB86659FD93ULL;
      seed ^= seed >> 29;
    }
    return seed;
  }

  [[nodiscard]] SNORTLAB_INLINE std::uint64_t word(int k) const { return words_[k]; }
  SNORTLAB_INLINE void set_word(int k, std::uint64_t word) { words_[k] = word; }

  [[nodiscard]] SNORTLAB_INLINE Iterator begin() const { return Iterator(*this); }
  [[nodiscard]] SNORTLAB_INLINE std::nullptr_t end() const { return nullptr; }

 private:
  SNORTLAB_INLINE static int word_of(int v) { return Words == 1 ? 0 : v >> 6; }
  SNORTLAB_INLINE static std::uint64_t bit_of(int v) { return std::uint64_t{1} << (v & 63); }

  std::array<std::uint64_t, Words> words_{};
};

template <int Words>
class BitSet<Words>::Iterator {
 public:
  SNORTLAB_INLINE explicit Iterator(const BitSet& set) : set_(set), rest_(set.words_[0]) { skip(); }
  SNORTLAB_INLINE int operator*() const { return 64 * word_ + __builtin_ctzll(rest_); }
  SNORTLAB_INLINE void operator++() {
    rest_ &= rest_ - 1;
    skip();
  }
  SNORTLAB_INLINE bool operator!=(std::nullptr_t) const { return rest_ != 0; }

 private:
  SNORTLAB_INLINE void skip() {
    if constexpr (Words > 1)
      while (rest_ == 0 && word_ + 1 < Words) rest_ = set_.words_[++word_];
  }

  BitSet set_;
  std::uint64_t rest_;
  int word_ = 0;
};

/// Calls `work<Words>()` with the first of these widths that holds `size` members, or the last.
template <int Words, int... Wider>
auto at_width(std::size_t size, const auto& work) {
  if constexpr (sizeof...(Wider) > 0)
    if (size > BitSet<Words>::capacity) return at_width<Wider...>(size, work);
  return work.template operator()<Words>();
}

}  // namespace snortlab::game
