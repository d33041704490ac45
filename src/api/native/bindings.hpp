#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <tuple>
#include <vector>

#include "snortlab/census.hpp"

// What the bindings of another language need beyond include/snortlab.
namespace snortlab::api {

/// All that a board holds, as pickles keep it: syntax, names, edges, marks, lattice, points and
/// aliases.
using BoardState = std::tuple<std::string, std::vector<std::string>,
                              std::vector<std::pair<std::uint32_t, std::uint32_t>>,
                              std::vector<std::uint8_t>, int, std::vector<std::pair<int, int>>,
                              std::vector<std::pair<std::string, std::uint32_t>>>;

BoardState state_of(const Board& board);
/// Throws InputError.
Board board_from(const BoardState& state);

/// The names of the vertices that the entries stand for, as in `Marks`. Throws InputError.
std::vector<std::string> vertex_names(const Board& board, const std::vector<std::string>& entries);

struct CensusTable {
  /// For each of the summary's fields.
  std::vector<bool> are_outcomes;
  /// A line for each row, with tabs between its cells. What is unknown is empty.
  std::string rows;
  CensusSummary summary;
};

/// With a reason for `no_search`, whatever the store lacks and only a search would find is unknown
/// for that reason.
CensusTable census_table(const CensusInput& input, const CensusOptions& options,
                         const std::string& no_search, const Limits& limits);

/// The format `latex` of `write_census`, for rows that a caller holds. A column is its name and its
/// type, as in CensusField or "outcome". A cell is as in CensusTable. One that is missing is left
/// blank if `has_gaps`, and is otherwise unknown. Throws InputError.
std::string latex_table(const std::vector<std::pair<std::string, std::string>>& columns,
                        const std::vector<std::vector<std::string>>& rows, bool has_gaps);

/// One job's answers in JSON, by task, in any census's store or a new one. The limits bound its
/// waits for the store. Everything throws InputError and LimitReached.
class Ledger {
 public:
  Ledger(const std::string& store, std::string job, const Limits& limits);
  ~Ledger();

  std::vector<std::pair<std::string, std::string>> answers();
  void keep(const std::string& task, const std::string& answer);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace snortlab::api
