#include "prover/scheduler.hpp"

#include <algorithm>
#include <atomic>

namespace snortlab::prove {

/// Of two that are as early, the one that was listed first.
auto Scheduler::Open::earliest() -> std::list<Job>::iterator {
  return std::ranges::min_element(jobs, {}, &Job::clock);
}

void Scheduler::run(const std::function<bool()>& has_enough) {
  while (!open_.empty()) {
    const std::string limit = base::until_limit([&] {
      budget_.check();
      run_round();
    });
    if (!limit.empty()) fail_all(limit);
    if (has_enough && has_enough()) return;
  }
}

void Scheduler::fail_all(const std::string& reason) {
  while (!open_.empty()) {
    open_.front().limit = reason;
    close(open_.begin());
  }
}

std::uint64_t Scheduler::open_nodes() const {
  std::uint64_t nodes = 0;
  for (const Open& open : open_)
    for (const Job& job : open.jobs) nodes += job.budget ? job.budget->nodes() : 0;
  return nodes;
}

std::array<std::uint64_t, 2> Scheduler::earliest_clocks() const {
  std::array<std::uint64_t, 2> least{UINT64_MAX, UINT64_MAX};
  for (const Open& open : open_)
    for (const Job& job : open.jobs)
      least = {std::min(least[0], job.clock), std::min(least[1], std::max(least[0], job.clock))};
  return least;
}

/// A job that is far behind all others need not pause until it has caught up with them.
std::uint64_t Scheduler::end_of_round() const {
  const auto [first, second] = earliest_clocks();
  return first + std::max({effort.turns.least, first / effort.turns.growth_divisor,
                           std::min(second - first, endless_nodes)});
}

void Scheduler::run_round() {
  const std::uint64_t end = end_of_round();
  std::vector<std::list<Open>::iterator> due;
  for (auto open = open_.begin(); open != open_.end(); ++open)
    if (open->jobs.empty() || open->earliest()->clock < end) due.push_back(open);

  const int workers = std::min(budget_.threads(), static_cast<int>(due.size()));
  std::atomic<std::size_t> next = 0;
  budget_.run_workers(workers, [&](int rank) {
    const int threads = (budget_.threads() + rank) / workers;
    for (std::size_t k = next++; k < due.size(); k = next++)
      if (!due[k]->jobs.empty()) take_turn(*due[k], end, threads);
  });
  for (const auto open : due)
    if (open->delivery || open->jobs.empty()) close(open);
}

void Scheduler::take_turn(Open& open, std::uint64_t end, int threads) {
  const auto job = open.earliest();
  for (const Job& other : open.jobs)
    if (!other.budget && other.clock > job->clock) end = std::min(end, other.clock);

  const std::uint64_t before = job->budget ? job->budget->nodes() : 0;
  Report<Delivery> report{.is_over = true};
  const std::string limit = base::until_limit([&] {
    if (!job->budget) {
      job->budget = std::make_unique<base::Budget>(budget_, 0);
      job->work = job->start(*job->budget);
    }
    if (job->work) report = job->work({(end - job->clock) * job->share, threads});
  });
  const std::uint64_t reached =
      job->clock + (job->budget ? (job->budget->nodes() - before) / job->share : 0);
  job->clock = std::max(reached, end);
  if (!report.is_over) return;

  open.jobs.erase(job);
  open.delivery = std::move(report.answer).value_or(nullptr);
  if (open.limit.empty()) open.limit = limit;
  if (!report.reason.empty()) open.reason = std::move(report.reason);
  // Those that were waiting only for it need wait no longer.
  if (open.jobs.empty()) return;
  const std::uint64_t idle = std::max(open.earliest()->clock, reached) - reached;
  for (Job& other : open.jobs) other.clock -= idle;
}

/// Its methods release their memory before a callback runs.
void Scheduler::close(std::list<Open>::iterator open) {
  const Delivery delivery = std::move(open->delivery);
  const OnFailure on_failure = std::move(open->on_failure);
  std::string reason = open->limit.empty() ? open->reason : open->limit;
  open_.erase(open);
  if (delivery) reason = base::until_limit(delivery);
  if (!delivery || !reason.empty()) on_failure(reason);
}

}  // namespace snortlab::prove
