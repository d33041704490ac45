#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <mutex>

#include "base/block.hpp"

namespace snortlab::cgt {

/// Room for records that never move and are freed all at once, named by 30-bit places.
/// Places count cells of 32 bytes, and segment k holds the places from 2^k to 2^(k+1).
class Arena {
 public:
  static constexpr std::size_t cell_bytes = 32;

  /// A run of cells that one thread fills without a lock.
  struct Slab {
    std::uint32_t next = 0;
    std::uint32_t end = 0;
  };

  explicit Arena(base::Budget& budget) : charge_(budget) {}

  void* at(std::uint32_t place) const {
    // An origin lies outside its segment, so it cannot be a pointer.
    const std::uintptr_t address = origins_[segment_of(place)] + std::uintptr_t{place} * cell_bytes;
    return reinterpret_cast<void*>(address);  // NOLINT(performance-no-int-to-ptr)
  }

  /// Returns the place of `bytes` zeroed bytes. It is never 0.
  std::uint32_t allocate(Slab& slab, std::size_t bytes) {
    const auto cells = static_cast<std::uint32_t>((bytes + cell_bytes - 1) / cell_bytes);
    if (slab.end - slab.next < cells) slab = new_slab(cells);
    return std::exchange(slab.next, slab.next + cells);
  }

  /// Makes place 0 stand for a record that lives elsewhere.
  void set_first(const void* record) { origins_[0] = reinterpret_cast<std::uintptr_t>(record); }

 private:
  static constexpr std::size_t segment_count = 30;
  static constexpr std::uint32_t first_place = 16;

  static unsigned segment_of(std::uint32_t place) {
    return 31U - static_cast<unsigned>(std::countl_zero(place | 1U));
  }
  Slab new_slab(std::uint32_t cells);

  std::array<std::uintptr_t, segment_count> origins_{};
  std::array<base::Block, segment_count> segments_;
  std::mutex mutex_;
  base::Reservation charge_;
  std::uint32_t next_ = first_place;
};

}  // namespace snortlab::cgt
