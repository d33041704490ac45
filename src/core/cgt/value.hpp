#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

namespace snortlab::cgt {

/// A number in 32 bits. An even code is four times a multiple of 1/2; an odd code names an entry in
/// the pool's list of other numbers. Either way, negating the code negates the number.
using Offset = std::int32_t;

/// The code of the number 1.
constexpr Offset unit = 4;

/// The id of a canonical form whose stops are x and -x. Adding a number to a form that is not a
/// number adds it to each option and keeps the form canonical, so one shape serves G + x for every
/// x, and -G + x too.
///
///     bits 31..2   where the node is
///     bit  1       the shape is its own negative
///     bit  0       the shape is the node's negative
using Shape = std::uint32_t;

/// The shape of every number.
constexpr Shape zero_shape = 2;

constexpr Shape negated(Shape shape) { return shape ^ (~(shape >> 1U) & 1U); }

/// A short game in canonical form: a shape plus a number. It has meaning only within its `Store`,
/// where two games are equal exactly when their values are. The default value is 0.
struct alignas(8) Value {
  Offset offset = 0;
  Shape shape = zero_shape;

  constexpr bool is_number() const { return shape == zero_shape; }
  constexpr std::uint64_t bits() const { return std::bit_cast<std::uint64_t>(*this); }
  constexpr Value operator-() const { return {-offset, negated(shape)}; }
  friend constexpr bool operator==(Value a, Value b) { return a.bits() == b.bits(); }
};

/// Whether infinitesimals count. Without them a game stands as its reduced canonical form, which is
/// the simplest game that differs from it by an infinitesimal.
enum class Precision : std::uint8_t { exact, reduced };

/// Spreads the bits of a key over the whole word.
constexpr std::uint64_t mix(std::uint64_t x) {
  x = (x ^ (x >> 31U)) * 0x9e3779b97f4a7c15U;
  x = (x ^ (x >> 29U)) * 0xbf58476d1ce4e5b9U;
  return x ^ (x >> 32U);
}

struct ValueHash {
  std::size_t operator()(Value value) const { return mix(value.bits()); }
};

}  // namespace snortlab::cgt
