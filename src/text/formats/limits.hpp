#pragma once

#include <cstddef>
#include <utility>

#include "base/budget.hpp"

namespace snortlab::formats {

// A stream of graph6 or sparse6 lines has no limit on its length, only on each line.
constexpr std::size_t max_text_bytes = std::size_t{256} << 20;
constexpr std::size_t max_lines = 16'000'000;
constexpr std::size_t max_cells = 32'000'000;
constexpr std::size_t max_name_bytes = 1000;
constexpr std::size_t max_title_lines = 100;
constexpr std::size_t max_header_bytes = 100'000;
constexpr std::size_t max_nesting = 200;
constexpr std::size_t max_graphs_in_document = 100'000;

/// Keeps work whose memory grows bit by bit to both limits. The memory counts while this lives.
class Meter {
 public:
  explicit Meter(base::Budget& budget) : budget_(budget), memory_(budget) {}

  /// Call it before taking the bytes. Throws LimitReached.
  void spend(std::size_t bytes) {
    budget_.step(1 + bytes / 16);
    owed_ += bytes;
    if (owed_ >= std::size_t{1} << 18) memory_.add(std::exchange(owed_, 0));
  }
  [[nodiscard]] base::Budget& budget() const { return budget_; }

 private:
  base::Budget& budget_;
  base::Reservation memory_;
  std::size_t owed_ = 0;
};

}  // namespace snortlab::formats
