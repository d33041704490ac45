#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

#include "base/budget.hpp"

namespace snortlab::team {

enum class Turn : std::uint8_t { finished, over, out_of_reach };

/// The budget of a method that takes turns with another. The method keeps what it has found from
/// one turn to the next, so that starting again loses little.
class Turns {
 public:
  /// A `memory_bytes` of 0 allows what `whole` does.
  explicit Turns(base::Budget& whole, std::size_t memory_bytes = 0)
      : whole_(whole), share_(whole, 0, 0, memory_bytes) {}

  base::Budget& budget() { return share_; }
  [[nodiscard]] bool is_taken() const { return is_taken_; }

  /// Whether `work` ended within so many more nodes. Any other limit throws LimitReached.
  bool take(std::uint64_t nodes, const std::function<void()>& work);
  /// For a method that can be done without: a limit of its own, such as its share of the memory,
  /// puts it out of reach and throws nothing.
  Turn take_if_it_fits(std::uint64_t nodes, const std::function<void()>& work);

 private:
  void limit(std::uint64_t end);

  base::Budget& whole_;
  base::Budget share_;
  bool is_taken_ = false;
};

}  // namespace snortlab::team
