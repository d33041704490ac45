#pragma once

#include "census/run.hpp"
#include "census/work_queue.hpp"
#include "query/evaluator.hpp"

namespace snortlab::censuses {

/// One thread of a run. Boards take from under a microsecond to hours, so it sizes its batches by
/// the clock, and gives back the rest of one that turns out slow.
class Worker {
 public:
  Worker(const Job& job, WorkQueue& queue, base::Budget& budget, std::size_t memory_bytes);

  void work();

 private:
  void answer_batch(const Batch& batch);
  /// A line for each of the batch's: its record in the store, or nothing.
  [[nodiscard]] std::string earlier_records(const Batch& batch) const;
  void answer(std::string_view item, std::string_view earlier, Answers& answers);
  /// False for a bad line.
  bool fill_record(std::string_view item, std::string_view earlier, Answers& answers);

  const Job& job_;
  WorkQueue& queue_;
  base::Budget& budget_;
  query::Evaluator evaluator_;
  query::RowWriter writer_;
  bool counts_outcomes_;
  query::Record record_;
  query::Row row_;
  std::size_t batch_lines_ = 1;
};

}  // namespace snortlab::censuses
