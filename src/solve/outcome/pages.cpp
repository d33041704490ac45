#include "outcome/pages.hpp"

#include <sys/mman.h>

#include <memory>
#include <utility>

namespace snortlab::outcome {

Pages::Pages(std::size_t bytes) {
  constexpr std::size_t huge_page = std::size_t{2} << 20;
  const bool huge = bytes >= huge_page;
  std::size_t room = huge ? bytes + huge_page : bytes;
  void* mapping = mmap(nullptr, room, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapping == MAP_FAILED) return;
  mapping_ = data_ = mapping;
  mapped_bytes_ = room;
  if (!huge) return;
  std::align(huge_page, bytes, data_, room);
#ifdef MADV_HUGEPAGE
  madvise(data_, bytes, MADV_HUGEPAGE);
#endif
}

Pages::~Pages() {
  if (mapping_ != nullptr) munmap(mapping_, mapped_bytes_);
}

void Pages::swap(Pages& other) noexcept {
  std::swap(mapping_, other.mapping_);
  std::swap(mapped_bytes_, other.mapped_bytes_);
  std::swap(data_, other.data_);
}

}  // namespace snortlab::outcome
