#include "census/store.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "base/text.hpp"
#include "formats/lines.hpp"
#include "query/record.hpp"

namespace snortlab::censuses {
namespace {

constexpr int schema_version = 1;
/// "Snrt", which SQLite keeps at byte 68 of the file.
constexpr int application_id = 0x536E7274;

/// Looks before SQLite does, which would recover or checkpoint another program's file.
const std::string& vetted(const std::string& path, bool may_create) {
  std::error_code error;
  const bool exists = std::filesystem::exists(path, error);
  if (exists && !std::filesystem::is_regular_file(path, error))
    throw InputError(path + ": a store must be a plain file");
  std::string header(72, '\0');
  std::ifstream file(path, std::ios::binary);
  file.read(header.data(), std::ssize(header));
  if (file.gcount() == 0 && may_create) return path;
  if (!file.is_open()) throw InputError(path + ": there is no such store, or it cannot be read");
  if (!header.starts_with("SQLite format 3") || !header.ends_with("Snrt"))
    throw InputError(path + ": this is not a store of snortlab's, and is left as it is");
  return path;
}

std::string column_definition(query::Field field) {
  const std::string_view name = query::info(field).name;
  const query::Type type = query::info(field).type;
  const bool whole = type == query::Type::integer || type == query::Type::truth;
  std::string sql = fmt::format(", {} {}", name, whole ? "INTEGER" : "TEXT");
  // As text, 245/16 would sort before 27/4. CAST reads a number up to the slash.
  if (type == query::Type::number)
    sql += fmt::format(
        ", {0}_real REAL AS (CAST({0} AS REAL) / CASE instr({0}, '/') WHEN 0 THEN 1 ELSE "
        "substr({0}, instr({0}, '/') + 1) END)",
        name);
  return sql;
}

bool is_complete(std::string_view record) { return base::split(record, '\t').at(2).empty(); }

/// A field that only one of them computed is no disagreement.
bool agree(std::string_view one, std::string_view other) {
  return std::ranges::equal(base::split(one, '\t'), base::split(other, '\t'),
                            [](auto a, auto b) { return a.empty() || b.empty() || a == b; });
}

void insert(Statement& statement, std::string_view record) {
  int parameter = 0;
  for (const std::string_view column : base::split(record, '\t'))
    statement.bind(++parameter, column);
  statement.step();
}

void look_up(Statement& statement, std::string_view board, std::string& record) {
  statement.bind(1, board);
  while (statement.step()) statement.append_row(record);
}

}  // namespace

Store::Store(const std::string& path, const std::optional<query::Settings>& settings)
    : database_(vetted(path, settings.has_value()), settings.has_value()) {
  // SQLite's usual journal, since a write-ahead log does not work on network file systems.
  database_.execute("PRAGMA synchronous = FULL");
  if (settings && database_.ask("PRAGMA user_version") == "0") create(*settings);
  if (const std::string version = database_.ask("PRAGMA user_version"); version == "0")
    database_.fail("this store is empty: its census was stopped before it began");
  else if (version != std::to_string(schema_version))
    database_.fail(
        fmt::format("this store has version {}, from a newer snortlab; this one reads version {}",
                    version, schema_version));
  settings_ = {database_.ask("SELECT fields FROM settings"),
               database_.ask("SELECT filter FROM settings")};
  if (settings && *settings != settings_)
    database_.fail(fmt::format("this store is from other settings ({}) than these ({})",
                               settings_.text(), settings->text()));

  std::string columns = "input, matches, unknown, tried_seconds";
  std::string parameters = "?, ?, ?, ?";
  std::string updates =
      "matches = excluded.matches, unknown = excluded.unknown, tried_seconds = "
      "excluded.tried_seconds";
  for (const query::Plan plan(settings_); const query::Field field : plan.stored) {
    columns += fmt::format(", {}", query::info(field).name);
    parameters += ", ?";
    updates += fmt::format(", {0} = excluded.{0}", query::info(field).name);
  }
  select_ = fmt::format("SELECT {} FROM results", columns);
  insert_ = fmt::format(
      "INSERT INTO results ({}) VALUES ({}) ON CONFLICT (input) DO UPDATE SET {} WHERE unknown IS "
      "NOT NULL",
      columns, parameters, updates);
}

void Store::create(const query::Settings& settings) {
  Transaction transaction(database_, Transaction::Kind::writing);
  // Another job may have been quicker.
  if (database_.ask("PRAGMA user_version") != "0") return;
  std::string columns;
  for (const query::Plan plan(settings); const query::Field field : plan.stored)
    columns += column_definition(field);
  database_.execute(
      fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {};"
                  "CREATE TABLE settings (fields TEXT NOT NULL, filter TEXT);"
                  "CREATE TABLE results (input TEXT PRIMARY KEY, matches INTEGER, unknown TEXT, "
                  "tried_seconds TEXT{}) WITHOUT ROWID",
                  application_id, schema_version, columns));
  Statement statement(database_, "INSERT INTO settings VALUES (?, ?)");
  statement.bind(1, settings.fields);
  statement.bind(2, settings.filter);
  statement.step();
  transaction.commit();
}

