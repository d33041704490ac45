#pragma once

#include <cstddef>

namespace snortlab::base {

/// The cores that this process may use, given its affinity mask and its control group.
int usable_cores();

/// The memory that this process may use, given the machine, its control group and its ulimit.
std::size_t usable_memory();

}  // namespace snortlab::base
