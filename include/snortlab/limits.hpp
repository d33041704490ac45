#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace snortlab {

struct Progress {
  double seconds = 0;
  std::uint64_t nodes = 0;
  std::size_t memory_bytes = 0;
  /// What is being done, in a few words. May be empty.
  std::string stage;
};

/// What a computation may use. Both callbacks run on the thread that started it, a few times a
/// second.
struct Limits {
  /// 0: the cores that the process may use.
  int threads = 0;
  /// 0: no limit.
  double seconds = 0;
  /// 0: half of what the process may use.
  std::size_t memory_bytes = 0;
  /// Returns true to stop the computation.
  std::function<bool()> cancelled;
  std::function<void(const Progress&)> progress;

  // With these two, one limit spans several calls.
  /// When `seconds` began to run. Empty: with each call.
  std::optional<std::chrono::steady_clock::time_point> start = std::nullopt;
  /// The part of `memory_bytes` that the caller is using. A call counts its own arguments.
  std::size_t memory_held = 0;
};

/// Reads "512M", "2G", "1.5GiB" or a number of bytes. Throws InputError.
std::size_t parse_memory_size(std::string_view text);

}  // namespace snortlab
