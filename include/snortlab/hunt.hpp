#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "snortlab/board.hpp"
#include "snortlab/limits.hpp"

namespace snortlab {

/// A board with its exact score.
struct Find {
  /// In the board syntax. A shape keeps its lattice.
  std::string board;
  std::string graph6;
  /// Such as "9/2".
  std::string score;
  std::size_t vertices = 0;
  std::size_t edges = 0;
};

struct HuntOptions {
  /// An expression in a census's fields, such as "temperature - 2 * max_degree".
  std::string maximise;
  /// Such as "8..20", up to 64. Empty: the size of `start`.
  std::string vertices;
  /// A census's filter.
  std::string where = {};
  /// "connected", "tree", "shapes:tri" or "shapes:grid".
  std::string among = "connected";
  std::optional<Board> start = {};
  std::uint64_t seed = 1;
  /// The path of a census's store. The hunt goes on from the boards in it, and adds its own.
  std::string store = {};
  /// It ends after so many boards. 0: no limit.
  std::uint64_t tries = 0;
  /// Is told of a new best board, on the calling thread.
  std::function<void(const Find&)> improved = {};
};

struct Hunt {
  /// The smallest with the greatest score. Empty if no board had a score and passed the filter.
  std::optional<Find> best;
  /// The best of each size.
  std::vector<Find> by_size;
  std::uint64_t tried = 0;
  /// Those of them that were given up, or on which the expression is undefined.
  std::uint64_t unknown = 0;
  std::uint64_t from_store = 0;
  /// The limit that ended it early, or before its search began. Empty if it ran its course.
  std::string limit;
  double seconds = 0;
};

/// Looks for the board that makes an expression greatest, until the time limit, which is 60 seconds
/// unless given, or until it is cancelled. It proves no maximum. Throws InputError.
Hunt hunt(const HuntOptions& options, const Limits& limits = {});

/// One JSON object on one line.
std::string to_json(const Hunt& hunt);
/// A few lines of plain words.
std::string to_text(const Hunt& hunt);

}  // namespace snortlab
