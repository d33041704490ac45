#include "stars/vector_kernels.hpp"

#ifdef __wasm_simd128__
#include "stars/x86/lanes.hpp"
#endif

namespace snortlab::stars {

const VectorKernels* vector_kernels([[maybe_unused]] VectorUnit most) {
#ifdef __x86_64__
  // The first two generations of Zen take hundreds of cycles to extract bits.
  if (most == VectorUnit::none || !__builtin_cpu_supports("avx2") ||
      !__builtin_cpu_supports("bmi2") || __builtin_cpu_is("znver1") || __builtin_cpu_is("znver2"))
    return nullptr;
  const bool avx512 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
                      __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq");
  return avx512 && most == VectorUnit::avx512 ? &avx512_kernels : &avx2_kernels;
#elif defined(__wasm_simd128__)
  return most == VectorUnit::none ? nullptr : &x86::kernels<16>;
#else
  return nullptr;
#endif
}

}  // namespace snortlab::stars
