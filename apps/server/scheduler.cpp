#include "server/scheduler.hpp"

#include <algorithm>
#include <memory>

namespace snortlab::server {
namespace {

using explorer::Ticket;

/// One page asks for this many after a change.
constexpr int slots = 4;
constexpr std::size_t most_pages = 256;
constexpr std::chrono::milliseconds between_looks{50};
/// Long enough for cancelled analyses to end.
constexpr std::chrono::milliseconds short_wait{150};

}  // namespace

Scheduler::Scheduler(const Limits& limits) : analyses_{explorer::share_of(limits, slots)} {}

explorer::Reply Scheduler::run(const Ticket& ticket, const std::function<bool()>& abandoned,
                               const Work& work, bool would_retry) {
  const auto unwanted = [&] {
    return closed_ || (ticket.is_analysis && is_stale(ticket)) || abandoned();
  };
  Lane& lane = ticket.is_analysis ? analyses_ : quick_;
  Limits limits = lane.limits;
  limits.cancelled = [&] {
    const std::lock_guard lock(mutex_);
    return unwanted();
  };
  {
    std::unique_lock lock(mutex_);
    note(ticket);
    const auto give_up = std::chrono::steady_clock::now() + short_wait;
    while (lane.running >= slots && !unwanted()) {
      if (would_retry && ticket.is_analysis && std::chrono::steady_clock::now() >= give_up)
        return explorer::refusal(503, "other analyses are running");
      changed_.wait_for(lock, between_looks);
    }
    ++lane.running;
  }
  const auto leave = [&](Lane* left) {
    const std::lock_guard lock(mutex_);
    --left->running;
    changed_.notify_all();
  };
  const std::unique_ptr<Lane, decltype(leave)> slot(&lane, leave);
  return work(limits);
}

void Scheduler::close() {
  const std::lock_guard lock(mutex_);
  closed_ = true;
}

void Scheduler::note(const Ticket& ticket) {
  if (is_stale(ticket)) return;
  std::erase_if(latest_, [&](const Ticket& other) { return other.page == ticket.page; });
  latest_.push_back(ticket);
  if (latest_.size() > most_pages) latest_.pop_front();
}

bool Scheduler::is_stale(const Ticket& ticket) const {
  return std::ranges::any_of(latest_, [&](const Ticket& other) {
    return other.page == ticket.page && other.change > ticket.change;
  });
}

}  // namespace snortlab::server
