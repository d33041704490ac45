#pragma once

#include <condition_variable>
#include <cstdint>
#include <deque>
#include <mutex>
#include <string>

#include "snortlab/limits.hpp"

namespace snortlab::server {

/// Which page asks, and how many changes it has seen.
struct Ticket {
  std::string page;
  std::int64_t change = 0;
};

/// Lets a few analyses run at once, and cancels each when its page has moved on.
class Scheduler {
 public:
  explicit Scheduler(const Limits& limits);

  /// Cancels the page's earlier analyses.
  void note(const Ticket& ticket);
  /// Cancels every analysis, now and later.
  void close();

  /// The right to run one analysis.
  class Slot {
   public:
    /// Waits for its turn. Throws Cancelled.
    Slot(Scheduler& scheduler, const Ticket& ticket);
    Slot(const Slot&) = delete;
    Slot& operator=(const Slot&) = delete;
    ~Slot();

    [[nodiscard]] const Limits& limits() const { return limits_; }

   private:
    Scheduler& scheduler_;
    Limits limits_;
  };

 private:
  /// With the mutex held.
  [[nodiscard]] bool is_stale(const Ticket& ticket) const;

  Limits limits_;
  std::mutex mutex_;
  std::condition_variable changed_;
  /// Of the pages heard from most recently.
  std::deque<Ticket> latest_;
  int running_ = 0;
  bool closed_ = false;
};

}  // namespace snortlab::server
