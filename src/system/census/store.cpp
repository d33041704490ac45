#include "census/store.hpp"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Transaction.h>
#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "base/text.hpp"
#include "formats/lines.hpp"

namespace snortlab::censuses {
namespace {

using SQLite::Database;
using SQLite::Statement;
using SQLite::Transaction;

constexpr int schema_version = 1;
constexpr std::size_t bytes_read_at_once = std::size_t{64} << 10;
/// A writer that began as a reader could be refused the lock without a wait.
constexpr auto writing = SQLite::TransactionBehavior::IMMEDIATE;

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

int version_of(Database& database) { return database.execAndGet("PRAGMA user_version").getInt(); }

void create(Database& database, const query::Plan& plan) {
  Transaction transaction(database, writing);
  // Another job may have been quicker.
  if (version_of(database) != 0) return;
  std::string columns;
  for (const query::Field field : plan.stored) columns += column_definition(field);
  database.exec(
      fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {};"
                  "CREATE TABLE settings (fields TEXT NOT NULL, filter TEXT);"
                  "CREATE TABLE results (input TEXT PRIMARY KEY, matches INTEGER, unknown TEXT, "
                  "tried_seconds TEXT{}) WITHOUT ROWID",
                  application_id, schema_version, columns));
  Statement statement(database, "INSERT INTO settings VALUES (?, nullif(?, ''))");
  statement.bind(1, plan.settings().fields);
  statement.bind(2, plan.settings().filter);
  statement.exec();
  transaction.commit();
}

void insert(Statement& statement, std::string_view record) {
  std::string columns(record);
  std::ranges::replace(columns, '\t', '\0');
  int parameter = 0;
  for (const std::string_view column : base::split(columns, '\0'))
    statement.bindNoCopy(++parameter, column.empty() ? nullptr : column.data());
  statement.exec();
  statement.reset();
}

void append_row(const Statement& statement, std::string& record) {
  for (int k = 0; k < statement.getColumnCount(); ++k)
    record.append(k == 0 ? "" : "\t").append(statement.getColumn(k).getText());
}

void look_up(Statement& statement, const std::string& board, std::string& record) {
  statement.bindNoCopy(1, board);
  if (statement.executeStep()) append_row(statement, record);
  statement.reset();
}

/// False if the store has the task with another winner. Two entries of the atlas may well differ in
/// their proofs.
bool insert(Database& database, const Task& task) {
  database.exec(
      "CREATE TABLE IF NOT EXISTS tasks (job TEXT NOT NULL, task TEXT NOT NULL, version INTEGER "
      "NOT NULL, answer TEXT NOT NULL, PRIMARY KEY (job, task))");
  // The update changes nothing, but is counted if the answers agree.
  Statement statement(database,
                      "INSERT INTO tasks VALUES (?1, ?2, ?3, ?4) ON CONFLICT (job, task) DO UPDATE "
                      "SET answer = answer WHERE coalesce(json_extract(answer, '$.case.outcome'), "
                      "answer) = coalesce(json_extract(?4, '$.case.outcome'), ?4)");
  statement.bind(1, task.job);
  statement.bind(2, task.name);
  statement.bind(3, task.version);
  statement.bind(4, task.answer);
  return statement.exec() == 1;
}

std::string disagreement(std::string_view subject) {
  return fmt::format("its result for {} differs from another store's", base::quote(subject));
}

}  // namespace

