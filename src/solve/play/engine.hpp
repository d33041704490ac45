#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/budget.hpp"
#include "game/position.hpp"
#include "prove/pilot.hpp"
#include "snortlab/play.hpp"

namespace snortlab::play {

using graph::Vertex;
/// The moves so far, the players taking turns.
using History = std::span<const Vertex>;

/// Chooses moves in the games that start from one position. Any thread may ask it.
class Engine {
 public:
  /// The board must outlive it.
  Engine(const graph::MarkedGraph& start, Player first) : start_(start), first_(first) {}

  [[nodiscard]] Player turn(History history) const {
    return history.size() % 2 == 0 ? first_ : opponent(first_);
  }
  [[nodiscard]] graph::MarkedGraph board(History history) const;
  [[nodiscard]] game::Position position(History history) const;

  /// The player whose turn it is must have a move. Throws Cancelled.
  Advice advise(History history, const Limits& limits);
  Verdicts judge(History history, const Limits& limits);

 private:
  /// A checked strategy for the game from some position on.
  struct Plan {
    prove::Pilot pilot;
    std::string method;
  };

  /// What a plan says of the position. Without a move, the player whose turn it is loses.
  struct Ruling {
    std::optional<Vertex> move;
    std::string method;
  };

  std::optional<Ruling> ruling(History history, base::Budget& budget, double seconds);
  std::optional<Ruling> ruling_by_known_plan(History history);
  void look_for_plan(History history, base::Budget& budget, double seconds);

  const graph::MarkedGraph& start_;
  Player first_;
  std::mutex mutex_;
  /// By the moves that lead to the position. Empty where a search for one has failed.
  std::map<std::vector<Vertex>, std::optional<Plan>> plans_;
};

}  // namespace snortlab::play
