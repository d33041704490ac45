#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "census/connection.hpp"
#include "query/plan.hpp"

namespace snortlab::censuses {

/// The answer, in JSON, to one task of a job on a cluster.
struct Task {
  std::string job;
  std::string name;
  int version = 0;
  std::string answer;
};

/// Records by board, and tasks, in an SQLite file. Threads and processes may share one.
/// docs/reference/census.md gives the schema. Everything throws as `Connection::use` does.
class Store {
 public:
  /// A missing or empty file becomes a store with the settings `if_new`; without them it is
  /// refused. So is one from another program or a newer version, before anything is written.
  Store(const std::string& path, const std::optional<query::Settings>& if_new,
        base::Budget& budget);

  [[nodiscard]] const query::Settings& settings() const { return settings_; }
  /// Refuses a store with other settings than those of `whose`.
  void require(const query::Settings& settings, std::string_view whose = "these") const;
  [[nodiscard]] bool empty() { return records_after({}).empty(); }

  /// A line for each board: its record, or nothing.
  std::string find(std::span<const std::string_view> boards);
  /// Gives every record, some lines at a time.
  void for_each(const std::function<void(std::string_view)>& take);
  /// Commits these records, all or none. A complete record is never replaced.
  void add(std::string_view records);

  /// Those of one job, or of all.
  std::vector<Task> tasks(const std::optional<std::string>& job);
  /// Commits it, unless the store has it. Throws InputError if the two disagree.
  void add(const Task& task);

  /// Adds the others' records and tasks, all or none, and returns the number of boards that it then
  /// holds. Throws InputError if two complete answers disagree.
  std::uint64_t absorb(std::span<const std::string> paths);

 private:
  /// The next few in the order of their boards, so that no lock is held for long.
  std::string records_after(const std::string& board);
  void absorb_records(SQLite::Database& database, Store& source);

  base::Budget& budget_;
  Connection connection_;
  query::Settings settings_;
  std::string select_;
  std::string insert_;
};

/// Makes `target` if it is not there. Returns the number of boards that it then holds.
std::uint64_t merge_stores(std::span<const std::string> sources, const std::string& target,
                           base::Budget& budget);

}  // namespace snortlab::censuses
