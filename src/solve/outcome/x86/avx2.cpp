#include "outcome/x86/lanes.hpp"

namespace snortlab::outcome {

constinit const VectorKernels avx2_kernels = x86::kernels<32>;

}  // namespace snortlab::outcome
