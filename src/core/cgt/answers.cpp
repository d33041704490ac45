#include "cgt/answers.hpp"

#include <algorithm>

namespace snortlab::cgt {
namespace {

constexpr std::size_t growth = 4;

/// A cache only saves time, so it takes no memory that the values themselves may need.
bool is_affordable(const base::Budget& budget, std::size_t bytes) {
  return bytes <= budget.memory_left() / 8;
}

}  // namespace

void SharedAnswers::count(std::size_t answers) {
  constexpr std::size_t most = std::size_t{1} << 26U;
  const std::scoped_lock lock(mutex_);
  answers_ += answers;
  const std::size_t larger = all_.empty() ? fewest : growth * all_.back().size();
  if (all_.empty() || (answers_ > larger && larger <= most &&
                       is_affordable(budget_, larger * sizeof(std::uint64_t))))
    entries_.store(&all_.emplace_back(budget_, larger), std::memory_order_release);
}

OwnAnswers::Entry& OwnAnswers::slot(Question question) const {
  return entries_[(mix(std::uint64_t{question.g} << 32U | question.h) + mix(question.lead)) &
                  (entries_.size() - 1)];
}

std::optional<bool> OwnAnswers::find(Question question) const {
  if (entries_.size() == 0) return std::nullopt;
  const Entry& entry = slot(question);
  return entry.question == question ? std::optional(entry.answer) : std::nullopt;
}

void OwnAnswers::insert(Question question, bool answer) {
  constexpr std::size_t fewest = 256;
  constexpr std::size_t most = std::size_t{1} << 18U;
  const std::size_t larger = std::max(fewest, growth * entries_.size());
  if (entries_.size() == 0 || (++answers_ > 16 * larger && larger <= most &&
                               is_affordable(*budget_, larger * sizeof(Entry))))
    entries_ = base::Array<Entry>(*budget_, larger);
  slot(question) = {question, answer};
}

void OwnAnswers::clear() { std::ranges::fill(entries_, Entry{}); }

}  // namespace snortlab::cgt
