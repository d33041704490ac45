#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>

#include "explorer/explorer.hpp"

namespace snortlab::server {

/// Lets a few analyses run at once, and beside them a few quick requests. Cancels an analysis when
/// its page has moved on, and any request when nobody waits for its answer.
class Scheduler {
 public:
  using Work = std::function<explorer::Reply(const Limits&)>;

  explicit Scheduler(const Limits& limits);

  /// Cancels the page's earlier analyses, and does the work when its turn comes. Work that is
  /// cancelled before then runs at once, with limits that say so. An analysis that
  /// `would_retry` is refused with 503 if its turn does not come soon: a browser keeps only six
  /// connections to a server, for all its tabs.
  explorer::Reply run(const explorer::Ticket& ticket, const std::function<bool()>& abandoned,
                      const Work& work, bool would_retry = false);
  /// Cancels everything, now and later.
  void close();

 private:
  // These two need the mutex held.
  void note(const explorer::Ticket& ticket);
  [[nodiscard]] bool is_stale(const explorer::Ticket& ticket) const;

  struct Lane {
    Limits limits;
    int running = 0;
  };

  Lane analyses_;
  Lane quick_;
  std::mutex mutex_;
  std::condition_variable changed_;
  /// Of the pages heard from most recently.
  std::deque<explorer::Ticket> latest_;
  bool closed_ = false;
};

}  // namespace snortlab::server
