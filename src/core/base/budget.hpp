#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <mutex>
#include <string>
#include <thread>

#include "snortlab/errors.hpp"
#include "snortlab/limits.hpp"

namespace snortlab::base {

/// The running account of one computation against its Limits. All threads share it.
class Budget {
 public:
  explicit Budget(Limits limits = {});
  /// A part of `parent`'s work with tighter limits of its own (0: as the parent). It stops when the
  /// parent does, and its nodes and memory count there too. Cheap to make.
  Budget(Budget& parent, int threads, double seconds = 0, std::size_t memory_bytes = 0);
  Budget(const Budget&) = delete;
  Budget& operator=(const Budget&) = delete;
  ~Budget();

  /// For a call of the public interface that is part of this work: the outermost budget's limits,
  /// with its clock running and its memory in use.
  [[nodiscard]] Limits remaining() const;

  [[nodiscard]] int threads() const { return limits_.threads; }
  [[nodiscard]] double seconds() const;
  [[nodiscard]] std::uint64_t nodes() const { return nodes_.load(std::memory_order_relaxed); }

  /// Counts `nodes` more, and says whether time is up or the user has cancelled. It reads the
  /// clock, so call it about once a millisecond. On the thread that made the budget it also runs
  /// the callbacks.
  [[nodiscard]] bool exhausted(std::uint64_t nodes = 0);
  /// As `exhausted`, but throws LimitReached or Cancelled.
  void check(std::uint64_t nodes = 0);
  /// For loops with short turns. Counts `work` more steps of some nanoseconds each, such as bytes,
  /// vertices or edges, and calls `check` after every few thousand.
  void step(std::size_t work = 1) {
    // Threads may lose each other's counts, which only delays a check.
    const std::size_t steps = steps_.load(std::memory_order_relaxed) + work;
    steps_.store(steps < steps_between_checks ? steps : 0, std::memory_order_relaxed);
    if (steps >= steps_between_checks) check();
  }
  void set_stage(std::string stage);
  /// A limit that, unlike time, falls at the same place in every run on one thread. Set it before
  /// the work starts.
  void limit_nodes(std::uint64_t most) { most_nodes_ = most; }

  /// What may still be reserved.
  [[nodiscard]] std::size_t memory_left() const;
  [[nodiscard]] bool try_reserve(std::size_t bytes);
  /// Throws LimitReached.
  void reserve(std::size_t bytes);
  void release(std::size_t bytes);

  /// Runs `work(0)` to `work(count - 1)` at once and waits for them, keeping the callbacks alive.
  /// If one throws, `exhausted` tells the others to stop, and the first exception is thrown here.
  /// Workers have large stacks; with a count of 1 the calling thread does the work.
  void run_workers(int count, const std::function<void(int)>& work);

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::size_t steps_between_checks = 4096;

  void run_callbacks(double now);

  Limits limits_;
  Budget* parent_ = nullptr;
  Clock::time_point start_ = limits_.start.value_or(Clock::now());
  std::thread::id owner_ = std::this_thread::get_id();
  double next_callback_ = 0;
  std::uint64_t most_nodes_ = UINT64_MAX;
  std::atomic<std::uint64_t> nodes_ = 0;
  std::atomic<std::size_t> steps_ = 0;
  std::atomic<std::size_t> reserved_ = 0;
  std::atomic<bool> cancelled_ = false;
  std::atomic<bool> worker_failed_ = false;
  std::mutex stage_mutex_;
  std::string stage_;
};

/// One thread, and all the time and memory there is.
[[nodiscard]] Limits no_limits();
/// This thread's budget with those limits, for work that is small or is bounded otherwise.
[[nodiscard]] Budget& unlimited();

/// Runs `work`, and returns the limit that ended it, in words: nothing if it finished. The system's
/// refusal of memory is such a limit.
[[nodiscard]] std::string until_limit(const std::function<void()>& work);

/// Memory reserved for as long as this object lives.
class Reservation {
 public:
  explicit Reservation(Budget& budget, std::size_t bytes = 0) : budget_(budget) { add(bytes); }
  Reservation(const Reservation&) = delete;
  Reservation& operator=(const Reservation&) = delete;
  ~Reservation() { budget_.release(bytes_); }

  /// Throws LimitReached.
  void add(std::size_t bytes) {
    budget_.reserve(bytes);
    bytes_ += bytes;
  }
  void remove(std::size_t bytes) {
    bytes_ -= bytes;
    budget_.release(bytes);
  }
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

 private:
  Budget& budget_;
  std::atomic<std::size_t> bytes_ = 0;
};

}  // namespace snortlab::base
