#include "census/chunk.hpp"

#include <fmt/core.h>

#include <utility>

#include "formats/lines.hpp"

namespace snortlab::censuses {
namespace {

using formats::take_line;

std::string heading(std::string_view kind, const query::Settings& settings) {
  return fmt::format("snortlab {} 1\n{}\n{}\n", kind, settings.fields, settings.filter);
}

}  // namespace

std::optional<std::string> ChunkMaker::next() {
  std::string chunk =
      heading("chunk", store_.settings()) +
      fmt::format("{}\n{}\n", plan_.board_seconds, source_.from_file ? "file" : "items");
  std::size_t boards = 0;
  while (boards < boards_per_chunk_) {
    budget_.check();
    if (unread_.empty()) unread_ = lines_ = source_.lines();
    if (unread_.empty()) break;
    boards += take_missing(boards_per_chunk_ - boards, chunk);
  }
  return boards == 0 ? std::nullopt : std::optional(chunk);
}

std::size_t ChunkMaker::take_missing(std::size_t most, std::string& chunk) {
  std::vector<std::string_view> items;
  while (!unread_.empty() && items.size() < most)
    if (const auto item = source_.item_on(take_line(unread_), ++line_number_); !item.empty())
      items.push_back(item);
  const std::string records = store_.find(items);
  std::string_view rest = records;
  query::Record record;
  std::size_t missing = 0;
  for (const std::string_view item : items) {
    const std::string_view earlier = take_line(rest);
    if (!earlier.empty()) read_record(earlier, record, plan_);
    if (!earlier.empty() && record.is_final(plan_)) continue;
    chunk.append(item) += '\n';
    ++missing;
  }
  return missing;
}

void ChunkMaker::commit(std::string_view answer) {
  const std::string expected = heading("answer", store_.settings());
  if (!answer.starts_with(expected) || !answer.ends_with('\n'))
    throw InputError("this is no whole answer to a chunk of this census, from this version");
  answer.remove_prefix(expected.size());
  query::Record record;
  for (std::string_view rest = answer; !rest.empty();) read_record(take_line(rest), record, plan_);
  store_.add(answer);
}

std::string answer_chunk(std::string_view chunk, base::Budget& budget) {
  if (take_line(chunk) != "snortlab chunk 1" || !chunk.ends_with('\n'))
    throw InputError("this is no whole chunk of a census, from this version");
  const query::Settings settings{std::string(take_line(chunk)), std::string(take_line(chunk))};
  query::Plan plan(settings, budget);
  plan.board_seconds = formats::as_number(take_line(chunk)).value_or(0);
  const bool from_file = take_line(chunk) == "file";
  const Source source{[&] { return std::string(std::exchange(chunk, {})); }, from_file};

  std::string answer = heading("answer", settings);
  const auto keep = [&](std::string_view records) { answer += records; };
  const CensusSummary summary =
      run({plan, source, query::RowFormat::cells, nullptr, {.records = keep}}, budget);
  if (summary.limit.empty()) return answer;
  budget.check();
  throw LimitReached(summary.limit);
}

}  // namespace snortlab::censuses
