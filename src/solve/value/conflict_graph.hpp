#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace snortlab::values {

/// A component apart from its board: Left's options, numbered from 0, and for each the numbers of
/// Right's options that it conflicts with.
struct ConflictGraph {
  int right_count = 0;
  /// Left's option k has the conflicts from `starts[k]` to `starts[k + 1]`.
  std::vector<std::uint32_t> starts;
  std::vector<std::uint16_t> conflicts;

  [[nodiscard]] int left_count() const { return static_cast<int>(starts.size()) - 1; }
  [[nodiscard]] int count(int side) const { return side == 0 ? left_count() : right_count; }
  [[nodiscard]] std::span<const std::uint16_t> conflicts_of(int left) const {
    return std::span(conflicts).subspan(starts[left], starts[left + 1] - starts[left]);
  }
};

}  // namespace snortlab::values
