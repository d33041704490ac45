#include "base/block.hpp"

#include <cstdlib>

#if __has_include(<sys/mman.h>) && !defined(__EMSCRIPTEN__)
#include <sys/mman.h>
#endif

namespace snortlab::base {
namespace {

constexpr std::size_t cache_line = 64;

/// The first multiple of `alignment` in room that was asked for with that many bytes to spare.
void* aligned(void* room, std::size_t alignment) {
  if (room == nullptr) throw LimitReached("the system has no more memory");
  std::size_t spare = alignment;
  return std::align(alignment, 1, room, spare);
}

}  // namespace

Block::Block(std::size_t bytes) {
#ifdef MADV_HUGEPAGE
  if (constexpr std::size_t huge_page = std::size_t{2} << 20; bytes >= huge_page) {
    const std::size_t length = bytes + huge_page;
    void* room = mmap(nullptr, length, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    data_ = aligned(room == MAP_FAILED ? nullptr : room, huge_page);
    room_.reset(room, [length](void* mapped) { munmap(mapped, length); });
    madvise(data_, bytes, MADV_HUGEPAGE);
    return;
  }
#endif
  room_.reset(std::calloc(bytes + cache_line, 1), [](void* room) { std::free(room); });
  data_ = aligned(room_.get(), cache_line);
}

}  // namespace snortlab::base