Store::Store(const std::string& path, const std::optional<query::Settings>& if_new,
             base::Budget& budget)
    : budget_(budget), connection_(path, if_new.has_value(), budget) {
  connection_.use([&](Database& database) {
    // SQLite's usual journal, since a write-ahead log does not work on network file systems.
    database.exec("PRAGMA synchronous = FULL");
    if (if_new && version_of(database) == 0) create(database, query::Plan(*if_new, budget));
    if (const int version = version_of(database); version == 0)
      connection_.fail("this store is empty: its census was stopped before it began");
    else if (version != schema_version)
      connection_.fail(
          fmt::format("this store has version {}, from a newer snortlab; this one reads version {}",
                      version, schema_version));
    settings_.fields = database.execAndGet("SELECT fields FROM settings").getString();
    settings_.filter = database.execAndGet("SELECT filter FROM settings").getText();
  });

  std::string columns = "input, matches, unknown, tried_seconds";
  std::string parameters = "?, ?, ?, ?";
  std::string updates =
      "matches = excluded.matches, unknown = excluded.unknown, tried_seconds = "
      "excluded.tried_seconds";
  for (const query::Plan plan(settings_, budget); const query::Field field : plan.stored) {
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

void Store::require(const query::Settings& settings, std::string_view whose) const {
  if (settings != settings_)
    connection_.fail(fmt::format("this store is from other settings ({}) than {} ({})",
                                 settings_.text(), whose, settings.text()));
}

std::string Store::find(std::span<const std::string_view> boards) {
  std::string records;
  connection_.use([&](Database& database) {
    const Transaction transaction(database);
    Statement statement(database, select_ + " WHERE input = ?");
    for (const std::string_view board : boards) {
      if (!board.empty()) look_up(statement, std::string(board), records);
      records += '\n';
    }
  });
  return records;
}

std::string Store::records_after(const std::string& board) {
  std::string records;
  connection_.use([&](Database& database) {
    Statement statement(database, select_ + " WHERE input > ? ORDER BY input");
    statement.bind(1, board);
    while (records.size() < bytes_read_at_once && statement.executeStep()) {
      append_row(statement, records);
      records += '\n';
    }
  });
  return records;
}

void Store::for_each(const std::function<void(std::string_view)>& take) {
  for (std::string records = records_after({}); !records.empty();) {
    take(records);
    const std::size_t last = records.rfind('\n', records.size() - 2) + 1;
    records = records_after(records.substr(last, records.find('\t', last) - last));
  }
}

void Store::add(std::string_view records) {
  if (records.empty()) return;
  connection_.use([&](Database& database) {
    Transaction transaction(database, writing);
    Statement statement(database, insert_);
    while (!records.empty()) insert(statement, formats::take_line(records));
    transaction.commit();
  });
}

std::vector<Task> Store::tasks(const std::optional<std::string>& job) {
  std::vector<Task> found;
  connection_.use([&](Database& database) {
    if (!database.tableExists("tasks")) return;
    Statement rows(database, fmt::format("SELECT job, task, version, answer FROM tasks {}",
                                         job ? "WHERE job = ?" : ""));
    if (job) rows.bind(1, *job);
    for (; rows.executeStep(); budget_.step())
      found.push_back({rows.getColumn(0).getString(), rows.getColumn(1).getString(),
                       rows.getColumn(2).getInt(), rows.getColumn(3).getString()});
  });
  return found;
}

void Store::add(const Task& task) {
  connection_.use([&](Database& database) {
    Transaction transaction(database, writing);
    if (!insert(database, task))
      connection_.fail("it holds another result for " + base::quote(task.name));
    transaction.commit();
  });
}

std::uint64_t Store::absorb(std::span<const std::string> paths) {
  std::uint64_t boards = 0;
  connection_.use([&](Database& database) {
    Transaction transaction(database, writing);
    for (const std::string& path : paths) {
      Store source(path, std::nullopt, budget_);
      absorb_records(database, source);
      for (const Task& task : source.tasks(std::nullopt)) {
        budget_.check();
        if (!insert(database, task)) source.connection_.fail(disagreement(task.name));
      }
    }
    // No limit could stop count(*).
    for (Statement rows(database, "SELECT 1 FROM results"); rows.executeStep(); ++boards)
      budget_.step();
    transaction.commit();
  });
  return boards;
}

void Store::absorb_records(Database& database, Store& source) {
  Statement inserting(database, insert_);
  Statement finding(database, select_ + " WHERE input = ?");
  source.for_each([&](std::string_view records) {
    while (!records.empty()) {
      const std::string_view theirs = formats::take_line(records);
      budget_.step(theirs.size());
      const std::string board(theirs.substr(0, theirs.find('\t')));
      std::string ours;
      look_up(finding, board, ours);
      if (ours.empty() || !is_complete(ours))
        insert(inserting, theirs);
      else if (is_complete(theirs) && !agree(ours, theirs))
        source.connection_.fail(disagreement(board));
    }
  });
}

std::uint64_t merge_stores(std::span<const std::string> sources, const std::string& target,
                           base::Budget& budget) {
  if (sources.empty()) throw InputError("there is no store to merge");
  const query::Settings settings = Store(sources[0], std::nullopt, budget).settings();
  std::vector<std::string> others;
  for (const std::string& path : sources) {
    budget.check();
    Store(path, std::nullopt, budget).require(settings, sources[0]);
    if (std::error_code ignored; !std::filesystem::equivalent(path, target, ignored))
      others.push_back(path);
  }
  Store store(target, settings, budget);
  store.require(settings);
  return store.absorb(others);
}

}  // namespace snortlab::censuses
