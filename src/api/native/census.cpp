#include "snortlab/census.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text.hpp"
#include "census/chunk.hpp"
#include "formats/lines.hpp"
#include "native/bindings.hpp"

namespace snortlab {
namespace {

using query::Field;
using query::RowFormat;

query::Plan plan_for(const CensusInput& input, const CensusOptions& options, RowFormat format,
                     base::Budget& budget) {
  std::vector<std::string> fields = options.fields;
  if (fields.empty() && format == RowFormat::graph6) fields = {"graph6"};
  if (fields.empty()) {
    const auto family = censuses::family_of(input);
    fields = {!family          ? "graph6"
              : family->has(0) ? "n"
                               : "",
              family && family->has(1) ? "k" : "", "vertices,edges,outcome"};
  }
  query::Plan plan(fields, options.where, budget);
  if (format == RowFormat::graph6 && std::ranges::count(plan.printed, Field::graph6) == 0)
    throw InputError("the format graph6 prints the field graph6, which is not among the fields");
  if (!std::isfinite(options.board_seconds) || options.board_seconds < 0)
    throw InputError("the time limit for a board must be a positive number of seconds");
  plan.board_seconds = options.board_seconds;
  return plan;
}

/// The store is opened last, so that bad options or input leave no new file.
struct Setup {
  Setup(const CensusInput& input, const CensusOptions& options, RowFormat format,
        const Limits& limits)
      : budget(limits),
        plan(plan_for(input, options, format, budget)),
        source(censuses::open_source(input, options.notice, budget)) {
    if (!options.store.empty())
      store.emplace(options.store, plan.settings(), budget).require(plan.settings());
  }

  base::Budget budget;
  query::Plan plan;
  censuses::Source source;
  std::optional<censuses::Store> store;
};

CensusSummary run(Setup& setup, RowFormat format,
                  const std::function<bool(std::string_view)>& write,
                  const CensusOptions& options) {
  censuses::Job job{setup.plan, setup.source, format, nullptr, {write, {}, options.notice}};
  if (setup.store) {
    job.earlier = setup.store->empty() ? nullptr : &*setup.store;
    job.outputs.records = [&](std::string_view records) { setup.store->add(records); };
  }
  return censuses::run(job, setup.budget);
}

CensusField describe(const query::FieldInfo& field) {
  using enum query::Type;
  CensusField result{std::string(field.name), "text", std::string(field.meaning)};
  for (const auto& [type, word] :
       {std::pair{integer, "integer"}, {number, "number"}, {truth, "boolean"}, {game, "game"}})
    if (field.type == type) result.type = word;
  return result;
}

std::vector<CensusField> fields_of(const query::Plan& plan) {
  std::vector<CensusField> fields(plan.printed.size());
  std::ranges::transform(plan.printed, fields.begin(), describe, query::info);
  return fields;
}

}  // namespace

std::vector<CensusField> census_fields() {
  std::vector<CensusField> fields(query::field_table.size());
  std::ranges::transform(query::field_table, fields.begin(), describe);
  return fields;
}

std::vector<CensusField> census_fields(const CensusInput& input, const CensusOptions& options) {
  base::Budget budget;
  return fields_of(plan_for(input, options, RowFormat::cells, budget));
}

CensusSummary census(const CensusInput& input, const CensusOptions& options,
                     const std::function<void(const CensusRow&)>& take_row, const Limits& limits) {
  const auto write = [&](std::string_view rows) {
    while (!rows.empty()) {
      CensusRow row;
      for (const std::string_view cell : base::split(formats::take_line(rows), '\t'))
        row.push_back(cell.empty() ? std::nullopt : std::optional<std::string>(cell));
      take_row(row);
    }
    return true;
  };
  Setup setup(input, options, RowFormat::cells, limits);
  return run(setup, RowFormat::cells, write, options);
}

CensusSummary write_census(const CensusInput& input, const CensusOptions& options,
                           std::string_view format,
                           const std::function<bool(std::string_view)>& write,
                           const Limits& limits) {
  const RowFormat chosen = query::row_format_named(format);
  Setup setup(input, options, chosen, limits);
  return run(setup, chosen, write, options);
}

api::CensusTable api::census_table(const CensusInput& input, const CensusOptions& options,
                                   const std::string& no_search, const Limits& limits) {
  CensusTable table;
  const auto keep = [&](std::string_view rows) {
    table.rows += rows;
    return true;
  };
  const std::string limit = base::until_limit([&] {
    Setup setup(input, options, RowFormat::cells, limits);
    setup.plan.no_search = no_search;
    table.fields = fields_of(setup.plan);
    table.summary = run(setup, RowFormat::cells, keep, options);
  });
  if (!limit.empty()) table.summary.limit = limit;
  return table;
}

std::string to_text(const CensusSummary& summary) {
  std::string text = fmt::format("{} in {:.2f} s", base::counted(summary.boards, "board", "boards"),
                                 summary.seconds);
  if (summary.from_store > 0)
    text += fmt::format(" ({} from the store)", base::with_commas(summary.from_store));
  if (summary.matches < summary.boards)
    text += ", " + base::counted(summary.matches, "match", "matches");
  for (const char* separator = ": "; const auto& [outcome, count] : summary.outcomes)
    text += fmt::format("{}{} {}", std::exchange(separator, ", "), base::with_commas(count),
                        letter(outcome));
  if (summary.unknown > 0)
    text += fmt::format("; {} unknown ({}{})", base::with_commas(summary.unknown),
                        summary.unknown > 1 ? "the first: " : "", summary.unknown_cause);
  if (summary.bad_lines > 0)
    text += "; " + base::counted(summary.bad_lines, "bad line", "bad lines");
  if (!summary.limit.empty()) text += "; not finished: " + summary.limit;
  return text;
}

struct CensusChunks::State {
  State(const CensusInput& input, const CensusOptions& options, std::size_t boards_per_chunk,
        const Limits& limits)
      : setup(input, options, RowFormat::cells, limits),
        maker(setup.plan, setup.source, *setup.store, boards_per_chunk, setup.budget) {}

