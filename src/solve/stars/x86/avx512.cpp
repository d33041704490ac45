#include "stars/x86/lanes.hpp"

namespace snortlab::stars {

constinit const VectorKernels avx512_kernels = x86::kernels<64>;

}  // namespace snortlab::stars
