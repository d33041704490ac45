#pragma once
// A table of bounds on the walls of segments, as Lemma 7 describes it.

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "columns/segment.hpp"
#include "snortlab/dyadic.hpp"

namespace snortlab::check {

/// The unit of costs, taxes, switches and bounds.
inline constexpr std::int32_t one_move = 1 << 16;

inline Dyadic in_moves(std::int64_t value) { return {value, std::countr_zero(unsigned{one_move})}; }

inline constexpr int most_switches = 5;
inline constexpr std::size_t most_bounds = 128;
inline constexpr std::size_t most_tables = 16;

/// About a segment G plus some switches, at one tax.
struct Bound {
  enum Kind : std::uint8_t {
    /// Both scaffolds are at least the value, and so the mean is too.
    mean,
    /// She moves second: the Right scaffold is at least the value.
    second,
    /// She moves first, to a position whose Right wall is at least the value.
    first,
  };

  Kind kind = mean;
  /// Bit k stands for the table's k-th switch.
  std::uint8_t switches = 0;
  std::int32_t tax = 0;
  std::int32_t value = 0;
  auto operator<=>(const Bound&) const = default;
};

/// Those of one segment. A `mean` comes first if there is one, and otherwise each is a `first`.
using Bounds = std::vector<Bound>;

/// From which length on a run may be shortened, and by how much. A period of 0 says never.
struct Repeat {
  int from = 0;
  int period = 0;

  [[nodiscard]] int shortened(int length) const {
    return period == 0 || length < from + period ? length : from + (length - from) % period;
  }
  /// A table that holds up to this length holds for ever.
  [[nodiscard]] int longest_to_check() const { return 2 * (from + period) + 6; }
  bool operator==(const Repeat&) const = default;
};

/// For the runs of 1, 2, 3 and 4 rows.
using Repeats = std::array<Repeat, columns::tallest_run>;

/// For each run of the pattern, the place in `Repeats` of its height.
using RunHeights = std::array<int, columns::most_runs>;
RunHeights run_heights(const columns::Pattern& pattern);

/// The lengths under which a segment is looked up.
columns::Lengths shortened(columns::Lengths lengths, const RunHeights& heights,
                           const Repeats& repeats);

struct SegmentTable {
  struct Entry {
    columns::Segment segment;
    /// A place in `bounds`.
    std::uint32_t bounds = 0;
  };

  /// Each x stands for the game {x|-x}. They rise.
  std::vector<std::int32_t> switches;
  Repeats repeats{};
  std::vector<Bounds> bounds;
  std::vector<Entry> entries;
};

}  // namespace snortlab::check
