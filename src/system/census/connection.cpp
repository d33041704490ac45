#include "census/connection.hpp"

#include <SQLiteCpp/Database.h>
#include <sqlite3.h>

#include <cerrno>
#include <chrono>
#include <filesystem>
#include <thread>
#include <utility>

namespace snortlab::censuses {
namespace {

using namespace std::chrono_literals;

constexpr auto pause = 10ms;
constexpr auto patience = 60s;
constexpr auto patience_after_limit = 200ms;

/// Through SQLite's own descriptor, and before any statement, which would recover or checkpoint
/// another program's file.
bool has_our_header(const SQLite::Database& database) {
  sqlite3_file* file = nullptr;
  database.check(sqlite3_file_control(database.getHandle(), "main", SQLITE_FCNTL_FILE_POINTER,
                                      static_cast<void*>(&file)));
  std::string header(72, '\0');
  file->pMethods->xRead(file, header.data(), static_cast<int>(header.size()), 0);
  return header.starts_with("SQLite format 3") && header.ends_with("Snrt");
}

bool is_fault_of_locking(int extended_code) {
  return extended_code == SQLITE_IOERR_LOCK || extended_code == SQLITE_IOERR_RDLOCK ||
         extended_code == SQLITE_IOERR_UNLOCK || extended_code == SQLITE_IOERR_CHECKRESERVEDLOCK;
}

}  // namespace

Connection::Connection(std::string path, bool may_create, base::Budget& budget)
    : path_(std::move(path)), budget_(budget) {
  std::error_code error;
  const bool exists = std::filesystem::exists(path_, error);
  if (!exists && !may_create) fail("there is no such store, or it cannot be read");
  if (exists && !std::filesystem::is_regular_file(path_, error))
    fail("a store must be a plain file");
  const bool is_new = may_create && (!exists || std::filesystem::is_empty(path_, error));
  try {
    // With "./" before it, SQLite cannot take a file's name for ":memory:" or a URI.
    database_ = std::make_unique<SQLite::Database>(
        path_.starts_with('/') ? path_ : "./" + path_,
        SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | (may_create ? SQLITE_OPEN_CREATE : 0));
    if (!is_new && !has_our_header(*database_))
      fail("this is not a store of snortlab's, and is left as it is");
  } catch (const SQLite::Exception& fault) {
    fail_with(fault.getErrorCode(), fault.getExtendedErrorCode(), fault.what());
  }
  const auto handler = [](void* self, int tries) {
    return static_cast<Connection*>(self)->wait_for_lock(tries) ? 1 : 0;
  };
  sqlite3_busy_handler(database_->getHandle(), handler, this);
}

Connection::~Connection() = default;

void Connection::use(const std::function<void(SQLite::Database&)>& work) {
  // The thread that holds the mutex may be waiting for a Ctrl-C that only this one can hear.
  std::unique_lock lock(mutex_, std::try_to_lock);
  while (!lock && !lock.try_lock_until(std::chrono::system_clock::now() + pause))
    static_cast<void>(budget_.exhausted());
  try {
    work(*database_);
  } catch (const SQLite::Exception& fault) {
    fail_with(fault.getErrorCode(), fault.getExtendedErrorCode(), fault.what());
  }
}

void Connection::fail(const std::string& cause) const { throw InputError(path_ + ": " + cause); }

void Connection::fail_with(int status, int detail, const std::string& message) {
  if (status == SQLITE_BUSY && stop_) std::rethrow_exception(std::exchange(stop_, nullptr));
  if (std::exchange(lacks_locks_, false) || is_fault_of_locking(detail))
    fail(
        "file locks do not work where this store lies, as on some network file systems. What was "
        "committed is kept: use the store on a local disk, and copy it back when the run has "
        "ended");
  const std::string kept = message + ". What was committed is kept: ";
  if (status == SQLITE_BUSY)
    fail(kept + "close the program that holds the lock, and run the command again");
  // A quota or a limit on a file's size shows as a failed write.
  if (status == SQLITE_FULL || detail == SQLITE_IOERR_WRITE || detail == SQLITE_IOERR_FSYNC)
    fail(kept + "make room on the disk, and run the command again");
  if (status == SQLITE_IOERR) fail(kept + "check the disk, and run the command again");
  fail(message);
}

bool Connection::wait_for_lock(int tries) noexcept {
  // SQLite takes "no locks available" for another program's lock, and only errno tells them apart.
  lacks_locks_ = errno == ENOLCK;
  if (lacks_locks_) return false;
  try {
    if (tries == 0) budget_.set_stage("waiting for the lock on " + path_);
    if (budget_.exhausted() && ++late_tries_ * pause > patience_after_limit) budget_.check();
  } catch (...) {
    stop_ = std::current_exception();
    return false;
  }
  std::this_thread::sleep_for(pause);
  return tries * pause < patience;
}

}  // namespace snortlab::censuses
