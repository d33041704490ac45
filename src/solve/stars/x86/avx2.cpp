#include "stars/x86/lanes.hpp"

namespace snortlab::stars {

constinit const VectorKernels avx2_kernels = x86::kernels<32>;

}  // namespace snortlab::stars
