#include "columns/pattern.hpp"

#include <algorithm>

namespace snortlab::columns {
namespace {

std::uint64_t reversed(std::uint64_t bits) {
  bits = (bits >> 1 & 0x5555555555555555) | (bits & 0x5555555555555555) << 1;
  bits = (bits >> 2 & 0x3333333333333333) | (bits & 0x3333333333333333) << 2;
  bits = (bits >> 4 & 0x0F0F0F0F0F0F0F0F) | (bits & 0x0F0F0F0F0F0F0F0F) << 4;
  return __builtin_bswap64(bits);
}

}  // namespace

int Pattern::height() const {
  const Points all = points();
  int height = most_rows;
  while (height > 0 && all.rows[height - 1] == 0) --height;
  return height;
}

int Pattern::height_at(int column) const {
  return points().each_row([&](std::uint64_t row) { return row >> column & 1; }).size();
}

Pattern Pattern::half_turned() const {
  const int unused = most_columns - width();
  const int top = height() - 1;
  Pattern turned{{}, {}, steps};
  for (int j = 0; j <= top; ++j) {
    turned.mine.rows[top - j] = reversed(mine.rows[j]) >> unused;
    turned.theirs.rows[top - j] = reversed(theirs.rows[j]) >> unused;
  }
  return turned;
}

Pattern Pattern::starting_at(int column) const {
  if (column == 0) return *this;
  return each_row([&](std::uint64_t row) {
    return (row >> column | row << (ring - column)) & first_columns(ring);
  });
}

Pattern Pattern::with_copies(int column, int count) const {
  const std::uint64_t before = first_columns(column);
  Pattern result = each_row([&](std::uint64_t row) {
    if (count < 0) return (row & before) | (row >> -count & ~before);
    const std::uint64_t copies = (row >> column & 1) != 0 ? first_columns(count) << column : 0;
    return (row & before) | copies | (row & ~before) << count;
  });
  if (ring != 0) result.ring += count;
  return result;
}

std::size_t PatternHash::operator()(const Pattern& pattern) const {
  std::uint64_t hash = static_cast<std::uint64_t>(pattern.steps) + pattern.ring * 4;
  for (int j = 0; j < most_rows; ++j) {
    hash =
        (hash ^ pattern.mine.rows[j] ^ std::rotl(pattern.theirs.rows[j], 32)) * 0x9E3779B97F4A7C15;
    hash ^= hash >> 29;
  }
  return hash;
}

}  // namespace snortlab::columns
