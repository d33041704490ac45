#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <exception>
#include <limits>
#include <utility>

#include "base/budget.hpp"

namespace snortlab::outcome {

/// What the threads of one search share beside the table.
///
/// Every thread searches the whole tree from the root. Where all moves have to be refuted, a thread
/// puts off those that another is busy with, and by the time it returns to them the table usually
/// has their findings (Weill's ABDADA). There is no master and no lock.
class Team {
 public:
  explicit Team(base::Budget& budget) : budget_(budget) {}

  /// Starts a round, which ends by itself once the threads have done this much between them.
  void start(std::uint64_t nodes, std::uint64_t stores) {
    node_limit_ = nodes;
    store_limit_ = stores;
    nodes_ = 0;
    stop_ = false;
  }
  void stop() { stop_ = true; }

  /// Counts a thread's latest work, and says whether the round is over.
  bool report(std::uint64_t nodes, std::uint64_t stores) noexcept {
    const bool enough_nodes = (nodes_ += nodes) >= node_limit_;
    const bool enough_stores = (stores_ += stores) >= store_limit_;
    try {
      if (budget_.exhausted(nodes) || enough_nodes || enough_stores) stop();
    } catch (...) {
      // Only the user's callbacks throw, and they run on one thread.
      failure_ = std::current_exception();
      stop();
    }
    return stop_;
  }
  void rethrow_failure() {
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
  }
  [[nodiscard]] std::uint64_t stores() const { return stores_; }

  // These only steer the order of moves, so a lost or mistaken mark does no harm.
  [[nodiscard]] bool is_busy(std::uint64_t hash) const {
    return busy_[hash % slots].load(std::memory_order_relaxed) == tag(hash);
  }
  void set_busy(std::uint64_t hash, bool busy) {
    if (busy || is_busy(hash))
      busy_[hash % slots].store(busy ? tag(hash) : 0, std::memory_order_relaxed);
  }

  static constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();

 private:
  static constexpr std::size_t slots = 4096;
  static std::uint32_t tag(std::uint64_t hash) {
    return static_cast<std::uint32_t>(hash >> 32) | 1;
  }

  base::Budget& budget_;
  std::uint64_t node_limit_ = 0;
  std::uint64_t store_limit_ = 0;
  std::exception_ptr failure_;
  std::atomic<bool> stop_ = false;
  alignas(64) std::atomic<std::uint64_t> nodes_ = 0;
  std::atomic<std::uint64_t> stores_ = 0;
  alignas(64) std::array<std::atomic<std::uint32_t>, slots> busy_{};
};

}  // namespace snortlab::outcome
