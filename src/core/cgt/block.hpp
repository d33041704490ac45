#pragma once

#include <cstddef>
#include <utility>

#include "base/budget.hpp"

namespace snortlab::cgt {

/// Memory that counts against a budget for as long as this object lives.
class Charge {
 public:
  explicit Charge(base::Budget& budget) : budget_(&budget) {}
  Charge(Charge&& other) noexcept
      : budget_(other.budget_), bytes_(std::exchange(other.bytes_, 0)) {}
  Charge& operator=(Charge&& other) noexcept {
    std::swap(budget_, other.budget_);
    std::swap(bytes_, other.bytes_);
    return *this;
  }
  Charge(const Charge&) = delete;
  Charge& operator=(const Charge&) = delete;
  ~Charge() { budget_->release(bytes_); }

  void add(std::size_t bytes) {
    budget_->reserve(bytes);
    bytes_ += bytes;
  }

 private:
  base::Budget* budget_;
  std::size_t bytes_ = 0;
};

/// Zeroed memory. A large block takes up room only once it is touched, and asks for huge pages,
/// since tables are read at random and most of the cost of a read is otherwise in finding its page.
class Block {
 public:
  Block() = default;
  explicit Block(std::size_t bytes);
  Block(Block&& other) noexcept
      : data_(std::exchange(other.data_, nullptr)), bytes_(other.bytes_) {}
  Block& operator=(Block&& other) noexcept {
    std::swap(data_, other.data_);
    std::swap(bytes_, other.bytes_);
    return *this;
  }
  Block(const Block&) = delete;
  Block& operator=(const Block&) = delete;
  ~Block();

  void* data() const { return data_; }

 private:
  void* data_ = nullptr;
  std::size_t bytes_ = 0;
};

/// A zeroed array of plain entries, counted against a budget.
template <class Entry>
class Array {
 public:
  Array(base::Budget& budget, std::size_t size) : charge_(budget), size_(size) {
    if (size == 0) return;
    charge_.add(size * sizeof(Entry));
    block_ = Block(size * sizeof(Entry));
  }

  std::size_t size() const { return size_; }
  Entry* begin() const { return static_cast<Entry*>(block_.data()); }
  Entry* end() const { return begin() + size_; }
  Entry& operator[](std::size_t i) const { return begin()[i]; }

 private:
  Charge charge_;
  Block block_;
  std::size_t size_;
};

}  // namespace snortlab::cgt
