#pragma once
// A *run* is a stretch of three or more equal columns that are untinted and have no gap between
// their rows. A *segment* is a pattern whose runs may have any length.

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "columns/pattern.hpp"

namespace snortlab::columns {

inline constexpr int shortest_run = 3;
inline constexpr int most_runs = 4;
/// A part that goes all round a wider ring is no segment.
inline constexpr int widest_uncut_ring = 8;
/// A wider ring cannot be unrolled twice within a pattern.
inline constexpr int widest_ring = 27;

struct Run {
  int first = 0;
  int length = 0;
};
/// From left to right. A ring is read as if it were not closed.
std::vector<Run> runs_of(const Pattern& pattern);

/// For each run from left to right, and then zeros.
using Lengths = std::array<int, most_runs>;

struct Segment {
  /// With each run cut to its shortest. It starts at column 0 of row 0, and is the least of its
  /// half-turns, or of a ring's rotations.
  Pattern pattern;
  Lengths lengths{};
  bool operator==(const Segment&) const = default;
};

/// Columns of a pattern, each within a run, beside which copies of it may be put in. A move can cut
/// one run in two, so there is one more than a segment has runs.
inline constexpr int most_seams = most_runs + 1;
using Seams = std::span<const int>;
/// How many columns are put in at each seam.
using Insertions = std::array<int, most_seams>;

/// A segment that some of the seams lengthen.
struct Part : Segment {
  static constexpr std::uint8_t elsewhere = most_runs;
  /// For each seam, the run that holds it, or `elsewhere`.
  std::array<std::uint8_t, most_seams> run_at{};

  [[nodiscard]] Segment lengthened(const Insertions& insertions) const;
};

/// The position as one segment. Nothing if it has too many runs or too tall a one, or a seam
/// outside them.
std::optional<Part> as_part(const Pattern& position, Seams seams);

/// Sets `parts` to the components of the position, in which two options are joined if they belong
/// to different players and the one kills the other. Returns her spare moves less his, or nothing
/// if a component is no segment.
std::optional<int> split(const Pattern& position, Seams seams, std::vector<Part>& parts);

}  // namespace snortlab::columns
