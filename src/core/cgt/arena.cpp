#include "cgt/arena.hpp"

#include <algorithm>

#include "snortlab/errors.hpp"

namespace snortlab::cgt {

Arena::Slab Arena::new_slab(std::uint32_t cells) {
  constexpr std::uint32_t usual_cells = 2048;
  const std::scoped_lock lock(mutex_);
  while (std::bit_ceil(next_ + 1) - next_ < cells) next_ = std::bit_ceil(next_ + 1);
  const unsigned segment = segment_of(next_);
  if (segment >= segment_count)
    throw LimitReached("the values fill the 32 GB that one store can address");

  const std::uint32_t start = 1U << segment;
  const std::uint32_t size = std::min(std::max(cells, usual_cells), 2 * start - next_);
  charge_.add(size * cell_bytes);
  if (segments_[segment].data() == nullptr) {
    segments_[segment] = base::Block(start * cell_bytes);
    origins_[segment] =
        reinterpret_cast<std::uintptr_t>(segments_[segment].data()) - start * cell_bytes;
  }
  next_ += size;
  return {next_ - size, next_};
}

}  // namespace snortlab::cgt
