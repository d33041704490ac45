#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "snortlab/board.hpp"
#include "snortlab/limits.hpp"
#include "snortlab/outcome.hpp"

// One row for each of many boards. Bad options, and a store that cannot be used or written, throw
// InputError. A bad line or a board that reaches its limit is counted, and the run goes on.
namespace snortlab {

struct CensusInput {
  /// A file, "-" for standard input, a family such as "tri:n,3 + path:k", one board, or
  /// "shapes:tri" or "shapes:grid" for every connected shape of that lattice.
  std::string source;
  /// A family's values of n, such as "1..9", "1..21:2" or "3,5,8..10".
  std::string n;
  /// A file's format. Empty: by its ending and content.
  std::string format;
  /// In place of `source`: gives boards until it gives nothing. It may run on another thread.
  std::function<std::optional<Board>()> next_board;
  /// "3/16" takes every 16th line, from the 3rd on.
  std::string shard;
  /// A family's values of k, written as for `n`.
  std::string k = {};
  /// For a family, on vertices that may count from either end, such as "n-1,2". A member on which
  /// they are impossible is left out, and `notice` is told.
  Marks marks = {};
  /// The sizes of shapes, written as for `n`.
  std::string vertices = {};
};

struct CensusOptions {
  /// Names and expressions, or lists of them with commas. Empty: the board, its size and its
  /// outcome.
  std::vector<std::string> fields;
  std::string where;
  /// The path of an SQLite file that keeps the results.
  std::string store;
  /// The time limit for each board. 0: none.
  double board_seconds = 0;
  /// Is told of warnings, bad lines, and unknown boards that no row shows.
  std::function<void(const std::string&)> notice;

  // With these the rows are summed up, and come at the end.
  /// Only the boards on which this expression is greatest, among all or for each value of `by`.
  std::string maximum = {};
  std::string by = {};
  /// A row for each value of these fields, with its `count` and some values of the other fields.
  std::string group_by = {};
  /// A column for each value of this parameter of a family, or of this field of `group_by`.
  std::string pivot = {};
};

struct CensusField {
  std::string name;
  /// "integer", "number" (such as "9/2"), "boolean" ("true" or "false"), "text", "game" or
  /// "list" (an array in JSON).
  std::string type;
  std::string meaning;
};

struct CensusSummary {
  std::uint64_t boards = 0;
  /// The boards that the filter is known to accept.
  std::uint64_t matches = 0;
  std::uint64_t from_store = 0;
  std::uint64_t unknown = 0;
  std::uint64_t bad_lines = 0;
  /// Among the matches, if the outcome is one of the fields.
  std::map<Outcome, std::uint64_t> outcomes;
  /// Why the first unknown board is unknown.
  std::string unknown_cause;
  /// The limit that ended the run early. Empty if none did.
  std::string limit;
  double seconds = 0;
  /// Those of the rows.
  std::vector<CensusField> fields = {};
};

/// Every field that there is.
std::vector<CensusField> census_fields();
/// The fields of this census's rows, in their order. A pivot's are all known only at the end.
std::vector<CensusField> census_fields(const CensusInput& input, const CensusOptions& options);

/// What is unknown is empty.
using CensusRow = std::vector<std::optional<std::string>>;

/// Gives the rows in the order of the input, on the calling thread.
CensusSummary census(const CensusInput& input, const CensusOptions& options,
                     const std::function<void(const CensusRow&)>& take_row,
                     const Limits& limits = {});

/// Gives the rows as "table", "csv", "jsonl", "latex" or "graph6". `write` is called often, with
/// empty text if there is no new row, and ends the run by returning false.
CensusSummary write_census(const CensusInput& input, const CensusOptions& options,
                           std::string_view format,
                           const std::function<bool(std::string_view)>& write,
                           const Limits& limits = {});

/// A line or two of plain words.
std::string to_text(const CensusSummary& summary);

/// A census on other machines. Send each chunk to `answer_census_chunk` and `commit` its answer, in
/// any order and any number of times. `census` then gives every row from the store, and reports
/// the bad lines.
class CensusChunks {
 public:
  /// The options must name a store.
  CensusChunks(const CensusInput& input, const CensusOptions& options, std::size_t boards_per_chunk,
               const Limits& limits = {});
  CensusChunks(const CensusChunks&) = delete;
  CensusChunks& operator=(const CensusChunks&) = delete;
  ~CensusChunks();

  /// Boards that the store lacks, with the settings. Nothing at the end of the input.
  std::optional<std::string> next();
  void commit(std::string_view answer);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// Needs no file. Throws LimitReached if a limit of the whole call ends it early.
std::string answer_census_chunk(std::string_view chunk, const Limits& limits = {});

/// Adds the stores' results to `target`, all or none, and makes it if it is not there. Returns the
/// number of boards that it then holds.
std::uint64_t merge_stores(const std::vector<std::string>& sources, const std::string& target,
                           const Limits& limits = {});

}  // namespace snortlab
