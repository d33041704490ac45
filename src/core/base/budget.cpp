#include "base/budget.hpp"

#include <fmt/core.h>
#include <pthread.h>

#include <algorithm>
#include <cmath>
#include <condition_variable>
#include <exception>
#include <limits>
#include <new>
#include <utility>
#include <vector>

#include "base/machine.hpp"
#include "base/stacks.hpp"
#include "base/text.hpp"

namespace snortlab::base {
namespace {

/// The program's code, libraries and stacks, which no table accounts for.
constexpr std::size_t process_overhead = std::size_t{16} << 20;
constexpr double seconds_between_callbacks = 0.05;
constexpr int most_threads = 1024;
/// A browser's worker has one thread, whose stack is large.
#ifdef __EMSCRIPTEN__
constexpr bool has_threads = false;
#else
constexpr bool has_threads = true;
#endif

/// std::thread cannot choose its stack size, and searches recurse deeply.
bool start_thread(pthread_t& thread, std::function<void()>& body, std::size_t stack_bytes) {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, stack_bytes);
  const auto run = [](void* function) -> void* {
    (*static_cast<std::function<void()>*>(function))();
    return nullptr;
  };
  const bool started = pthread_create(&thread, &attributes, run, &body) == 0;
  pthread_attr_destroy(&attributes);
  return started;
}

}  // namespace

Budget::Budget(Limits limits)
    : limits_(std::move(limits)), reserved_(process_overhead + limits_.memory_held) {
  if (limits_.threads < 0 || limits_.threads > most_threads)
    throw InputError(fmt::format("the number of threads must be from 1 to {}", most_threads));
  if (std::isnan(limits_.seconds) || limits_.seconds < 0)
    throw InputError("the time limit must be a positive number of seconds");
  if (limits_.threads == 0) limits_.threads = usable_cores();
  if (limits_.memory_bytes == 0) limits_.memory_bytes = usable_memory() / 2;
}

Budget::Budget(Budget& parent, int threads, double seconds, std::size_t memory_bytes)
    : limits_{threads > 0 ? threads : parent.threads(), seconds,
              memory_bytes > 0 ? memory_bytes : parent.limits_.memory_bytes},
      parent_(&parent) {}

Budget::~Budget() {
  if (parent_ != nullptr) parent_->release(reserved_);
}

Limits Budget::remaining() const {
  if (parent_ != nullptr) return parent_->remaining();
  Limits rest = limits_;
  rest.start = start_;
  rest.memory_held = reserved_ - process_overhead;
  return rest;
}

double Budget::seconds() const {
  return std::chrono::duration<double>(Clock::now() - start_).count();
}

bool Budget::exhausted(std::uint64_t nodes) {
  if (nodes > 0) nodes_.fetch_add(nodes, std::memory_order_relaxed);
  if (parent_ != nullptr && parent_->exhausted(nodes)) return true;
  const double now = seconds();
  if (std::this_thread::get_id() == owner_ && now >= next_callback_) run_callbacks(now);
  return cancelled_ || worker_failed_ || nodes_ > most_nodes_ ||
         (limits_.seconds > 0 && now >= limits_.seconds);
}

void Budget::check(std::uint64_t nodes) {
  if (!exhausted(nodes)) return;
  if (parent_ != nullptr) parent_->check();
  if (cancelled_) throw Cancelled();
  if (worker_failed_) throw LimitReached("another thread stopped");
  if (nodes_ > most_nodes_)
    throw LimitReached(fmt::format("the limit of {} nodes was reached", with_commas(most_nodes_)));
  throw LimitReached(fmt::format("the time limit of {} s was reached", limits_.seconds));
}

void Budget::run_callbacks(double now) {
  next_callback_ = now + seconds_between_callbacks;
  if (limits_.cancelled && !cancelled_ && limits_.cancelled()) cancelled_ = true;
  if (!limits_.progress) return;
  Progress progress{now, nodes(), reserved_, {}};
  {
    const std::lock_guard lock(stage_mutex_);
    progress.stage = stage_;
  }
  limits_.progress(progress);
}

void Budget::set_stage(std::string stage) {
  if (parent_ != nullptr) return parent_->set_stage(std::move(stage));
  const std::lock_guard lock(stage_mutex_);
  stage_ = std::move(stage);
}

