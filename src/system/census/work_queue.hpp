#pragma once

#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "snortlab/census.hpp"

namespace snortlab::censuses {

/// Consecutive lines of the input, each with its "\n".
struct Batch {
  std::uint64_t first_line = 0;
  std::string lines;
};

/// The answers for the lines from `first_line` up to `end_line`.
struct Answers {
  std::uint64_t first_line = 0;
  std::uint64_t end_line = 0;
  std::string rows;
  /// For the store.
  std::string records;
  std::vector<std::string> notices;
  CensusSummary counts;
};

/// Carries lines from one reader to many workers, and their answers to one writer in the order of
/// the input. Whoever runs ahead waits, so that memory is bounded however long the input is.
class WorkQueue {
 public:
  /// The bound on waiting lines, and on waiting answers.
  static constexpr std::size_t bytes_held = std::size_t{2} << 20;

  // For the reader.
  /// False once the queue is closed.
  bool add(std::string lines);
  void end_input();

  // For workers.
  /// The earliest lines that wait. Nothing when all work is done.
  std::optional<Batch> take(std::size_t most_lines);
  /// `unanswered` is the rest of the batch, which waits again.
  void finish(Answers answers, std::string_view unanswered);

  // For the writer.
  struct Harvest {
    std::vector<Answers> in_order;
    /// From all finished work, since the store need not wait for an earlier board.
    std::string records;
    bool is_last = false;
    bool is_closed = false;
  };
  Harvest collect(std::chrono::milliseconds patience);

  /// Ends all waiting, and says whether that had been done before. What is finished can still be
  /// collected.
  bool close();
  void wait_until_closed();

 private:
  struct Waiting {
    std::string lines;
    std::size_t taken = 0;
  };

  [[nodiscard]] bool all_answered() const { return ended_ && waiting_.empty() && busy_ == 0; }
  [[nodiscard]] bool may_take() const;

  std::mutex mutex_;
  std::condition_variable room_for_lines_;
  std::condition_variable work_to_take_;
  std::condition_variable time_to_collect_;
  std::condition_variable now_closed_;

  // Both by their first line.
  std::map<std::uint64_t, Waiting> waiting_;
  std::map<std::uint64_t, Answers> finished_;
  std::string records_;

  std::size_t waiting_bytes_ = 0;
  std::size_t finished_bytes_ = 0;
  std::uint64_t next_to_add_ = 1;
  std::uint64_t next_to_collect_ = 1;
  int busy_ = 0;
  bool ended_ = false;
  bool closed_ = false;
};

}  // namespace snortlab::censuses
