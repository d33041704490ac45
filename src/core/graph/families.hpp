#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <string_view>
#include <vector>

#include "graph/board_name.hpp"
#include "graph/graph.hpp"

namespace snortlab::graph {

inline constexpr int any_count = -1;
inline constexpr std::size_t any_memory = std::numeric_limits<std::size_t>::max();

/// What a family's builder is given. The sizes are within the family's range.
struct Order {
  std::vector<std::int64_t> sizes;
  std::span<const EndVertex> ends;
  std::size_t memory_bytes = any_memory;

  /// Refuses a board of this size, before it is allocated, if it is beyond the limits.
  void require(std::int64_t vertices, std::int64_t edges) const;
};

/// One row of the table of built-in boards.
struct Family {
  std::string_view kind;
  std::string_view example;
  int size_count;
  int least_size;
  Graph (*build)(const Order&);
  bool takes_ends = false;
};

/// Null if there is none. `kind` is in lower case.
const Family* find_family(std::string_view kind);
/// Throws InputError with the nearest names.
const Family& family_named(std::string_view kind);

/// Throws InputError on a size out of range, and LimitReached if it needs more than `memory_bytes`.
Graph build(const BoardName& name, std::size_t memory_bytes = any_memory);

}  // namespace snortlab::graph
