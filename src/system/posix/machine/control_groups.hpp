#pragma once

#include <cstdint>
#include <limits>
#include <string>

namespace snortlab::base {

/// The tightest limits that a process's control groups and their ancestors set.
struct GroupLimits {
  std::int64_t cores = std::numeric_limits<std::int64_t>::max();
  std::int64_t memory_bytes = std::numeric_limits<std::int64_t>::max();
};

/// Reads versions 1 and 2 from /proc and /sys under `root`.
GroupLimits read_control_groups(const std::string& root);

}  // namespace snortlab::base