std::uint64_t Store::size() {
  const std::lock_guard lock(mutex_);
  return base::whole_number(database_.ask("SELECT count(*) FROM results")).value_or(0);
}

bool Store::empty() {
  const std::lock_guard lock(mutex_);
  return database_.ask("SELECT 1 FROM results LIMIT 1").empty();
}

std::string Store::find(std::span<const std::string_view> boards) {
  const std::lock_guard lock(mutex_);
  const Transaction transaction(database_, Transaction::Kind::reading);
  Statement statement(database_, select_ + " WHERE input = ?");
  std::string records;
  for (const std::string_view board : boards) {
    if (!board.empty()) look_up(statement, board, records);
    records += '\n';
  }
  return records;
}

void Store::add(std::string_view records) {
  if (records.empty()) return;
  const std::lock_guard lock(mutex_);
  Transaction transaction(database_, Transaction::Kind::writing);
  Statement statement(database_, insert_);
  while (!records.empty()) insert(statement, formats::take_line(records));
  transaction.commit();
}

void Store::absorb(std::span<const std::string> paths, base::Budget& budget) {
  const std::lock_guard lock(mutex_);
  Transaction transaction(database_, Transaction::Kind::writing);
  Statement inserting(database_, insert_);
  Statement finding(database_, select_ + " WHERE input = ?");
  for (const std::string& path : paths) {
    Store source(path, std::nullopt);
    Statement reading(source.database_, select_);
    for (std::size_t count = 0; reading.step(); ++count) {
      if (count % 1024 == 0) budget.check();
      std::string theirs;
      std::string ours;
      reading.append_row(theirs);
      look_up(finding, reading.column(0), ours);
      if (ours.empty() || !is_complete(ours))
        insert(inserting, theirs);
      else if (is_complete(theirs) && !agree(ours, theirs))
        source.database_.fail(fmt::format("its result for {} differs from another store's",
                                          base::quote(reading.column(0))));
    }
  }
  transaction.commit();
}

std::uint64_t merge_stores(std::span<const std::string> sources, const std::string& target,
                           base::Budget& budget) {
  if (sources.empty()) throw InputError("there is no store to merge");
  const query::Settings settings = Store(sources[0], std::nullopt).settings();
  std::vector<std::string> others;
  for (const std::string& path : sources) {
    if (const query::Settings own = Store(path, std::nullopt).settings(); own != settings)
      throw InputError(fmt::format("{}: this store is from other settings ({}) than {} ({})", path,
                                   own.text(), sources[0], settings.text()));
    if (std::error_code ignored; !std::filesystem::equivalent(path, target, ignored))
      others.push_back(path);
  }
  Store store(target, settings);
  store.absorb(others, budget);
  return store.size();
}

}  // namespace snortlab::censuses
