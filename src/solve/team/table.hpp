#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <optional>
#include <utility>

#include "base/block.hpp"
#include "game/options.hpp"
#include "team/team.hpp"

namespace snortlab::team {

/// What a search has found so far, shared by all its threads. Keys are compared whole and a torn
/// read is a miss, so a hit is never wrong.
///
/// An entry holds some options, a *note* of 32 bits, and a `Layout::Data` of whole words. Notes
/// that differ in `Layout::key_bits` go to different entries, and `Layout::hashed_bits` are those
/// of them that choose the bucket.
template <int Words, class Layout>
class Table final : public Growing {
 public:
  using Options = game::Options<game::BitSet<Words>>;
  using Data = typename Layout::Data;

  struct Record {
    std::uint32_t note;
    Data data;
  };

  /// Throws LimitReached if not even the smallest table fits.
  explicit Table(base::Budget& budget) : budget_(budget), buckets_(budget, first_buckets) {}

  SNORTLAB_INLINE static std::uint64_t hash_of(const Options& options, std::uint32_t note) {
    return options.hash(note & Layout::hashed_bits);
  }

  SNORTLAB_INLINE void prefetch(std::uint64_t hash) const {
    __builtin_prefetch(&bucket(hash)[0]);
    if constexpr (sizeof(Bucket) > 64) __builtin_prefetch(&bucket(hash)[1]);
  }

  /// An entry for these options whose note `serves`.
  [[nodiscard]] SNORTLAB_INLINE std::optional<Record> find(const Options& options,
                                                           std::uint64_t hash,
                                                           const auto& serves) const {
    for (const Entry& entry : bucket(hash)) {
      const std::uint64_t header = entry.header.load(std::memory_order_acquire);
      if (!entry.holds(options) || !serves(static_cast<std::uint32_t>(header))) continue;
      const Data data = entry.data.load();
      if ((header & writing) == 0 && entry.header.load(std::memory_order_relaxed) == header)
        return Record{static_cast<std::uint32_t>(header), data};
    }
    return std::nullopt;
  }

  /// Of a bucket's two entries, the one that took fewer nodes gives way.
  SNORTLAB_INLINE void store(const Options& options, std::uint64_t hash, const Record& record,
                             std::uint64_t nodes) {
    std::uint64_t work = std::bit_width(nodes) & 63U;
    Entry* target = &cheaper(bucket(hash));
    for (Entry& entry : bucket(hash)) {
      const std::uint64_t header = entry.header.load(std::memory_order_relaxed);
      if (!entry.holds(options) || ((header ^ record.note) & Layout::key_bits) != 0) continue;
      target = &entry;
      work = std::max(work, entry.work());
    }
    target->write(options, record.data, record.note | work << work_shift);
  }

  /// Most hits are on recent entries, and fresh memory is slow to come by, so a large table may
  /// well overflow.
  [[nodiscard]] std::uint64_t comfortable_stores() const override {
    return (buckets_.size() * sizeof(Bucket) < large_bytes ? 2 : 8) * buckets_.size();
  }

  bool grow() override {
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

  /// Plain data that one thread may read while another writes it.
  template <class Plain>
  struct Shared {
    using Copy = std::array<std::uint64_t, sizeof(Plain) / sizeof(Word)>;
    std::array<Word, sizeof(Plain) / sizeof(Word)> words;

    [[nodiscard]] SNORTLAB_INLINE Plain load() const {
      Copy copy;
#pragma GCC unroll 8
      for (std::size_t k = 0; k < copy.size(); ++k)
        copy[k] = words[k].load(std::memory_order_acquire);
      return __builtin_bit_cast(Plain, copy);
    }
    SNORTLAB_INLINE void store(const Plain& plain) {
      const auto copy = __builtin_bit_cast(Copy, plain);
#pragma GCC unroll 8
      for (std::size_t k = 0; k < copy.size(); ++k)
        words[k].store(copy[k], std::memory_order_release);
    }
  };

  // The header:  63..39 count of writes | 38 being written | 37..32 work | 31..0 note
  static constexpr int work_shift = 32;
  static constexpr std::uint64_t writing = std::uint64_t{1} << 38;

  /// All zero when empty, which matches no position: a search stores none without options.
  struct alignas(32) Entry {
    Word header;
    Shared<Options> key;
    Shared<Data> data;

    [[nodiscard]] SNORTLAB_INLINE bool holds(const Options& options) const {
      const Options held = key.load();
      return held.mine == options.mine && held.theirs == options.theirs;
    }

    [[nodiscard]] SNORTLAB_INLINE std::uint64_t work() const {
      return header.load(std::memory_order_relaxed) >> work_shift & 63;
    }

    /// Gives up if another thread is writing here.
    SNORTLAB_INLINE void write(const Options& options, const Data& new_data, std::uint64_t fields) {
      std::uint64_t before = header.load(std::memory_order_relaxed) & ~writing;
      if (!header.compare_exchange_strong(before, before | writing, std::memory_order_acquire))
        return;
      key.store(options);
      data.store(new_data);
      header.store((before & ~(writing - 1)) + 2 * writing + fields, std::memory_order_release);
    }
  };
  using Bucket = std::array<Entry, 2>;

  static constexpr std::size_t first_buckets = 256;
  static constexpr std::size_t large_bytes = std::size_t{16} << 20;
  static constexpr std::size_t second_bytes = std::size_t{256} << 10;

  /// Buckets are in the order of their hashes at every size, so growing reads and writes in order.
  [[nodiscard]] SNORTLAB_INLINE Bucket& bucket(std::uint64_t hash) const {
    __extension__ using Product = unsigned __int128;
    return buckets_[static_cast<std::size_t>(Product{hash} * buckets_.size() >> 64)];
  }

  SNORTLAB_INLINE static Entry& cheaper(Bucket& entries) {
    return entries[entries[1].work() < entries[0].work() ? 1 : 0];
  }

  void move_in(const Entry& entry) {
    const Options options = entry.key.load();
    if (options.mine.empty()) return;
    const std::uint64_t fields = entry.header.load() & (writing - 1);
    cheaper(bucket(hash_of(options, static_cast<std::uint32_t>(fields))))
        .write(options, entry.data.load(), fields);
  }

  base::Budget& budget_;
  base::Array<Bucket> buckets_;
};

}  // namespace snortlab::team
