#include "outcome/x86/lanes.hpp"

namespace snortlab::outcome {

constinit const VectorKernels avx512_kernels = x86::kernels<64>;

}  // namespace snortlab::outcome
