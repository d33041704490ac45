#include "cgt/block.hpp"

#include <sys/mman.h>

#include <cstdint>
#include <cstdlib>

#include "snortlab/errors.hpp"

namespace snortlab::cgt {
namespace {

constexpr std::size_t huge_page = std::size_t{2} << 20U;

/// Maps whole huge pages, by mapping one too many and giving back the ends.
void* map_aligned(std::size_t bytes) {
  void* mapped = mmap(nullptr, bytes + huge_page, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (mapped == MAP_FAILED) return nullptr;
  const std::size_t lead = -reinterpret_cast<std::uintptr_t>(mapped) % huge_page;
  char* start = static_cast<char*>(mapped) + lead;
  if (lead > 0) munmap(mapped, lead);
  munmap(start + bytes, huge_page - lead);
#ifdef MADV_HUGEPAGE
  madvise(start, bytes, MADV_HUGEPAGE);
#endif
  return start;
}

bool is_mapped(std::size_t bytes) { return bytes % huge_page == 0; }

}  // namespace

Block::Block(std::size_t bytes)
    : data_(is_mapped(bytes) ? map_aligned(bytes) : std::calloc(bytes, 1)), bytes_(bytes) {
  if (data_ == nullptr) throw LimitReached("the system has no more memory");
}

Block::~Block() {
  if (data_ == nullptr) return;
  if (is_mapped(bytes_)) {
    munmap(data_, bytes_);
  } else {
    std::free(data_);
  }
}

}  // namespace snortlab::cgt
