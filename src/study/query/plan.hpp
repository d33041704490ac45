#pragma once

#include <span>
#include <string>
#include <vector>

#include "query/filter.hpp"

namespace snortlab::query {

/// What decides a store's content. Runs that share a store must agree in it.
struct Settings {
  std::string fields;
  std::string filter;

  bool operator==(const Settings&) const = default;
  /// As options of the command.
  [[nodiscard]] std::string text() const;
};

/// Exact shortcuts, which tests switch off.
struct Shortcuts {
  bool small_graphs = true;
  bool strategies = true;
};

/// What a census is to find out about each board.
struct Plan {
  /// Throws as Filter does.
  Plan(std::span<const std::string> field_names, std::string_view where, base::Budget& budget);
  Plan(const Settings& settings, base::Budget& budget);

  [[nodiscard]] Settings settings() const;
  [[nodiscard]] bool needs(Method method) const;

  /// In the order asked for.
  std::vector<Field> printed;
  Filter filter;
  /// Those that are printed or filtered on, in the order of `field_table`, without `line`.
  std::vector<Field> stored;
  /// 0: no limit.
  double board_seconds = 0;
  /// If it is not empty, all that needs a search is unknown, for this reason.
  std::string no_search;
  Shortcuts shortcuts;
};

}  // namespace snortlab::query
