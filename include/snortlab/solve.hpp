#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "snortlab/board.hpp"
#include "snortlab/limits.hpp"
#include "snortlab/outcome.hpp"

namespace snortlab {

struct SolveOptions {
  /// Find every winning first move, not only one.
  bool all_moves = false;
  /// Skip the quick proofs by pairings and windows.
  bool search_only = false;
  /// Only the game in which this player starts. The outcome then stays empty.
  std::optional<Player> first;
  /// Play each start out to its end.
  bool line = false;
};

/// What happens when one player starts. What is unknown, or was not asked for, is empty.
struct FirstMove {
  std::optional<bool> wins;
  std::optional<std::string> move;
  std::optional<std::vector<std::string>> winning_moves;
  /// Losing moves, each with a reply that wins. With `all_moves` they are all of them, and
  /// otherwise the likeliest move of a starter who loses by search. A reply that would take much
  /// more work than the rest of the answer is left out.
  std::optional<std::vector<std::pair<std::string, std::string>>> refutations = std::nullopt;
  /// One whole game. The winner keeps the win, and the loser loses by as little as he can.
  std::optional<std::vector<std::string>> line = std::nullopt;
};

struct Solution {
  std::optional<Outcome> outcome;
  FirstMove left_first;
  FirstMove right_first;
  /// "search", "pairing", "window" or "segments".
  std::string method;
  /// Why the outcome holds, in a few sentences.
  std::string reason;
  /// The limit that left part of the answer unknown. Empty when the answer is whole.
  std::string limit;
  std::size_t vertices = 0;
  std::size_t edges = 0;
  std::uint64_t nodes = 0;
  double seconds = 0;
  /// As in the options.
  std::optional<Player> first;
};

/// Who wins the board. On a limit or on cancellation it returns what it has finished.
Solution solve(const Board& board, const SolveOptions& options = {}, const Limits& limits = {});

/// One JSON object on one line.
std::string to_json(const Solution& solution);
/// A few lines of plain words.
std::string to_text(const Solution& solution);

}  // namespace snortlab
