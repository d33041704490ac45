#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "census/source.hpp"
#include "census/store.hpp"
#include "query/digest.hpp"

namespace snortlab::censuses {

/// Where a run's results go. Each may be empty, and all are called on the calling thread.
struct Outputs {
  /// Rows in the order of the input; returns false to end the run.
  std::function<bool(std::string_view)> rows;
  /// New records, in any order: about once a second, and whenever and however the run ends.
  std::function<void(std::string_view)> records;
  std::function<void(const std::string&)> notice;
};

struct Job {
  const query::Plan& plan;
  const Source& source;
  query::RowFormat format = query::RowFormat::cells;
  /// Where earlier results are looked up. May be null.
  Store* earlier = nullptr;
  Outputs outputs;
  /// If there is one it takes the rows, and its table is written in their place.
  query::Digest* digest = nullptr;
};

/// Answers for every board of the source, on the budget's threads.
CensusSummary run(const Job& job, base::Budget& budget);

}  // namespace snortlab::censuses
