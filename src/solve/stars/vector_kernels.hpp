#pragma once

#include <cstdint>

#include "stars/rows.hpp"

namespace snortlab::stars {

enum class VectorUnit : std::uint8_t { none, avx2, avx512 };

/// The functions of plain_kernels.hpp for rows whose kills fit one machine word.
template <class Mask>
struct Kernels {
  int (*pick_stars)(const Rows<Mask>& rows, Mask unwanted, Scored* stars);
  int (*list_moves)(const Rows<Mask>& rows, Scored* moves);
};

struct VectorKernels {
  Kernels<std::uint32_t> narrow;
  Kernels<std::uint64_t> wide;
};

/// The best that this processor runs, up to `most`. Null if there are none; otherwise
/// `extract_bits` may be used too.
const VectorKernels* vector_kernels(VectorUnit most);

extern const VectorKernels avx2_kernels;
extern const VectorKernels avx512_kernels;

/// The bits of `word` that `mask` selects, moved together.
SNORTLAB_INLINE std::uint64_t extract_bits(std::uint64_t word, std::uint64_t mask) {
  std::uint64_t result = 0;
#ifdef __x86_64__
  // The intrinsic is refused in functions that are also compiled for older processors.
  asm volatile("pext %2, %1, %0" : "=r"(result) : "r"(word), "r"(mask));
#else
  for (word &= mask; word != 0; word &= word - 1)
    result |= std::uint64_t{1} << game::count_bits(mask & ~word & (word - 1));
#endif
  return result;
}

}  // namespace snortlab::stars
