#include "census/sqlite.hpp"

#include <sqlite3.h>

#include "snortlab/errors.hpp"

namespace snortlab::censuses {

Database::Database(const std::string& path, bool create)
    : path_(path), handle_(nullptr, sqlite3_close_v2) {
  // With "./" before it, SQLite cannot take a file's name for ":memory:" or a URI.
  const std::string name = path.starts_with('/') ? path : "./" + path;
  sqlite3* opened = nullptr;
  const int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | (create ? SQLITE_OPEN_CREATE : 0);
  const int status = sqlite3_open_v2(name.c_str(), &opened, flags, nullptr);
  handle_.reset(opened);
  check(status);
  constexpr int patience_milliseconds = 60'000;
  sqlite3_busy_timeout(opened, patience_milliseconds);
}

void Database::execute(const std::string& sql) {
  check(sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

std::string Database::ask(const std::string& sql) {
  Statement statement(*this, sql);
  return statement.step() ? std::string(statement.column(0)) : "";
}

void Database::fail(const std::string& cause) const { throw InputError(path_ + ": " + cause); }

void Database::check(int status) const {
  if (status == SQLITE_OK) return;
  const bool disk = status == SQLITE_FULL || status == SQLITE_IOERR;
  fail(std::string(sqlite3_errmsg(handle_.get())) +
       (disk ? ". What was committed is kept: make room on the disk, and run the command again"
             : ""));
}

Statement::Statement(Database& database, const std::string& sql)
    : database_(database), handle_(nullptr, sqlite3_finalize) {
  sqlite3_stmt* prepared = nullptr;
  database.check(sqlite3_prepare_v2(database.handle_.get(), sql.c_str(), -1, &prepared, nullptr));
  handle_.reset(prepared);
}

void Statement::bind(int parameter, std::string_view text) {
  database_.check(sqlite3_bind_text64(handle_.get(), parameter,
                                      text.empty() ? nullptr : text.data(), text.size(),
                                      SQLITE_STATIC, SQLITE_UTF8));
}

bool Statement::step() {
  if (sqlite3_step(handle_.get()) == SQLITE_ROW) return true;
  database_.check(sqlite3_reset(handle_.get()));
  return false;
}

std::string_view Statement::column(int index) const {
  const auto* const text = reinterpret_cast<const char*>(sqlite3_column_text(handle_.get(), index));
  return text == nullptr ? std::string_view() : text;
}

void Statement::append_row(std::string& text) const {
  for (int k = 0; k < sqlite3_column_count(handle_.get()); ++k)
    text.append(k == 0 ? "" : "\t").append(column(k));
}

Transaction::Transaction(Database& database, Kind kind) : database_(database) {
  database.execute(kind == Kind::writing ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction() {
  if (sqlite3* const handle = database_.handle_.get(); sqlite3_get_autocommit(handle) == 0)
    sqlite3_exec(handle, "ROLLBACK", nullptr, nullptr, nullptr);
}

}  // namespace snortlab::censuses
