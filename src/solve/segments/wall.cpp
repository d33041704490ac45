#include "segments/wall.hpp"

#include <utility>

#include "game/bit_set.hpp"

namespace snortlab::segments {
namespace {

/// Eight sets of switches at a time.
using Vector = Fixed __attribute__((vector_size(32), may_alias));
constexpr int lanes_of_vector = 8;

/// Raises `best[x]` to `a[y] + b[x ^ y]`, for one y.
template <int y>
SNORTLAB_INLINE void raise_by_passing(Vector& best, const Fixed* a, const Vector& b) {
  const Vector sum =
      a[y] + __builtin_shufflevector(b, b, y, 1 ^ y, 2 ^ y, 3 ^ y, 4 ^ y, 5 ^ y, 6 ^ y, 7 ^ y);
  best = best > sum ? best : sum;
}

template <int... ys>
SNORTLAB_INLINE void raise_by_passing_any(Vector& best, const Fixed* a, const Vector& b,
                                          std::integer_sequence<int, ys...> /*each*/) {
  (raise_by_passing<ys>(best, a, b), ...);
}

}  // namespace

void Wall::insert(Corner corner) {
  // Those from `first` to before `last` are no better anywhere.
  std::size_t first = 0;
  while (first < corner_count_ && corners_[first].value > corner.value) ++first;
  std::size_t last = first;
  while (last < corner_count_ && corner.at(corners_[last].tax) >= corners_[last].value) ++last;
  const auto old = corners_;
  const std::size_t old_count = std::exchange(corner_count_, first);
  if (corner_count_ < corners_.size()) corners_[corner_count_++] = corner;
  while (last < old_count && corner_count_ < corners_.size())
    corners_[corner_count_++] = old[last++];
}

SNORTLAB_HOT void Wall::raise(const Wall& a, const Wall& b, Fixed number, Switches switches) {
  // The sum is bounded at the greater tax, and below that it falls no faster than one part.
  for (const Corner p : a.corners())
    for (const Corner q : b.corners()) raise({p.value + q.value + number, std::max(p.tax, q.tax)});
  // A switch is its own negative, so A + B + X is (A + Y) + (B + (X xor Y)) for any set Y. Lanes
  // that are not in use are too low to matter.
  const auto* const bs = reinterpret_cast<const Vector*>(b.with_.data());
  for (int x = 0; x * lanes_of_vector < switches.sets; ++x) {
    Vector& lanes = reinterpret_cast<Vector*>(with_.data())[x];
    Vector best = lanes - number;
    for (int y = 0; y * lanes_of_vector < switches.sets; ++y)
      raise_by_passing_any(best, &a.with_[y * lanes_of_vector], bs[x ^ y],
                           std::make_integer_sequence<int, lanes_of_vector>());
    lanes = best + number;
  }
}

void Wall::raise(const Wall& other, Fixed number, Switches switches) {
  for (const Corner corner : other.corners()) raise({corner.value + number, corner.tax});
  for (int x = 0; x < switches.sets; ++x) with_[x] = std::max(with_[x], other.with_[x] + number);
}

void Wall::settle(Switches switches) {
  const Fixed by_corners = at(switches.tax);
  if (by_corners < with_[0]) insert({with_[0], switches.tax});
  with_[0] = std::max(with_[0], by_corners);
}

bool Wall::reaches(const Wall& other, Switches switches) const {
  for (int x = 0; x < switches.sets; ++x)
    if (with_[x] < other.with_[x]) return false;
  return std::ranges::all_of(other.corners(),
                             [&](Corner corner) { return at(corner.tax) >= corner.value; });
}

void Wall::lower(const Wall& other, Switches switches) {
  Wall least;
  for (int x = 0; x < switches.sets; ++x) least.with_[x] = std::min(with_[x], other.with_[x]);
  for (const Corner p : corners())
    for (const Corner q : other.corners()) {
      const Fixed value = std::min(p.value, q.value);
      least.raise({value, value - std::min(p.at(0), q.at(0))});
    }
  *this = least;
}

std::uint64_t Wall::hash() const {
  std::uint64_t hash = 0;
  const auto mix = [&](Fixed value) {
    hash = (hash ^ hash >> 29 ^ static_cast<std::uint32_t>(value)) * 0x9E3779B97F4A7C15;
  };
  for (const Fixed value : with_) mix(value);
  for (const Corner corner : corners()) mix(corner.value + 3 * corner.tax);
  return hash >> 32;
}

bool Wall::operator==(const Wall& other) const {
  return with_ == other.with_ && std::ranges::equal(corners(), other.corners());
}

}  // namespace snortlab::segments
