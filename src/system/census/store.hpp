#pragma once

#include <cstdint>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "census/sqlite.hpp"
#include "query/plan.hpp"

namespace snortlab::censuses {

/// Records in an SQLite file, by board. Threads and processes may share one.
/// docs/reference/census.md gives the schema.
class Store {
 public:
  /// Makes the store if the file is missing or empty; without settings it must be there. A file
  /// from another program, a newer version or other settings is refused before anything is written.
  Store(const std::string& path, const std::optional<query::Settings>& settings);

  [[nodiscard]] const query::Settings& settings() const { return settings_; }
  [[nodiscard]] std::uint64_t size();
  [[nodiscard]] bool empty();

  /// A line for each board: its record, or nothing.
  std::string find(std::span<const std::string_view> boards);
  /// Commits these records, all or none. A complete record is never replaced.
  void add(std::string_view records);

  /// Adds the others' records, all or none. Throws InputError if two complete ones disagree.
  void absorb(std::span<const std::string> paths, base::Budget& budget);

 private:
  void create(const query::Settings& settings);

  std::mutex mutex_;
  Database database_;
  query::Settings settings_;
  std::string select_;
  std::string insert_;
};

/// Makes `target` if it is not there. Returns the number of boards that it then holds.
std::uint64_t merge_stores(std::span<const std::string> sources, const std::string& target,
                           base::Budget& budget);

}  // namespace snortlab::censuses
