#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "snortlab/board.hpp"
#include "snortlab/game.hpp"

namespace snortlab {

/// How the text of a value is written.
struct Writing {
  Notation notation = Notation::text;
  /// Never abridge. Shared parts never are, and a long text for CGSuite takes them instead.
  bool full = false;
};

struct ValueOptions {
  /// Also the same figures after each first move, with its result and its margin.
  bool all_moves = false;
  /// Only the stops, by search, on boards too large for canonical forms. They give the outcome
  /// unless one is 0.
  bool stops_only = false;
  Writing writing;
  /// Only the temperature and the mean, which reach much larger boards than canonical forms do. The
  /// thermograph comes with them if it takes a moment, and with `whole_thermograph` in any case.
  bool temperature_only = false;
  bool whole_thermograph = false;
  /// The reduced canonical form in place of the canonical one. The outcome and the numbers are
  /// still the board's own.
  bool reduced = false;
};

/// A value and the numbers that describe it. What is unknown, or was not asked for, is empty.
struct ValueSummary {
  std::optional<Game> game;
  /// If `abridged`, only the start of the text and "...".
  std::string text;
  bool abridged = false;
  std::optional<Outcome> outcome;
  std::optional<Dyadic> temperature;
  std::optional<Dyadic> mean;
  std::optional<Dyadic> left_stop;
  std::optional<Dyadic> right_stop;
  std::optional<std::uint64_t> size;
};

struct MoveValue {
  std::string move;
  /// Of the position after the move.
  ValueSummary value;
  /// An undominated move that is strictly better for the mover, if there is one.
  std::optional<std::string> dominated_by;
  /// Only canonical forms tell.
  std::optional<bool> dominated = std::nullopt;
  /// Against best play.
  std::optional<bool> wins = std::nullopt;
  /// The stop after it, with the opponent to move, in the mover's favour. With temperatures it is
  /// given only if it takes little more work.
  std::optional<Dyadic> margin = std::nullopt;
};

struct Valuation : ValueSummary {
  /// Best first, but with canonical forms in the board's order.
  std::optional<std::vector<MoveValue>> left_moves;
  std::optional<std::vector<MoveValue>> right_moves;
  /// The limit that left part of the answer unknown. Empty when the answer is whole.
  std::string limit;
  std::size_t vertices = 0;
  std::size_t edges = 0;
  std::uint64_t nodes = 0;
  double seconds = 0;
  /// With `temperature_only`: the least and the greatest that the temperature can be, also at a
  /// limit.
  std::optional<std::pair<Dyadic, Dyadic>> temperature_bounds;
  /// With `temperature_only`.
  std::optional<Thermograph> thermograph;
  /// Whether `game` and `text` are the reduced form, which may differ from the value by an
  /// infinitesimal.
  bool reduced = false;
};

/// The value of a board. On a limit or on cancellation it returns what it has finished.
Valuation value(const Board& board, const ValueOptions& options = {}, const Limits& limits = {});

struct CalculationOptions {
  /// Whether snort("...") may name a graph file, as well as a built-in board.
  bool read_files = false;
  Writing writing;
};

/// The result of an expression: a game, or the answer to a comparison.
struct Calculation : ValueSummary {
  std::optional<bool> holds;
  /// How the comparison's left side relates to its right side.
  std::optional<std::partial_ordering> relation;
  /// From the readers of graph files. Show these to the user.
  std::vector<std::string> warnings;
  /// As in a Valuation.
  std::string limit;
};

/// Evaluates an expression such as `snort("tri:3,3") >= +-1 + *`. Throws an InputError that gives
/// the place of a fault.
Calculation calculate(std::string_view expression, const CalculationOptions& options = {},
                      const Limits& limits = {});
/// The same for the expression in a file, or on standard input for "-".
Calculation calculate_file(const std::string& path, const CalculationOptions& options = {},
                           const Limits& limits = {});

/// One JSON object on one line.
std::string to_json(const Valuation& valuation);
std::string to_json(const Calculation& calculation);
/// A few lines of plain words.
std::string to_text(const Valuation& valuation);
/// The result alone, on a line. Empty if it is unknown.
std::string to_text(const Calculation& calculation);

}  // namespace snortlab
