// One thread reads, the budget's threads answer, and the calling thread writes and commits.
#include "census/run.hpp"

#include <algorithm>
#include <future>
#include <utility>

#include "base/text.hpp"
#include "census/worker.hpp"

namespace snortlab::censuses {
namespace {

constexpr auto writer_patience = std::chrono::milliseconds(10);
constexpr double seconds_between_commits = 1;
constexpr std::size_t most_uncommitted_bytes = std::size_t{1} << 20;
/// The queue's lines and answers, what is being written and committed, and SQLite's cache.
constexpr std::size_t pipeline_bytes = 6 * WorkQueue::bytes_held;
constexpr std::size_t least_worker_bytes = std::size_t{4} << 20;

/// Thrown on one of the budget's threads, it stops the searches on the others.
struct QueueClosed : std::exception {};

void add(CensusSummary& total, const CensusSummary& part) {
  if (total.unknown == 0) total.unknown_cause = part.unknown_cause;
  for (const auto count :
       {&CensusSummary::boards, &CensusSummary::matches, &CensusSummary::from_store,
        &CensusSummary::unknown, &CensusSummary::bad_lines})
    total.*count += part.*count;
  for (const auto& [outcome, count] : part.outcomes) total.outcomes[outcome] += count;
}

class Run {
 public:
  Run(const Job& job, base::Budget& budget)
      : job_(job), budget_(budget), reserved_(budget, pipeline_bytes) {}

  CensusSummary to_the_end() {
    const query::RowWriter writer(query::columns_of(job_.plan), job_.format);
    if (job_.digest == nullptr) write(writer.header());
    std::future<void> threads = std::async(std::launch::async, [this] { run_threads(); });
    guarded([&] {
      while (wanted_ && !budget_.exhausted() && !pass_on(queue_.collect(writer_patience))) {
      }
    });
    queue_.close();
    guarded([&] { threads.get(); });
    guarded([&] { pass_on(queue_.collect({})); });
    guarded([&] { commit(); });
    if (failure_) std::rethrow_exception(failure_);
    if (!uncommitted_.empty()) notify("warning: the store was locked, and lacks the last results");

    if (!answered_ && summary_.limit.empty()) guarded([&] { budget_.check(); });
    write(job_.digest == nullptr ? writer.footer() : job_.digest->table().text(job_.format));
    if (!input_fault_.empty() && wanted_) {
      ++summary_.bad_lines;
      notify("error: " + job_.source.name + ": " + input_fault_);
    }
    summary_.seconds = budget_.seconds();
    return summary_;
  }

 private:
  /// However the run ends, its threads are joined and its records committed first.
  void guarded(const std::function<void()>& step) {
    try {
      const std::string limit = base::until_limit(step);
      if (summary_.limit.empty() && wanted_) summary_.limit = limit;
    } catch (...) {
      if (!failure_) failure_ = std::current_exception();
      wanted_ = false;
    }
  }

  void run_threads() {
    const auto most = static_cast<std::size_t>(budget_.threads());
    const std::size_t workers =
        std::clamp<std::size_t>(budget_.memory_left() / least_worker_bytes, 1, most);
    // A digest's table grows beside the workers' caches.
    const std::size_t parts = job_.digest == nullptr ? workers : workers + (workers + 3) / 4;
    const std::size_t share = std::max<std::size_t>(budget_.memory_left() / parts, 1);
    std::exception_ptr first_fault;
    const auto role = [&](int index) {
      if (index == 0) {
        queue_.wait_until_closed();
        throw QueueClosed();
      }
      try {
        index == 1 ? read() : Worker(job_, queue_, budget_, share).work();
      } catch (...) {
        // What fails after the queue is closed fails because of that.
        if (!queue_.close()) first_fault = std::current_exception();
      }
    };
    try {
      budget_.run_workers(static_cast<int>(workers) + 2, role);
    } catch (const QueueClosed&) {
      if (first_fault) std::rethrow_exception(first_fault);
    }
  }

  void read() {
    try {
      for (std::string lines; !(lines = job_.source.lines()).empty();)
        if (!queue_.add(std::move(lines))) return;
    } catch (const InputError& error) {
      // The lines before a break in a file are still answered.
      if (job_.source.name.empty()) throw;
      input_fault_ = error.what();
    }
    queue_.end_input();
  }

  /// True when no more will come.
  bool pass_on(const WorkQueue::Harvest& harvest) {
    uncommitted_ += harvest.records;
    if (harvest.in_order.empty()) write({});
    for (const Answers& answers : harvest.in_order) {
      if (job_.digest != nullptr) digest(answers.rows);
      write(job_.digest == nullptr ? std::string_view(answers.rows) : "");
      for (const std::string& notice : answers.notices) notify(notice);
      add(summary_, answers.counts);
    }
    if (uncommitted_.size() > most_uncommitted_bytes || budget_.seconds() >= next_commit_) commit();
    budget_.set_stage(base::counted(summary_.boards, "board", "boards") + ", " +
                      base::counted(summary_.matches, "row", "rows"));
    answered_ = harvest.is_last;
    return harvest.is_last || harvest.is_closed;
  }

  void digest(std::string_view rows) {
    const std::string limit = base::until_limit([&] { job_.digest->add(rows); });
    if (limit.empty()) return;
    // Without these rows its table would be wrong.
    wanted_ = false;
    summary_.limit = limit;
  }

  void commit() {
    std::string records = std::exchange(uncommitted_, {});
    try {
      if (!records.empty()) job_.outputs.records(records);
    } catch (const LimitReached&) {
      uncommitted_ = std::move(records);
      throw;
    }
    // Soon at first, so that even a job that is killed early gets somewhere.
    const double now = budget_.seconds();
    next_commit_ = now + std::min(now, seconds_between_commits);
  }

  void write(std::string_view text) {
    try {
      if (wanted_ && job_.outputs.rows) wanted_ = job_.outputs.rows(text);
    } catch (const LimitReached& limit) {
      // A later row would follow a gap.
      wanted_ = false;
      summary_.limit = limit.what();
    }
  }

  void notify(const std::string& notice) const {
    if (wanted_ && job_.outputs.notice) job_.outputs.notice(notice);
  }

  const Job& job_;
  base::Budget& budget_;
  base::Reservation reserved_;
  WorkQueue queue_;
  CensusSummary summary_;
  std::string uncommitted_;
  double next_commit_ = 0.05;
  /// Whether the caller still takes rows.
  bool wanted_ = true;
  bool answered_ = false;
  std::string input_fault_;
  std::exception_ptr failure_;
};

}  // namespace

CensusSummary run(const Job& job, base::Budget& budget) { return Run(job, budget).to_the_end(); }

}  // namespace snortlab::censuses
