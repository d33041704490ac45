#pragma once
// Positions on a strip of a few rows, column by column. She is Left, and he is Right.

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace snortlab::columns {

/// A run has at most four rows. The fifth is for a strip of three with points added on both sides.
inline constexpr int tallest_run = 4;
inline constexpr int most_rows = 5;
inline constexpr int most_columns = 64;

/// The columns before `count`.
constexpr std::uint64_t first_columns(int count) {
  if (count >= most_columns) return ~std::uint64_t{0};
  return count <= 0 ? 0 : (std::uint64_t{1} << count) - 1;
}

/// A set of points. Bit i of `rows[j]` is column i of row j, both counted from 0.
struct Points {
  std::array<std::uint64_t, most_rows> rows{};

  static Points at(int column, int row) {
    Points one;
    one.rows[row] = std::uint64_t{1} << column;
    return one;
  }

  [[nodiscard]] bool has(int column, int row) const { return (rows[row] >> column & 1) != 0; }
  [[nodiscard]] std::uint64_t columns() const {
    return rows[0] | rows[1] | rows[2] | rows[3] | rows[4];
  }
  [[nodiscard]] bool empty() const { return columns() == 0; }
  [[nodiscard]] int size() const {
    int count = 0;
    for (std::uint64_t row : rows)
      for (; row != 0; row &= row - 1) ++count;
    return count;
  }
  /// With `change` applied to each row.
  [[nodiscard]] Points each_row(const auto& change) const {
    return {{change(rows[0]), change(rows[1]), change(rows[2]), change(rows[3]), change(rows[4])}};
  }

  friend Points operator&(Points a, const Points& b) {
    for (int j = 0; j < most_rows; ++j) a.rows[j] &= b.rows[j];
    return a;
  }
  friend Points operator|(Points a, const Points& b) {
    for (int j = 0; j < most_rows; ++j) a.rows[j] |= b.rows[j];
    return a;
  }
  friend Points operator-(Points a, const Points& b) {
    for (int j = 0; j < most_rows; ++j) a.rows[j] &= ~b.rows[j];
    return a;
  }
  friend bool operator==(const Points& a, const Points& b) { return ((a - b) | (b - a)).empty(); }
  friend bool operator<(const Points& a, const Points& b) { return a.rows < b.rows; }
};

/// Which points are neighbours. Each joins those of the one before, and one diagonal more.
enum class Steps : std::uint8_t { grid, tri, king };

/// What each player may still colour, on at most 64 columns.
struct Pattern {
  Points mine;
  Points theirs;
  Steps steps = Steps::grid;
  /// The number of columns if the last is joined to the first, and otherwise 0.
  int ring = 0;

  [[nodiscard]] Points points() const { return mine | theirs; }
  [[nodiscard]] int width() const {
    return ring != 0 ? ring : most_columns - std::countl_zero(points().columns());
  }
  [[nodiscard]] int height() const;
  /// The number of points in one column.
  [[nodiscard]] int height_at(int column) const;

  /// These points with their neighbours.
  [[nodiscard]] Points near(const Points& points) const;
  [[nodiscard]] Pattern after_hers(const Points& move) const {
    return {mine - move, theirs - near(move), steps, ring};
  }
  [[nodiscard]] Pattern after_his(const Points& move) const {
    return {mine - near(move), theirs - move, steps, ring};
  }

  [[nodiscard]] Pattern each_row(const auto& change) const {
    return {mine.each_row(change), theirs.each_row(change), steps, ring};
  }
  [[nodiscard]] Pattern with_colours_swapped() const { return {theirs, mine, steps, ring}; }
  /// For a pattern that starts at column 0 of row 0, and is no ring.
  [[nodiscard]] Pattern half_turned() const;
  /// For a ring: with this column first.
  [[nodiscard]] Pattern starting_at(int column) const;
  /// With `count` more copies of the column; or if that is negative, less so many from it on.
  [[nodiscard]] Pattern with_copies(int column, int count) const;

  bool operator==(const Pattern&) const = default;
  friend bool operator<(const Pattern& a, const Pattern& b) {
    return a.mine == b.mine ? a.theirs < b.theirs : a.mine < b.mine;
  }
};

[[gnu::always_inline]] inline Points Pattern::near(const Points& points) const {
  Points all;
  std::uint64_t from_below = 0;
#pragma GCC unroll 5
  for (int j = 0; j < most_rows; ++j) {
    const std::uint64_t row = points.rows[j];
    const std::uint64_t east = row << 1 | (ring != 0 ? row >> (ring - 1) & 1 : 0);
    const std::uint64_t west = row >> 1 | (ring != 0 ? (row & 1) << (ring - 1) : 0);
    const std::uint64_t along = row | east | west;
    const auto across = [&](std::uint64_t diagonal) {
      return steps == Steps::tri ? row | diagonal : steps == Steps::king ? along : row;
    };
    all.rows[j] = along | from_below;
    if (j > 0) all.rows[j - 1] |= across(west);
    from_below = across(east);
  }
  return all;
}

struct PatternHash {
  std::size_t operator()(const Pattern& pattern) const;
};

}  // namespace snortlab::columns
