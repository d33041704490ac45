#pragma once

#include <cstddef>
#include <memory>
#include <utility>

#include "base/budget.hpp"

namespace snortlab::base {

/// Zeroed memory that starts on a cache line. A large block takes up room only once it is touched,
/// and asks for huge pages where the system has them, since tables are read at random and most of
/// the cost of a read is otherwise in finding its page.
class Block {
 public:
  Block() = default;
  /// Throws LimitReached if the system refuses.
  explicit Block(std::size_t bytes);

  [[nodiscard]] void* data() const { return data_; }

 private:
  std::shared_ptr<void> room_;
  void* data_ = nullptr;
};

/// A zeroed array of plain entries, counted against a budget.
template <class Entry>
class Array {
 public:
  /// Throws LimitReached.
  Array(Budget& budget, std::size_t size) : size_(size) {
    if (size == 0) return;
    memory_ = std::make_unique<Reservation>(budget, size * sizeof(Entry));
    block_ = Block(size * sizeof(Entry));
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] Entry* begin() const { return static_cast<Entry*>(block_.data()); }
  [[nodiscard]] Entry* end() const { return begin() + size_; }
  Entry& operator[](std::size_t i) const { return begin()[i]; }

 private:
  std::unique_ptr<Reservation> memory_;
  Block block_;
  std::size_t size_;
};

}  // namespace snortlab::base
