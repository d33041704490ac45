#pragma once

#include <cstdint>

namespace snortlab::pairing {

/// Scatters a number, so that a sum of scattered numbers can stand for their multiset. Vertices
/// that an isomorphism swaps get equal sums; a chance collision only costs search.
constexpr std::uint64_t scatter(std::uint64_t x) {
  x = (x + 1) * 0x9E3779B97F4A7C15ULL;
  x = (x ^ x >> 31) * 0xBF58476D1CE4E5B9ULL;
  return x ^ x >> 29;
}

}  // namespace snortlab::pairing
