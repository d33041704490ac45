#pragma once

#include <atomic>
#include <cstdint>
#include <list>
#include <mutex>
#include <optional>

#include "base/block.hpp"
#include "cgt/value.hpp"

namespace snortlab::cgt {

/// Whether the shape g plus `lead` is at least the shape h.
struct Question {
  Shape g;
  Shape h;
  Offset lead;
  bool operator==(const Question&) const = default;
};

/// Answers that all threads share without a lock. It forgets on a clash, and grows with the work
/// done, so that short jobs stay small. An entry is one word, so it cannot be torn:
///
///     bits 63..10   of a one-to-one hash of the two shapes; the entry's place fixes the other ten
///     bits  9..2    half the lead
///     bit   1       in use
///     bit   0       the answer
class SharedAnswers {
 public:
  explicit SharedAnswers(base::Budget& budget) : budget_(budget) {}

  static bool fits(Question question) {
    return question.lead % 2 == 0 && question.lead > -256 && question.lead < 256;
  }

  [[nodiscard]] std::optional<bool> find(Question question) const {
    std::uint64_t* const place = slot(question);
    if (place == nullptr) return std::nullopt;
    const std::uint64_t entry = __atomic_load_n(place, __ATOMIC_RELAXED);
    if ((entry & ~std::uint64_t{1}) != label(question)) return std::nullopt;
    return (entry & 1U) != 0;
  }
  void insert(Question question, bool answer) {
    if (std::uint64_t* const place = slot(question))
      __atomic_store_n(place, label(question) | (answer ? 1U : 0U), __ATOMIC_RELAXED);
  }

  void prefetch(Question question) const { __builtin_prefetch(slot(question)); }

  /// Tells it about how many more answers have been inserted. It keeps none before the first call.
  void count(std::size_t answers);

 private:
  static constexpr std::size_t fewest = 1024;

  static std::uint64_t hash(Question question) {
    return mix(std::uint64_t{question.g} << 32U | question.h);
  }
  static std::uint64_t label(Question question) {
    return (hash(question) & ~(fewest - 1)) |
           (static_cast<std::uint32_t>(question.lead) & 0x1feU) << 1U | 2U;
  }
  [[nodiscard]] std::uint64_t* slot(Question question) const {
    const base::Array<std::uint64_t>* entries = entries_.load(std::memory_order_acquire);
    if (entries == nullptr) return nullptr;
    return entries->begin() + ((hash(question) + question.lead / 2) & (entries->size() - 1));
  }

  base::Budget& budget_;
  std::atomic<const base::Array<std::uint64_t>*> entries_ = nullptr;
  std::mutex mutex_;
  std::list<base::Array<std::uint64_t>>
      all_;  ///< Outgrown tables stay, as a thread may still be in one.
  std::size_t answers_ = 0;
};

/// One thread's answers to any questions. It too forgets on a clash.
class OwnAnswers {
 public:
  explicit OwnAnswers(base::Budget& budget) : budget_(&budget), entries_(budget, 0) {}

  [[nodiscard]] std::optional<bool> find(Question question) const;
  void insert(Question question, bool answer);
  void clear();

 private:
  struct Entry {
    Question question;
    bool answer;
  };
  [[nodiscard]] Entry& slot(Question question) const;

  base::Budget* budget_;
  base::Array<Entry> entries_;
  std::size_t answers_ = 0;
};

}  // namespace snortlab::cgt
