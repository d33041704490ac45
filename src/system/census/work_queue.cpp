#include "census/work_queue.hpp"

#include <algorithm>
#include <utility>

namespace snortlab::censuses {
namespace {

/// What an entry of a map takes beside its text.
constexpr std::size_t entry_bytes = 256;

std::size_t bytes_of(const Answers& answers) {
  std::size_t bytes = entry_bytes + answers.rows.capacity();
  for (const std::string& notice : answers.notices) bytes += sizeof(std::string) + notice.size();
  return bytes;
}

}  // namespace

bool WorkQueue::add(std::string lines) {
  const auto count = static_cast<std::uint64_t>(std::ranges::count(lines, '\n'));
  std::unique_lock lock(mutex_);
  room_for_lines_.wait(
      lock, [&] { return closed_ || waiting_bytes_ + entry_bytes * waiting_.size() < bytes_held; });
  waiting_bytes_ += lines.size();
  waiting_[next_to_add_] = {std::move(lines)};
  next_to_add_ += count;
  work_to_take_.notify_one();
  return !closed_;
}

void WorkQueue::end_input() {
  const std::lock_guard lock(mutex_);
  ended_ = true;
  work_to_take_.notify_all();
  time_to_collect_.notify_one();
}

bool WorkQueue::may_take() const {
  // The lines that the writer waits for are always given out, or nothing could move.
  return !waiting_.empty() && (finished_bytes_ + records_.size() < bytes_held ||
                               waiting_.begin()->first == next_to_collect_);
}

std::optional<Batch> WorkQueue::take(std::size_t most_lines) {
  std::unique_lock lock(mutex_);
  work_to_take_.wait(lock, [&] { return closed_ || all_answered() || may_take(); });
  if (closed_ || all_answered()) return std::nullopt;

  auto entry = waiting_.extract(waiting_.begin());
  auto& [lines, taken] = entry.mapped();
  std::size_t end = taken;
  std::size_t count = 0;
  for (; count < most_lines && end < lines.size(); ++count) end = lines.find('\n', end) + 1;
  Batch batch{entry.key(), lines.substr(taken, end - taken)};
  if (end < lines.size()) {
    taken = end;
    entry.key() += count;
    waiting_.insert(std::move(entry));
  }
  waiting_bytes_ -= batch.lines.size();
  ++busy_;
  room_for_lines_.notify_one();
  if (may_take()) work_to_take_.notify_one();
  return batch;
}

void WorkQueue::finish(Answers answers, std::string_view unanswered) {
  const std::lock_guard lock(mutex_);
  if (!unanswered.empty()) waiting_[answers.end_line] = {std::string(unanswered)};
  waiting_bytes_ += unanswered.size();
  records_ += std::exchange(answers.records, {});
  if (const std::uint64_t first = answers.first_line; first < answers.end_line) {
    finished_bytes_ += bytes_of(answers);
    finished_.emplace(first, std::move(answers));
  }
  --busy_;
  if (!unanswered.empty() || all_answered()) work_to_take_.notify_all();
  if (all_answered() || 2 * finished_bytes_ > bytes_held) time_to_collect_.notify_one();
}

WorkQueue::Harvest WorkQueue::collect(std::chrono::milliseconds patience) {
  std::unique_lock lock(mutex_);
  time_to_collect_.wait_for(lock, patience, [&] {
    return closed_ || all_answered() ||
           (2 * finished_bytes_ > bytes_held && finished_.contains(next_to_collect_));
  });
  Harvest harvest{{}, std::exchange(records_, {}), all_answered(), closed_};
  while (auto entry = finished_.extract(next_to_collect_)) {
    finished_bytes_ -= bytes_of(entry.mapped());
    next_to_collect_ = entry.mapped().end_line;
    harvest.in_order.push_back(std::move(entry.mapped()));
  }
  if (may_take()) work_to_take_.notify_all();
  return harvest;
}

bool WorkQueue::close() {
  const std::lock_guard lock(mutex_);
  for (auto* signal : {&room_for_lines_, &work_to_take_, &time_to_collect_, &now_closed_})
    signal->notify_all();
  return std::exchange(closed_, true);
}

void WorkQueue::wait_until_closed() {
  std::unique_lock lock(mutex_);
  now_closed_.wait(lock, [&] { return closed_; });
}

}  // namespace snortlab::censuses
