#pragma once

#include <cstddef>

// All that the portable layers ask of the machine. Whoever links them supplies these two:
// system/posix does for a native program.
namespace snortlab::base {

/// The cores that this process may use, given its affinity mask and its control group.
int usable_cores();

/// The memory that this process may use, given the machine, its control group and its ulimit.
std::size_t usable_memory();

}  // namespace snortlab::base
