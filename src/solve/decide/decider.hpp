#pragma once
// The one way in which a position is decided. A better method added here reaches every command.

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "base/budget.hpp"
#include "certificate/certificate.hpp"
#include "game/position.hpp"

namespace snortlab::decide {

using graph::Vertex;

class Searches;

enum class Method : std::uint8_t { pairing, window, segments, search };

/// As users see it.
std::string_view name_of(Method method);

struct Settings {
  /// Try pairings, windows and tables of segments before search.
  bool strategies = true;
  /// Give them up after this long, so that search has its turn. 0: only when their effort is spent.
  double seconds_for_strategies = 0;
  /// Without it, search may leave out the winning move.
  bool wants_move = true;
  /// Write out what search has found as a strategy, if that takes little work.
  bool wants_strategy = false;
};

/// The game in which one given player starts.
struct Decision {
  bool starter_wins = false;
  std::optional<Vertex> move;
  Method method = Method::search;
  /// Accepted by the checker. A pairing and a window always have one, and segments never.
  std::optional<check::Win> win;
};

/// Answers questions about one board, which must outlive it. What search learns from one question
/// serves the next. Every call may throw LimitReached.
class Decider {
 public:
  Decider(const graph::MarkedGraph& board, base::Budget& budget, const Settings& settings = {});
  ~Decider();

  [[nodiscard]] const game::Position& position() const { return position_; }

  /// By a pairing, else by a window or segments, else by search.
  Decision decide(Player starter);
  /// Without the search.
  std::optional<Decision> by_strategy(Player starter);
  Outcome outcome();
  /// In increasing order. A pairing or a window may show that there is none.
  std::vector<Vertex> winning_moves(Player starter);

  // By search alone, for the board's position or one that arises from it.
  bool wins(const game::Position& position, Player mover);
  /// Empty if she loses.
  std::optional<Vertex> winning_move(const game::Position& position, Player mover);
  /// In increasing order.
  std::vector<Vertex> winning_moves_by_search(Player starter);
  /// The one that the search would try first. Empty if she has none.
  std::optional<Vertex> likeliest_move(Player starter);
  /// Releases the search's memory.
  void forget_search();

 private:
  Decision by_search(Player starter);
  Searches& searches();
  /// The outcome search mostly has no rival, and is better off without a pause.
  bool is_a_race();
  Decision checked(Player starter, Method method, check::Win win);

  const graph::MarkedGraph& board_;
  game::Position position_;
  base::Budget& budget_;
  Settings settings_;
  std::unique_ptr<Searches> searches_;
  std::optional<bool> is_a_race_;
};

}  // namespace snortlab::decide
