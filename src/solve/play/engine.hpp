#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "decide/decider.hpp"
#include "follow/pilot.hpp"
#include "play/greedy.hpp"
#include "snortlab/play.hpp"

namespace snortlab::play {

/// A game in progress, and the choice of moves in it. While a strategy holds, its move takes no
/// longer on a large board than on a small one. Copies share the strategies that any of them has
/// found, and different threads may use different copies.
class Engine {
 public:
  /// The board must outlive it.
  Engine(const graph::MarkedGraph& start, Player first);

  [[nodiscard]] const std::vector<Vertex>& history() const { return history_; }
  [[nodiscard]] Player turn() const { return turn_at(history_.size()); }
  [[nodiscard]] const game::Position& position() const { return position_; }
  [[nodiscard]] graph::MarkedGraph board() const;
  [[nodiscard]] bool is_over() const { return option_counts_[history_.size() % 2] == 0; }

  /// The move must be legal.
  void play(Vertex v);
  void undo();

  /// The game must not be over. Throws Cancelled.
  Advice advise(const Limits& limits);
  Verdicts judge(const Limits& limits);
  /// Plays both sides from the start, about which this is the decision, and returns the moves.
  /// Throws LimitReached.
  std::vector<Vertex> play_out(const decide::Decision& decision, base::Budget& budget);

 private:
  /// A checked strategy, as far as it has been played.
  struct Plan {
    prove::Pilot pilot;
    decide::Method method;
    /// Set when it is the winner's turn.
    std::optional<Vertex> due;

    /// False if the winner has left the plan.
    bool follow(Vertex v);
  };
  struct Library;

  [[nodiscard]] Player turn_at(std::size_t moves) const {
    return moves % 2 == 0 ? first_ : opponent(first_);
  }
  void restart();
  Vertex greedy_move();
  /// False if so many options are left that only greedy play is quick enough.
  [[nodiscard]] bool can_look_ahead() const;
  /// By a plan, or else as any position is decided.
  decide::Decision settle(base::Budget& budget, double seconds);
  /// For a lost position: a move of the greatest margin, if so many nodes find it. It begins with a
  /// guess, and LimitReached leaves the best so far.
  void hold_out(base::Budget& budget, std::uint64_t nodes, Vertex& best);
  /// Sets `plan_` if a strategy for the start, or for a position since, has been kept to.
  void recall_plan();
  /// What such a strategy says. Looks for one for the start, if nobody has.
  std::optional<decide::Decision> by_plan(base::Budget& budget, double seconds);
  [[nodiscard]] decide::Settings settings_for(const std::vector<Vertex>& moves,
                                              double seconds) const;
  void remember(const std::vector<Vertex>& moves, const graph::MarkedGraph& board,
                const std::optional<decide::Decision>& decision);

  const graph::MarkedGraph* start_;
  Player first_;
  std::shared_ptr<Library> library_;
  std::vector<Vertex> history_;
  game::Position position_;
  std::optional<Plan> plan_;
  /// For the player who started, and for the other.
  std::array<std::size_t, 2> option_counts_{};
  std::array<std::optional<GreedyQueue>, 2> queues_;
};

}  // namespace snortlab::play
