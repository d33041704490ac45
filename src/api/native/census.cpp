#include "snortlab/census.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "base/text.hpp"
#include "census/chunk.hpp"
#include "formats/lines.hpp"
#include "native/bindings.hpp"
#include "query/item.hpp"

namespace snortlab {
namespace {

using query::Field;
using query::RowFormat;

query::Digesting digesting_for(const CensusInput& input, const CensusOptions& options) {
  query::Digesting how{options.maximum, options.by, options.group_by, options.pivot};
  if (const auto family = censuses::family_of(input)) {
    if (family->has(0)) how.parameters.push_back(Field::n);
    if (family->has(1)) how.parameters.push_back(Field::k);
  }
  return how;
}

std::string usual_fields(const CensusInput& input, const query::Digesting& how, RowFormat format) {
  if (format == RowFormat::graph6) return "graph6";
  if (!how.pivot.empty()) return how.group_by.empty() ? "outcome" : how.group_by;
  std::string identity;
  for (const Field parameter : how.parameters) identity.append(query::info(parameter).name) += ',';
  if (!how.group_by.empty()) return how.parameters.size() == 1 ? identity : "board";
  if (identity.empty())
    identity =
        query::lattice_of_shapes(input.source) == graph::Lattice::none ? "graph6," : "board,";
  return identity + (how.maximum.empty() ? "vertices,edges,outcome" : "vertices,edges");
}

/// Any other type is called text.
constexpr std::array<std::pair<query::Type, std::string_view>, 5> type_words{{
    {query::Type::integer, "integer"},
    {query::Type::number, "number"},
    {query::Type::truth, "boolean"},
    {query::Type::game, "game"},
    {query::Type::list, "list"},
}};

CensusField describe(const std::string& name, query::Type its_type) {
  const auto field = query::find_field(name);
  CensusField result{name, "text", std::string(field ? query::info(*field).meaning : "")};
  for (const auto& [type, word] : type_words)
    if (its_type == type) result.type = word;
  return result;
}

query::Type type_named(std::string_view name) {
  for (const auto& [type, word] : type_words)
    if (name == word) return type;
  return name == "outcome" ? query::Type::outcome : query::Type::text;
}

/// What is asked, whatever the boards turn out to be.
struct Question {
  Question(const CensusInput& input, const CensusOptions& options, RowFormat format,
           base::Budget& budget)
      : how(digesting_for(input, options)),
        plan(
            options.fields.empty() ? std::vector{usual_fields(input, how, format)} : options.fields,
            options.where, budget) {
    if (format == RowFormat::graph6 && (!how.group_by.empty() || !how.pivot.empty()))
      throw InputError("the format graph6 has a line for each board, and no groups or pivots");
    if (how.is_wanted()) digest.emplace(how, plan, budget);
    // The writer refuses a format that the columns do not suit.
    static_cast<void>(query::RowWriter(query::columns_of(plan), format));
    if (!std::isfinite(options.board_seconds) || options.board_seconds < 0)
      throw InputError("the time limit for a board must be a positive number of seconds");
    plan.board_seconds = options.board_seconds;
  }

  [[nodiscard]] std::vector<query::Column> columns() const {
    return digest ? digest->table().columns : query::columns_of(plan);
  }
  [[nodiscard]] std::vector<CensusField> fields() const {
    std::vector<CensusField> all;
    for (const query::Column& column : columns()) all.push_back(describe(column.name, column.type));
    return all;
  }

  query::Digesting how;
  query::Plan plan;
  std::optional<query::Digest> digest;
};

/// The store is opened last, so that bad options or input leave no new file.
struct Setup {
  Setup(const CensusInput& input, const CensusOptions& options, RowFormat format,
        const Limits& limits)
      : budget(limits),
        question(input, options, format, budget),
        source(censuses::open_source(input, plan.needs(query::Method::moves), options.notice,
                                     budget)) {
    if (!options.store.empty())
      store.emplace(options.store, plan.settings(), budget).require(plan.settings());
  }

  base::Budget budget;
  Question question;
  query::Plan& plan = question.plan;
  censuses::Source source;
  std::optional<censuses::Store> store;
};

CensusSummary run(Setup& setup, RowFormat format,
                  const std::function<bool(std::string_view)>& write,
                  const CensusOptions& options) {
  censuses::Job job{setup.plan, setup.source, format, nullptr, {write, {}, options.notice}};
  if (setup.question.digest) job.digest = &*setup.question.digest;
  if (setup.store) {
    job.earlier = setup.store->empty() ? nullptr : &*setup.store;
    job.outputs.records = [&](std::string_view records) { setup.store->add(records); };
  }
  CensusSummary summary = censuses::run(job, setup.budget);
  summary.fields = setup.question.fields();
  return summary;
}

}  // namespace

std::vector<CensusField> census_fields() {
  std::vector<CensusField> fields;
  fields.reserve(query::field_table.size());
  for (const query::FieldInfo& field : query::field_table)
    fields.push_back(describe(std::string(field.name), field.type));
  return fields;
}

std::vector<CensusField> census_fields(const CensusInput& input, const CensusOptions& options) {
  base::Budget budget;
  return Question(input, options, RowFormat::cells, budget).fields();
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
    table.summary = run(setup, RowFormat::cells, keep, options);
    for (const query::Column& column : setup.question.columns())
      table.are_outcomes.push_back(column.type == query::Type::outcome);
  });
  if (!limit.empty()) table.summary.limit = limit;
  return table;
}

std::string api::latex_table(const std::vector<std::pair<std::string, std::string>>& columns,
                             const std::vector<std::vector<std::string>>& rows, bool has_gaps) {
  std::vector<query::Column> typed;
  typed.reserve(columns.size());
  for (const auto& [name, type] : columns) typed.push_back({name, type_named(type), 0, has_gaps});
  const query::RowWriter writer(typed, RowFormat::latex);
  base::Budget budget;
  std::string text = writer.header();
  std::vector<query::Cell> cells(typed.size());
  std::vector<const query::Cell*> pointers(typed.size());
  for (const std::vector<std::string>& row : rows) {
    for (std::size_t k = 0; k < typed.size(); ++k) {
      cells[k] = row.at(k).empty() ? query::Cell{} : query::read_cell(typed[k].type, row[k]);
      pointers[k] = &cells[k];
    }
    writer.append_row(pointers, text, budget);
  }
  return text + writer.footer();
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
