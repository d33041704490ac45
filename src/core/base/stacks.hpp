#pragma once

#include <algorithm>
#include <cstddef>

#include "base/machine.hpp"

// The stacks of a budget's workers. They cost address space however little of them is used, so
// under a cap on that, as by `ulimit -v`, many workers get smaller ones.
namespace snortlab::base {

/// What a main thread has. It is enough for any work but a deep search.
inline constexpr std::size_t least_stack_bytes = std::size_t{8} << 20;
inline constexpr std::size_t deep_stack_bytes = std::size_t{64} << 20;
/// The stacks of one group of workers take this part of the usable memory.
inline constexpr std::size_t memory_for_each_stack_byte = 4;

/// How many workers can each have the stack for a deep search. At least 2.
inline std::size_t most_deep_workers() {
  return std::max<std::size_t>(usable_memory() / memory_for_each_stack_byte / deep_stack_bytes, 2);
}

inline std::size_t stack_bytes_for(std::size_t workers) {
  constexpr std::size_t megabyte = std::size_t{1} << 20;
  const std::size_t share = most_deep_workers() * (deep_stack_bytes / megabyte) / workers;
  return std::clamp(share * megabyte, least_stack_bytes, deep_stack_bytes);
}

}  // namespace snortlab::base
