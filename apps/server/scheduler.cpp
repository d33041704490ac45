#include "server/scheduler.hpp"

#include <algorithm>

#include "base/machine.hpp"
#include "snortlab/errors.hpp"

namespace snortlab::server {
namespace {

/// One page asks for this many after a change.
constexpr int slots = 4;
constexpr std::size_t most_pages = 256;

}  // namespace

Scheduler::Scheduler(const Limits& limits)
    : limits_{.threads =
                  std::max(1, (limits.threads > 0 ? limits.threads : base::usable_cores()) / slots),
              .seconds = limits.seconds,
              .memory_bytes = std::max<std::size_t>(
                  1, (limits.memory_bytes > 0 ? limits.memory_bytes : base::usable_memory() / 2) /
                         slots)} {}

void Scheduler::note(const Ticket& ticket) {
  const std::lock_guard lock(mutex_);
  if (is_stale(ticket)) return;
  std::erase_if(latest_, [&](const Ticket& other) { return other.page == ticket.page; });
  latest_.push_back(ticket);
  if (latest_.size() > most_pages) latest_.pop_front();
  changed_.notify_all();
}

void Scheduler::close() {
  const std::lock_guard lock(mutex_);
  closed_ = true;
  changed_.notify_all();
}

bool Scheduler::is_stale(const Ticket& ticket) const {
  return closed_ || std::ranges::any_of(latest_, [&](const Ticket& other) {
           return other.page == ticket.page && other.change > ticket.change;
         });
}

Scheduler::Slot::Slot(Scheduler& scheduler, const Ticket& ticket)
    : scheduler_(scheduler), limits_(scheduler.limits_) {
  limits_.cancelled = [&scheduler, ticket] {
    const std::lock_guard lock(scheduler.mutex_);
    return scheduler.is_stale(ticket);
  };
  std::unique_lock lock(scheduler.mutex_);
  scheduler.changed_.wait(lock,
                          [&] { return scheduler.running_ < slots || scheduler.is_stale(ticket); });
  if (scheduler.is_stale(ticket)) throw Cancelled();
  ++scheduler.running_;
}

Scheduler::Slot::~Slot() {
  const std::lock_guard lock(scheduler_.mutex_);
  --scheduler_.running_;
  scheduler_.changed_.notify_all();
}

}  // namespace snortlab::server
