#include "team/team.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "base/stacks.hpp"

namespace snortlab::team {
namespace {

constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();

}  // namespace

int Team::run(const std::function<bool(int, int)>& search) {
  int most = budget_.threads();
  if (is_deep_) most = static_cast<int>(std::min<std::size_t>(most, base::most_deep_workers()));
  for (int threads = 1;; threads = most) {
    budget_.check();
    if (may_grow_ && stores_ >= table_.comfortable_stores()) may_grow_ = table_.grow();
    node_limit_ = threads < most ? nodes_alone_ : unlimited;
    store_limit_ = may_grow_ ? table_.comfortable_stores() : unlimited;
    nodes_ = 0;
    stop_ = false;

    std::atomic<int> finisher = -1;
    // Asking for two workers keeps the search off the caller's stack.
    const int workers = std::max(threads, is_deep_ ? 2 : 1);
    budget_.run_workers(workers, [&](int rank) {
      if (rank >= threads) return;
      if (search(rank, threads)) finisher = rank;
      stop_ = true;
    });
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
    if (finisher >= 0) return finisher;
  }
}

bool Team::report(std::uint64_t nodes, std::uint64_t stores) noexcept {
  const bool enough_nodes = (nodes_ += nodes) >= node_limit_;
  const bool enough_stores = (stores_ += stores) >= store_limit_;
  try {
    if (budget_.exhausted(nodes) || enough_nodes || enough_stores) stop_ = true;
  } catch (...) {
    fail();
  }
  return stop_;
}

void Team::fail() noexcept {
  const std::scoped_lock lock(failure_mutex_);
  if (!failure_) failure_ = std::current_exception();
  stop_ = true;
}

void Member::report() noexcept {
  stopped_ = team_.report(nodes_ - reported_nodes_, std::exchange(stores_, 0)) || stopped_;
  reported_nodes_ = nodes_;
  effort_ = 0;
}

}  // namespace snortlab::team
