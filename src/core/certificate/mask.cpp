#include "certificate/mask.hpp"

#include <algorithm>

namespace snortlab::check {

Mask::Mask(std::span<const std::uint64_t> words) {
  const auto byte = [&](std::size_t k) { return static_cast<char>(words[k / 8] >> k % 8 * 8); };
  std::size_t size = 8 * words.size();
  while (size > 0 && byte(size - 1) == 0) --size;
  bytes_.resize(size);
  for (std::size_t k = 0; k < size; ++k) bytes_[k] = byte(k);
}

std::uint64_t Mask::word(std::size_t w) const {
  std::uint64_t bits = 0;
  for (std::size_t k = 8 * w; k < std::min(8 * w + 8, bytes_.size()); ++k)
    bits |= std::uint64_t{static_cast<unsigned char>(bytes_[k])} << k % 8 * 8;
  return bits;
}

std::vector<Place> Mask::members() const {
  std::vector<Place> places;
  for (std::size_t k = 0; k < 8 * bytes_.size(); ++k)
    if (contains(k)) places.push_back(static_cast<Place>(k));
  return places;
}

}  // namespace snortlab::check
