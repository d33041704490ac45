#pragma once

#include <functional>
#include <optional>

#include "snortlab/limits.hpp"

namespace snortlab::server {

inline constexpr int default_port = 8765;

/// Serves the explorer on 127.0.0.1 until `limits.cancelled` says to stop. Port 0 is any free one;
/// with none it is the default port if that is free. The time limit holds for each analysis, and
/// they share the threads and the memory. Throws InputError if the port cannot be had.
void serve(std::optional<int> port, const Limits& limits,
           const std::function<void(int port)>& when_ready);

}  // namespace snortlab::server
