#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <optional>
#include <utility>

#include "base/block.hpp"
#include "outcome/node.hpp"

namespace snortlab::outcome {

/// The findings found so far, shared by all threads. A win holds for every greater lead too, and a
/// loss for every smaller one. Keys are compared whole and a torn read is a miss, so a hit is never
/// wrong.
template <int Words>
class Table {
 public:
  using Set = game::BitSet<Words>;

  /// Throws LimitReached if not even the smallest table fits.
  explicit Table(base::Budget& budget) : budget_(budget), buckets_(budget, first_buckets) {}

  SNORTLAB_INLINE void prefetch(std::uint64_t hash) const {
    __builtin_prefetch(&bucket(hash)[0]);
    if constexpr (Words > 1) __builtin_prefetch(&bucket(hash)[1]);
  }

  [[nodiscard]] SNORTLAB_INLINE std::optional<Finding<Set>> find(const Node<Set>& node,
                                                                 std::uint64_t hash) const {
    for (const Entry& entry : bucket(hash)) {
      const std::uint64_t header = entry.header.load(std::memory_order_acquire);
      if (!entry.holds(node)) continue;
      const Set zone = load(entry.zone);
      if ((header & writing) != 0 || entry.header.load(std::memory_order_relaxed) != header)
        continue;
      const int rank = static_cast<std::int16_t>(header);
      const bool won = (header & mover_wins) != 0;
      if (won ? node.lead.rank() >= rank : node.lead.rank() <= rank) return Finding<Set>{won, zone};
    }
    return std::nullopt;
  }

  /// Of a bucket's two entries, the one that took less work gives way.
  SNORTLAB_INLINE void store(const Node<Set>& node, std::uint64_t hash, const Finding<Set>& finding,
                             std::uint64_t nodes) {
    const std::uint64_t fields = static_cast<std::uint16_t>(node.lead.rank()) |
                                 (finding.mover_wins ? mover_wins : 0) |
                                 std::uint64_t{std::bit_width(nodes) & 63U} << work_shift;
    Bucket& entries = bucket(hash);
    Entry* target = &entries[entries[1].work() < entries[0].work() ? 1 : 0];
    for (Entry& entry : entries)
      if (entry.holds(node) &&
          ((entry.header.load(std::memory_order_relaxed) ^ fields) & mover_wins) == 0)
        target = &entry;
    target->write(node, finding.zone, fields);
  }

  /// How many stores a table of this size takes before a larger one is worth having. Most hits are
  /// on recent entries, and fresh memory is slow to come by, so a large table may well overflow.
  [[nodiscard]] std::uint64_t comfortable_stores() const {
    return (buckets_.size() * sizeof(Bucket) < large_bytes ? 2 : 8) * buckets_.size();
  }

  /// Moves the entries to a larger table, if the budget has room for both. No search may be
  /// running. Throws LimitReached if time runs out meanwhile.
  bool grow() {
    const std::size_t before = buckets_.size() * sizeof(Bucket);
    const std::size_t bytes = std::min(std::max(4 * before, second_bytes), budget_.memory_left());
    base::Array<Bucket> old(budget_, 0);
    const auto allocate = [&] { old = std::exchange(buckets_, {budget_, bytes / sizeof(Bucket)}); };
    if (bytes < 2 * before || !base::until_limit(allocate).empty()) return false;
    for (std::size_t k = 0; k < old.size(); ++k) {
      if (k % 65536 == 65535) budget_.check();
      for (const Entry& entry : old[k]) move_in(entry);
    }
    return true;
  }

 private:
  using Word = std::atomic<std::uint64_t>;
  using SharedSet = std::array<Word, Words>;

  // The header:  63..24 count of writes | 23 being written | 22..17 work | 16 won | 15..0 lead
  static constexpr std::uint64_t mover_wins = 1 << 16;
  static constexpr int work_shift = 17;
  static constexpr std::uint64_t writing = 1 << 23;

  /// All zero when empty, which matches no node: the search stores none without options.
  struct alignas(32) Entry {
    Word header;
    SharedSet mine;
    SharedSet theirs;
    SharedSet zone;

    [[nodiscard]] SNORTLAB_INLINE bool holds(const Node<Set>& node) const {
      return load(mine) == node.mine && load(theirs) == node.theirs;
    }

    [[nodiscard]] SNORTLAB_INLINE std::uint64_t work() const {
      return header.load(std::memory_order_relaxed) >> work_shift & 63;
    }

    /// Gives up if another thread is writing here.
    SNORTLAB_INLINE void write(const game::Options<Set>& key, const Set& new_zone,
                               std::uint64_t fields) {
      std::uint64_t before = header.load(std::memory_order_relaxed) & ~writing;
      if (!header.compare_exchange_strong(before, before | writing, std::memory_order_acquire))
        return;
      for (int k = 0; k < Words; ++k) {
        mine[k].store(key.mine.word(k), std::memory_order_release);
        theirs[k].store(key.theirs.word(k), std::memory_order_release);
        zone[k].store(new_zone.word(k), std::memory_order_release);
      }
      header.store((before & ~(writing - 1)) + 2 * writing + fields, std::memory_order_release);
    }
  };
  using Bucket = std::array<Entry, 2>;

  static constexpr std::size_t first_buckets = 256;
  static constexpr std::size_t large_bytes = std::size_t{16} << 20;
  static constexpr std::size_t second_bytes = std::size_t{256} << 10;

  SNORTLAB_INLINE static Set load(const SharedSet& words) {
    Set set;
    for (int k = 0; k < Words; ++k) set.set_word(k, words[k].load(std::memory_order_acquire));
    return set;
  }

  /// Buckets are in the order of their hashes at every size, so growing reads and writes in order.
  [[nodiscard]] SNORTLAB_INLINE Bucket& bucket(std::uint64_t hash) const {
    __extension__ using Product = unsigned __int128;
    return buckets_[static_cast<std::size_t>(Product{hash} * buckets_.size() >> 64)];
  }

  void move_in(const Entry& entry) {
    const game::Options<Set> node{load(entry.mine), load(entry.theirs)};
    if (node.mine.empty()) return;
    Bucket& entries = bucket(node.hash());
    entries[entries[1].work() < entries[0].work() ? 1 : 0].write(
        node, load(entry.zone), entry.header.load() & (writing - 1));
  }

  base::Budget& budget_;
  base::Array<Bucket> buckets_;
};

}  // namespace snortlab::outcome
