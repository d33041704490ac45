#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "snortlab/board.hpp"
#include "snortlab/limits.hpp"
#include "snortlab/outcome.hpp"

namespace snortlab {

/// The engine's choice of a move.
struct Advice {
  std::string move;
  /// Whether it wins against best play; if not, no move does. Empty when it is a guess.
  std::optional<bool> wins;
  /// "pairing", "window", "segments", "search" or "book"; for a guess "bounds" or "greedy".
  std::string method;
  /// The limit that made it a guess.
  std::string limit;
};

/// A player's moves, by how they end against best play. Those that a limit left open are in neither
/// list.
struct Verdicts {
  std::vector<std::string> winning;
  std::vector<std::string> losing;
  std::string limit;
};

/// A game in progress, with an engine that can advise either player. Copies share what the engine
/// has learnt, and different threads may use different copies.
class Match {
 public:
  explicit Match(Board start, Player first = Player::left);
  Match(const Match& other);
  Match(Match&& other) noexcept;
  Match& operator=(const Match& other);
  Match& operator=(Match&& other) noexcept;
  ~Match();

  /// The position now, with the moves as stones.
  [[nodiscard]] Board board() const;
  [[nodiscard]] Player turn() const;
  [[nodiscard]] std::vector<std::string> moves() const;
  /// Of the player whose turn it is.
  [[nodiscard]] std::vector<std::string> legal_moves() const;
  /// Empty until the player whose turn it is has no move.
  [[nodiscard]] std::optional<Player> winner() const;

  /// Throws InputError, with the reason, on an unknown vertex or an illegal move.
  void play(std::string_view vertex);
  /// Takes back one move. Throws InputError if none has been made.
  void undo();

  /// A winning move, or one that holds out, or at a limit a guess. Throws Cancelled, and InputError
  /// if the game is over.
  [[nodiscard]] Advice advise(const Limits& limits = {}) const;
  /// Judges every legal move. On a limit or on cancellation it returns what it has finished.
  [[nodiscard]] Verdicts judge(const Limits& limits = {}) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// How greedy play fares when it starts. What is unknown is empty.
struct GreedyResult {
  /// Against every defence.
  std::optional<bool> wins;
  std::optional<std::string> move;
  /// If it loses: a whole game that shows it, beginning with its own move.
  std::optional<std::vector<std::string>> line;
  /// Whether some way of breaking ties between moves that reserve equally many vertices wins.
  std::optional<bool> wins_with_best_ties;
};

struct GreedyReport {
  GreedyResult left_first;
  GreedyResult right_first;
  /// The limit that left part of the answer unknown. Empty when the answer is whole.
  std::string limit;
  std::size_t vertices = 0;
  std::size_t edges = 0;
  std::uint64_t nodes = 0;
  double seconds = 0;
};

/// Greedy play reserves as many untinted neighbours as it can with each move. Ties go to the move
/// that takes most options from the opponent, and then to the first vertex. On a limit or on
/// cancellation this returns what it has finished.
GreedyReport examine_greedy(const Board& board, const Limits& limits = {});

/// One JSON object on one line.
std::string to_json(const GreedyReport& report);
/// A few lines of plain words.
std::string to_text(const GreedyReport& report);

}  // namespace snortlab