  Setup setup;
  censuses::ChunkMaker maker;
};

CensusChunks::CensusChunks(const CensusInput& input, const CensusOptions& options,
                           std::size_t boards_per_chunk, const Limits& limits) {
  if (options.store.empty()) throw InputError("a census in chunks needs a store");
  if (boards_per_chunk == 0) throw InputError("a chunk must hold at least one board");
  state_ = std::make_unique<State>(input, options, boards_per_chunk, limits);
}

CensusChunks::~CensusChunks() = default;

std::optional<std::string> CensusChunks::next() { return state_->maker.next(); }

void CensusChunks::commit(std::string_view answer) { state_->maker.commit(answer); }

std::string answer_census_chunk(std::string_view chunk, const Limits& limits) {
  base::Budget budget(limits);
  return censuses::answer_chunk(chunk, budget);
}

std::uint64_t merge_stores(const std::vector<std::string>& sources, const std::string& target,
                           const Limits& limits) {
  base::Budget budget(limits);
  return censuses::merge_stores(sources, target, budget);
}

struct api::Ledger::State {
  static constexpr int version = 1;

  State(const std::string& its_path, std::string its_job, const Limits& limits)
      : path(its_path),
        job(std::move(its_job)),
        budget(limits),
        store(its_path, query::Settings{"graph6,vertices,edges,outcome"}, budget) {}

  std::string path;
  std::string job;
  base::Budget budget;
  censuses::Store store;
};

api::Ledger::Ledger(const std::string& store, std::string job, const Limits& limits)
    : state_(std::make_unique<State>(store, std::move(job), limits)) {}

api::Ledger::~Ledger() = default;

std::vector<std::pair<std::string, std::string>> api::Ledger::answers() {
  std::vector<std::pair<std::string, std::string>> found;
  for (const censuses::Task& task : state_->store.tasks(state_->job)) {
    if (task.version != State::version)
      throw InputError(
          fmt::format("{}: version {} is from a newer snortlab", state_->path, task.version));
    found.emplace_back(task.name, task.answer);
  }
  return found;
}

void api::Ledger::keep(const std::string& task, const std::string& answer) {
  state_->store.add(censuses::Task{state_->job, task, State::version, answer});
}

}  // namespace snortlab
