#include "search/x86/lanes.hpp"

namespace snortlab::search {

constinit const VectorKernels avx2_kernels = x86::kernels<32>;

}  // namespace snortlab::search
