#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <mutex>
#include <vector>

#include "base/budget.hpp"
#include "game/bit_set.hpp"

namespace snortlab::team {

/// A table, as its team sees it.
class Growing {
 public:
  virtual ~Growing() = default;

  /// How many stores it takes before a larger table is worth having.
  [[nodiscard]] virtual std::uint64_t comfortable_stores() const = 0;
  /// Moves the entries to a larger table, if the budget has room for both. No search may be
  /// running. Throws LimitReached if time runs out meanwhile.
  virtual bool grow() = 0;
};

/// The threads of one depth-first search.
///
/// Every thread searches the whole tree from the root. Where all moves have to be refuted, a thread
/// puts off those that another is busy with, and by the time it returns to them the table usually
/// has their findings (Weill's ABDADA). There is no master and no lock.
class Team {
 public:
  /// A search that ends within `nodes_alone` starts no threads, unless it `is_deep`: then it may
  /// recurse through megabytes, which the calling thread's stack may not have.
  Team(base::Budget& budget, Growing& table, bool is_deep, std::uint64_t nodes_alone)
      : budget_(budget), table_(table), is_deep_(is_deep), nodes_alone_(nodes_alone) {}

  /// Has each thread call `search(rank, threads)`, until one returns true, and returns its rank.
  ///
  /// It works in rounds. Between them no thread is running, so the table can grow; the next round
  /// starts from the root again and finds the finished work in the table. Throws LimitReached.
  int run(const std::function<bool(int, int)>& search);

  /// Counts a thread's latest work, and says whether the round is over.
  bool report(std::uint64_t nodes, std::uint64_t stores) noexcept;
  /// Ends the round, and has `run` throw the exception that is being handled.
  void fail() noexcept;

  // These only steer the order of moves, so a lost or mistaken mark does no harm.
  [[nodiscard]] SNORTLAB_INLINE bool is_busy(std::uint64_t node, int move) const {
    const std::uint64_t hash = hash_of(node, move);
    return busy_[hash % slots].load(std::memory_order_relaxed) == tag(hash);
  }
  SNORTLAB_INLINE void set_busy(std::uint64_t node, int move, bool busy) {
    const std::uint64_t hash = hash_of(node, move);
    if (busy || is_busy(node, move))
      busy_[hash % slots].store(busy ? tag(hash) : 0, std::memory_order_relaxed);
  }

 private:
  static constexpr std::size_t slots = 4096;

  SNORTLAB_INLINE static std::uint64_t hash_of(std::uint64_t node, int move) {
    return node + 0x9E3779B97F4A7C15ULL * static_cast<std::uint64_t>(move);
  }
  SNORTLAB_INLINE static std::uint32_t tag(std::uint64_t hash) {
    return static_cast<std::uint32_t>(hash >> 32) | 1;
  }

  base::Budget& budget_;
  Growing& table_;
  bool is_deep_;
  std::uint64_t nodes_alone_;
  bool may_grow_ = true;
  /// A round ends by itself once the threads have done this much between them.
  std::uint64_t node_limit_ = 0;
  std::uint64_t store_limit_ = 0;
  std::mutex failure_mutex_;
  std::exception_ptr failure_;
  std::atomic<bool> stop_ = false;
  alignas(64) std::atomic<std::uint64_t> nodes_ = 0;
  std::atomic<std::uint64_t> stores_ = 0;
  alignas(64) std::array<std::atomic<std::uint32_t>, slots> busy_{};
};

/// A team with a searcher for each thread, which is made when that thread first needs it.
template <class Searcher>
class Crew : public Team {
 public:
  using Make = std::function<std::unique_ptr<Searcher>()>;

  Crew(base::Budget& budget, Growing& table, bool is_deep, std::uint64_t nodes_alone, Make make)
      : Team(budget, table, is_deep, nodes_alone),
        make_(std::move(make)),
        searchers_(budget.threads()) {}

  Searcher& searcher(int rank) {
    if (!searchers_[rank]) searchers_[rank] = make_();
    return *searchers_[rank];
  }

  /// What the first thread to finish has found. `(searcher.*search)(arguments..., rank, threads)`
  /// is empty if the round ends first.
  auto first_of(auto search, const auto&... arguments) {
    std::vector<decltype((searcher(0).*search)(arguments..., 0, 1))> results(searchers_.size());
    return *results[run([&](int rank, int threads) {
      return (results[rank] = (searcher(rank).*search)(arguments..., rank, threads)).has_value();
    })];
  }

 private:
  Make make_;
  std::vector<std::unique_ptr<Searcher>> searchers_;
};

/// One thread's place in its team, and its count of work.
class Member {
 public:
  /// Threads share out the moves of positions that have at least `moves_to_share`.
  Member(Team& team, int moves_to_share) : team_(team), moves_to_share_(moves_to_share) {}

  void start(int rank, int threads) {
    rank_ = rank;
    has_company_ = threads > 1;
    stopped_ = false;
  }
  /// Whether the search came to its end before the round did.
  bool finish() {
    const bool finished = !stopped_;
    report();
    return finished;
  }
  /// As Team::fail.
  void fail() noexcept {
    team_.fail();
    stopped_ = true;
  }

  /// Once this is true, what the search returns means nothing.
  [[nodiscard]] SNORTLAB_INLINE bool stopped() const { return stopped_; }
  [[nodiscard]] SNORTLAB_INLINE std::uint64_t nodes() const { return nodes_; }
  SNORTLAB_INLINE void count_node() { ++nodes_; }
  SNORTLAB_INLINE void count_store() { ++stores_; }

  /// Returns `stopped()`. A node costs about the square of its options, and reports come every
  /// tenth of a millisecond or so.
  SNORTLAB_INLINE bool spend(int options) {
    effort_ += 256 + options * options;
    if (effort_ >= 1 << 18) report();
    return stopped_;
  }

  [[nodiscard]] SNORTLAB_INLINE bool shares(int moves) const {
    return has_company_ && moves >= moves_to_share_;
  }
  /// Takes the `best` of the open moves that no thread is busy with. If there is none, it joins one
  /// of the others.
  template <class Set>
  SNORTLAB_INLINE int take(std::uint64_t node, const Set& open, const auto& best) {
    for (Set rest = open; !rest.empty();) {
      const int move = best(rest);
      if (!team_.is_busy(node, move)) {
        team_.set_busy(node, move, true);
        return move;
      }
      rest.erase(move);
    }
    Set rest = open;
    for (int skip = rank_ % rest.size(); skip > 0; --skip) rest.take_first();
    return rest.first();
  }
  SNORTLAB_INLINE void release(std::uint64_t node, int move) { team_.set_busy(node, move, false); }

 private:
  void report() noexcept;

  Team& team_;
  int moves_to_share_;
  int rank_ = 0;
  bool has_company_ = false;
  bool stopped_ = false;
  int effort_ = 0;
  std::uint64_t nodes_ = 0;
  std::uint64_t reported_nodes_ = 0;
  std::uint64_t stores_ = 0;
};

}  // namespace snortlab::team
