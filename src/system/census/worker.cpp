#include "census/worker.hpp"

#include <algorithm>
#include <chrono>

#include "formats/lines.hpp"

namespace snortlab::censuses {
namespace {

using Clock = std::chrono::steady_clock;

constexpr auto batch_time = std::chrono::milliseconds(20);
constexpr std::size_t most_batch_lines = 2048;
constexpr std::size_t most_batch_bytes = std::size_t{128} << 10;

}  // namespace

Worker::Worker(const Job& job, WorkQueue& queue, base::Budget& budget, std::size_t memory_bytes)
    : job_(job),
      queue_(queue),
      budget_(budget),
      evaluator_(job.plan, budget, memory_bytes),
      writer_(query::columns_of(job.plan),
              job.digest == nullptr ? job.format : query::RowFormat::cells),
      counts_outcomes_(std::ranges::count(job.plan.printed, query::Field::outcome) > 0),
      row_(job.plan, budget) {}

void Worker::work() {
  while (const std::optional<Batch> batch = queue_.take(batch_lines_)) answer_batch(*batch);
}

void Worker::answer_batch(const Batch& batch) {
  const std::string records = earlier_records(batch);
  std::string_view earlier = records;
  std::string_view rest = batch.lines;
  Answers answers{batch.first_line, batch.first_line};
  const auto deadline = Clock::now() + batch_time;
  try {
    do {
      std::string_view later = rest;
      const std::string_view item =
          job_.source.item_on(formats::take_line(later), answers.end_line);
      const std::string_view record = formats::take_line(earlier);
      if (!item.empty()) answer(item, record, answers);
      rest = later;
      ++answers.end_line;
    } while (!rest.empty() && answers.rows.size() + answers.records.size() < most_batch_bytes &&
             Clock::now() < deadline);
  } catch (...) {
    // What was finished is kept.
    queue_.finish(std::move(answers), rest);
    throw;
  }
  const std::size_t done = answers.end_line - answers.first_line;
  batch_lines_ = rest.empty() && Clock::now() < deadline
                     ? std::min(2 * batch_lines_, most_batch_lines)
                     : (done + 1) / 2;
  queue_.finish(std::move(answers), rest);
}

std::string Worker::earlier_records(const Batch& batch) const {
  if (job_.earlier == nullptr) return {};
  std::vector<std::string_view> items;
  for (std::string_view rest = batch.lines; !rest.empty();)
    items.push_back(job_.source.item_on(formats::take_line(rest), batch.first_line + items.size()));
  return job_.earlier->find(items);
}

void Worker::answer(std::string_view item, std::string_view earlier, Answers& answers) {
  if (const std::string absence = job_.source.from_file ? "" : query::absence_of(item);
      !absence.empty())
    return answers.notices.push_back("warning: " + absence);
  if (job_.format == query::RowFormat::graph6 &&
      !query::Item(item, job_.source.from_file).marks.empty())
    throw InputError(
        "graph6 cannot hold stones or tints. For the bare graphs, write --fields graph6 in "
        "another format");
  if (!fill_record(item, earlier, answers)) return;
  record_[query::Field::line].set(static_cast<std::int64_t>(answers.end_line));
  const bool has_gap = record_.matches != false && !row_.fill(record_);
  if (has_gap && record_.unknown.empty())
    record_.unknown = "a field divides by zero, or has a result beyond 63 bits";
  const bool unknown = !record_.unknown.empty();
  // A row that hid what is unknown would pass for a match, and so would any row in a digest.
  const bool shown =
      !unknown ? *record_.matches
               : has_gap && writer_.shows_unknown() && (job_.digest == nullptr || record_.matches);
  if (shown && job_.outputs.rows) {
    const std::size_t start = answers.rows.size();
    try {
      writer_.append_row(row_.cells(), answers.rows, budget_);
    } catch (...) {
      answers.rows.resize(start);
      throw;
    }
  }
  if (unknown && !shown)
    answers.notices.push_back(
        job_.source.notice(item, answers.end_line, "unknown, and left out: " + record_.unknown));

  CensusSummary& counts = answers.counts;
  ++counts.boards;
  if (unknown && counts.unknown++ == 0) counts.unknown_cause = record_.unknown;
  if (record_.matches != true) return;
  ++counts.matches;
  if (const query::Cell& outcome = record_[query::Field::outcome];
      counts_outcomes_ && outcome.known())
    ++counts.outcomes[static_cast<Outcome>(outcome.text[0])];
}

bool Worker::fill_record(std::string_view item, std::string_view earlier, Answers& answers) {
  if (!earlier.empty()) {
    read_record(earlier, record_, job_.plan);
    if (record_.is_final(job_.plan)) {
      ++answers.counts.from_store;
      return true;
    }
  }
  try {
    evaluator_.evaluate(query::Item(item, job_.source.from_file), record_);
  } catch (const InputError& error) {
    ++answers.counts.bad_lines;
    answers.notices.push_back("error: " + job_.source.notice(item, answers.end_line, error.what()));
    return false;
  }
  if (job_.outputs.records) append_record(answers.records, item, record_, job_.plan);
  return true;
}

}  // namespace snortlab::censuses