std::size_t Budget::memory_left() const {
  const std::size_t left = limits_.memory_bytes - std::min(limits_.memory_bytes, reserved_.load());
  return parent_ != nullptr ? std::min(left, parent_->memory_left()) : left;
}

bool Budget::try_reserve(std::size_t bytes) {
  if (bytes == 0) return true;
  if (bytes > limits_.memory_bytes) return false;
  if (reserved_.fetch_add(bytes) + bytes <= limits_.memory_bytes &&
      (parent_ == nullptr || parent_->try_reserve(bytes)))
    return true;
  reserved_ -= bytes;
  return false;
}

void Budget::reserve(std::size_t bytes) {
  if (!try_reserve(bytes))
    throw LimitReached(
        fmt::format("the memory limit of {} was reached", memory_text(limits_.memory_bytes)));
}

void Budget::release(std::size_t bytes) {
  reserved_ -= bytes;
  if (parent_ != nullptr) parent_->release(bytes);
}

void Budget::run_workers(int count, const std::function<void(int)>& work) {
  if (count <= 1) return work(0);
  if constexpr (!has_threads) {
    for (int index = 0; index < count; ++index) work(index);
    return;
  }
  std::mutex mutex;
  std::condition_variable finished;
  std::exception_ptr failure;
  std::size_t done = 0;
  const auto fail = [&] {
    const std::lock_guard lock(mutex);
    if (!failure) failure = std::current_exception();
    worker_failed_ = true;
  };
  const auto guarded = [&](const auto& action) {
    try {
      action();
    } catch (...) {
      fail();
    }
  };

  std::vector<std::function<void()>> bodies(count);
  std::vector<pthread_t> threads;
  threads.reserve(count);
  const std::size_t stack_bytes = stack_bytes_for(count);
  guarded([&] {
    for (int index = 0; index < count; ++index) {
      bodies[index] = [&, index] {
        guarded([&] { work(index); });
        const std::lock_guard lock(mutex);
        ++done;
        finished.notify_one();
      };
      pthread_t thread{};
      if (!start_thread(thread, bodies[index], stack_bytes))
        throw LimitReached(fmt::format("the system refused to start {} threads", count));
      threads.push_back(thread);
    }
  });

  const auto all_done = [&] {
    std::unique_lock lock(mutex);
    return finished.wait_for(lock, std::chrono::milliseconds(20),
                             [&] { return done == threads.size(); });
  };
  while (!all_done()) guarded([&] { static_cast<void>(exhausted()); });
  for (const pthread_t thread : threads) pthread_join(thread, nullptr);
  if (!failure) return;
  worker_failed_ = false;
  std::rethrow_exception(failure);
}

Limits no_limits() {
  return {.threads = 1, .memory_bytes = std::numeric_limits<std::size_t>::max() / 2};
}

Budget& unlimited() {
  thread_local Budget budget(no_limits());
  return budget;
}

std::string until_limit(const std::function<void()>& work) {
  try {
    work();
    return {};
  } catch (const LimitReached& limit) {
    return limit.what();
  } catch (const std::bad_alloc&) {
    return "the system ran out of memory";
  }
}

}  // namespace snortlab::base

std::size_t snortlab::parse_memory_size(std::string_view text) {
  const std::string lowered = base::lower(base::trim(text));
  const std::size_t digits = std::min(lowered.find_first_not_of("0123456789."), lowered.size());
  double size = base::real_number(lowered.substr(0, digits)).value_or(0);
  std::string_view unit = base::trim(std::string_view(lowered).substr(digits));
  constexpr std::string_view prefixes = "kmgt";
  if (const auto power = unit.empty() ? std::string_view::npos : prefixes.find(unit[0]);
      power != std::string_view::npos) {
    size = std::ldexp(size, 10 * static_cast<int>(power + 1));
    unit.remove_prefix(unit.substr(1) == "ib" ? 2 : 1);
  }
  if (!(unit.empty() || unit == "b") || !(size >= 1 && size < 0x1p62))
    throw InputError(
        fmt::format("{} is not a memory size; write one as 512M or 2G", base::quote(text)));
  return static_cast<std::size_t>(size);
}
