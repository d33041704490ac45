#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "game/options.hpp"

namespace snortlab::values {

/// A component apart from its board: Left's options, numbered from 0, and for each the numbers of
/// Right's options that it conflicts with.
struct ConflictGraph {
  int right_count = 0;
  /// Left's option k has the conflicts from `starts[k]` to `starts[k + 1]`.
  std::vector<std::uint32_t> starts;
  std::vector<std::uint16_t> conflicts;

  /// From Left's side of `options`. Inlined, its array would take up stack throughout a search.
  template <class Set>
  [[gnu::noinline]] void assign(const game::Options<Set>& options,
                                const game::Neighbourhoods<Set>& closed) {
    std::array<std::uint16_t, Set::capacity> number;
    right_count = 0;
    for (const int v : options.theirs) number[v] = static_cast<std::uint16_t>(right_count++);
    starts.assign(1, 0);
    conflicts.clear();
    for (const int u : options.mine) {
      for (const int v : options.kills(u, closed)) conflicts.push_back(number[v]);
      starts.push_back(static_cast<std::uint32_t>(conflicts.size()));
    }
  }

  [[nodiscard]] int left_count() const { return static_cast<int>(starts.size()) - 1; }
  [[nodiscard]] int count(int side) const { return side == 0 ? left_count() : right_count; }
  [[nodiscard]] std::span<const std::uint16_t> conflicts_of(int left) const {
    return std::span(conflicts).subspan(starts[left], starts[left + 1] - starts[left]);
  }
};

}  // namespace snortlab::values
