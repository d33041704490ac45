#pragma once
// Which move is best, and by how much.

#include <optional>
#include <vector>

#include "decide/heat.hpp"
#include "decide/searches.hpp"

namespace snortlab::decide {

/// What is known of a move. Stops are counted in the favour of the player who makes it.
struct Rating {
  graph::Vertex move = 0;
  std::optional<bool> wins;
  /// The stop after it, with the opponent to move: her lead in spare moves when the fight is over.
  /// Above 0 the move wins, and below 0 it loses.
  std::optional<Dyadic> margin;
  /// The stop after it, if she could move again.
  std::optional<Dyadic> own_stop;
  std::optional<Heat> heat;
};

/// Rates all the moves of one player. Of moves that leave equal games, one is searched. Each call
/// fills in a part of every rating, and LimitReached leaves what is finished in place.
class Ranking {
 public:
  /// `searches` must be for the board. Both must outlive it.
  Ranking(const graph::MarkedGraph& board, Player player, Searches& searches, base::Budget& budget);

  /// With `wins` where the margin is not 0.
  void find_margins();
  void find_own_stops();
  void forget_stops();
  void find_wins();
  /// The temperature and the mean.
  void find_heats(const HeatSettings& settings);

  /// For each legal move, in the board's order.
  [[nodiscard]] std::vector<Rating> ratings() const;

 private:
  [[nodiscard]] graph::MarkedGraph board_after(graph::Vertex move) const;
  void show_progress(std::string_view figure, const Rating& rating);

  const graph::MarkedGraph& board_;
  game::Position position_;
  Player player_;
  Searches& searches_;
  base::Budget& budget_;
  base::Reservation memory_;
  /// One for each kind of move. Moves with many kills come first, as they are likely to be the
  /// best, and each is a good guide to the next.
  std::vector<Rating> kinds_;
  /// For each legal move.
  std::vector<std::uint32_t> kind_of_;
};

/// Finds a move of the greatest margin, which takes far less than ranking all. `best` is any legal
/// move to begin with, and stays unless another is better. LimitReached leaves the best so far.
void find_best_move(const game::Position& position, Player player, Searches& searches,
                    graph::Vertex& best);

}  // namespace snortlab::decide
