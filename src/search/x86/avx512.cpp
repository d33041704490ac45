#include "search/x86/lanes.hpp"

namespace snortlab::search {

constinit const VectorKernels avx512_kernels = x86::kernels<64>;

}  // namespace snortlab::search
