#pragma once

#include <exception>
#include <functional>
#include <memory>
#include <mutex>
#include <string>

#include "base/budget.hpp"

namespace SQLite {
class Database;
}

namespace snortlab::censuses {

/// "Snrt", which SQLite keeps at byte 68 of a store.
inline constexpr int application_id = 0x536E7274;

/// The only way to a store's file. Closing any other descriptor of it, even one of another copy of
/// SQLite such as Python's, would drop the locks that every thread of the process holds on it.
class Connection {
 public:
  /// Another program's file is refused untouched. The budget must outlive the connection.
  Connection(std::string path, bool may_create, base::Budget& budget);
  ~Connection();

  /// For one thread at a time. Waits for the locks of others as long as the budget allows, and a
  /// moment longer, so that a run that is stopped can still commit. Throws LimitReached, and
  /// InputError for every failure of SQLite.
  void use(const std::function<void(SQLite::Database&)>& work);
  [[noreturn]] void fail(const std::string& cause) const;

 private:
  /// `detail` is SQLite's extended code.
  [[noreturn]] void fail_with(int status, int detail, const std::string& message);
  /// SQLite's busy handler: whether to try again.
  bool wait_for_lock(int tries) noexcept;

  std::string path_;
  base::Budget& budget_;
  std::timed_mutex mutex_;
  std::unique_ptr<SQLite::Database> database_;
  int late_tries_ = 0;
  bool lacks_locks_ = false;
  /// What ended a wait. It cannot be thrown through SQLite.
  std::exception_ptr stop_;
};

}  // namespace snortlab::censuses
