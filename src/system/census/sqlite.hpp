#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

// Ownership and errors for SQLite. Every failure is an InputError that names the file.
namespace snortlab::censuses {

class Database {
 public:
  Database(const std::string& path, bool create);

  void execute(const std::string& sql);
  /// The first column of the first row; empty if there is none.
  std::string ask(const std::string& sql);
  [[noreturn]] void fail(const std::string& cause) const;

 private:
  friend class Statement;
  friend class Transaction;

  void check(int status) const;

  std::string path_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

class Statement {
 public:
  Statement(Database& database, const std::string& sql);

  /// From 1. Empty text is NULL. The text must last until the last step.
  void bind(int parameter, std::string_view text);
  /// False after the last row, when the statement is ready to run again.
  bool step();
  /// From 0. NULL is empty.
  [[nodiscard]] std::string_view column(int index) const;
  /// All columns, with tabs between them.
  void append_row(std::string& text) const;

 private:
  Database& database_;
  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> handle_;
};

/// Rolls back unless it is committed.
class Transaction {
 public:
  enum class Kind : std::uint8_t { reading, writing };

  Transaction(Database& database, Kind kind);
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;
  ~Transaction();

  void commit() { database_.execute("COMMIT"); }

 private:
  Database& database_;
};

}  // namespace snortlab::censuses
