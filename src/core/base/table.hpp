#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <thread>
#include <vector>

#include "base/block.hpp"

namespace snortlab::base {

/// A hash table that only grows and that threads may share. An `Entry` is plain data, all zero when
/// `empty()`, and its `hash()` gives at least the low 32 bits of the hash it was inserted under.
/// The high bits choose a shard, which has its own lock and grows on its own, so that growth needs
/// little spare memory.
template <class Entry>
class Table {
 public:
  Table(Budget& budget, int threads) : budget_(&budget), shared_(threads > 1) {
    const std::size_t count = shared_ ? std::bit_ceil(std::min<std::size_t>(threads, 256) * 16) : 1;
    shards_.reserve(count);
    for (std::size_t i = 0; i < count; ++i) shards_.emplace_back(budget);
    shard_mask_ = count - 1;
  }

  /// The entry under `hash` that `matches`.
  template <class Matches>
  std::optional<Entry> find(std::uint64_t hash, Matches matches) const {
    Shard& shard = shard_of(hash);
    const Lock lock(shard, shared_);
    if (shard.used == 0) return std::nullopt;
    const Entry& entry = slot(shard.entries, hash, matches);
    return entry.empty() ? std::nullopt : std::optional(entry);
  }

  /// The entry under `hash` that `matches`, which is the result of `make` if there was none.
  template <class Matches, class Make>
  Entry find_or_insert(std::uint64_t hash, Matches matches, Make make) {
    return update(hash, matches, make, [](Entry&) {});
  }

  /// The same, after `change` has been applied to it in place. That must keep its key.
  template <class Matches, class Make, class Change>
  Entry update(std::uint64_t hash, Matches matches, Make make, Change change) {
    Shard& shard = shard_of(hash);
    const Lock lock(shard, shared_);
    if (4 * shard.used >= 3 * shard.entries.size()) grow(shard);
    Entry& entry = slot(shard.entries, hash, matches);
    if (entry.empty()) {
      entry = make();
      ++shard.used;
    }
    change(entry);
    return entry;
  }

  /// Starts to load the slot of `hash`.
  void prefetch(std::uint64_t hash) const {
    const Shard& shard = shard_of(hash);
    const std::uintptr_t slot =
        __atomic_load_n(&shard.start, __ATOMIC_RELAXED) +
        (hash & __atomic_load_n(&shard.mask, __ATOMIC_RELAXED)) * sizeof(Entry);
    __builtin_prefetch(reinterpret_cast<const void*>(slot));  // NOLINT(performance-no-int-to-ptr)
  }

 private:
  struct alignas(64) Shard {
    explicit Shard(Budget& budget) : entries(budget, 0) {}
    Array<Entry> entries;
    std::size_t used = 0;
    /// Where `entries` is, for reading without the lock. libc++ 16 has no std::atomic_ref.
    std::uintptr_t start = 0;
    std::uint32_t mask = 0;
    bool locked = false;
  };

  class Lock {
   public:
    Lock(Shard& shard, bool needed) : locked_(shard.locked) {
      for (int tries = 0; needed && __atomic_test_and_set(&locked_, __ATOMIC_ACQUIRE); ++tries) {
        if (tries > 64) std::this_thread::yield();
      }
    }
    Lock(const Lock&) = delete;
    Lock& operator=(const Lock&) = delete;
    ~Lock() { __atomic_clear(&locked_, __ATOMIC_RELEASE); }

   private:
    bool& locked_;
  };

  Shard& shard_of(std::uint64_t hash) const { return shards_[(hash >> 48U) & shard_mask_]; }

  template <class Matches>
  static Entry& slot(const Array<Entry>& entries, std::uint64_t hash, Matches matches) {
    const std::size_t mask = entries.size() - 1;
    std::size_t i = hash & mask;
    while (!entries[i].empty() && !matches(entries[i])) i = (i + 1) & mask;
    return entries[i];
  }

  void grow(Shard& shard) {
    // Small tables grow faster, since moving entries and touching new pages is much of a short
    // search.
    const std::size_t size = shard.entries.size();
    Array<Entry> larger(*budget_, size == 0 ? 64 : size * (size < 16384 ? 4 : 2));
    for (const Entry& entry : shard.entries) {
      if (!entry.empty()) slot(larger, entry.hash(), [](const Entry&) { return false; }) = entry;
    }
    shard.entries = std::move(larger);
    __atomic_store_n(&shard.start, reinterpret_cast<std::uintptr_t>(shard.entries.begin()),
                     __ATOMIC_RELAXED);
    __atomic_store_n(&shard.mask, static_cast<std::uint32_t>(shard.entries.size() - 1),
                     __ATOMIC_RELAXED);
  }

  Budget* budget_;
  bool shared_;
  std::size_t shard_mask_ = 0;
  mutable std::vector<Shard> shards_;
};

/// An entry for something that is kept in a list of its own.
struct Numbered {
  std::uint32_t place_from_1 = 0;
  std::uint32_t low_hash = 0;

  [[nodiscard]] bool empty() const { return place_from_1 == 0; }
  [[nodiscard]] std::uint32_t hash() const { return low_hash; }
};

/// The place in `list` of the item under `hash` that `matches`. If there is none, the result of
/// `make` is added.
std::uint32_t place_in(auto& list, Table<Numbered>& places, std::uint64_t hash, const auto& matches,
                       const auto& make) {
  const auto low_hash = static_cast<std::uint32_t>(hash);
  const auto is_it = [&](Numbered one) {
    return one.low_hash == low_hash && matches(list[one.place_from_1 - 1]);
  };
  const auto add = [&] {
    list.push_back(make());
    return Numbered{static_cast<std::uint32_t>(list.size()), low_hash};
  };
  return places.find_or_insert(hash, is_it, add).place_from_1 - 1;
}

}  // namespace snortlab::base
