#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "certificate/certificate.hpp"
#include "follow/taxed_play.hpp"

namespace snortlab::prove {

/// Plays the winner's side of a verified win on the real board. A copy is cheap and remembers the
/// game so far, so keep one for each move to undo.
class Pilot {
 public:
  /// `win` is for the game in which `starter` starts. The board need not outlive the pilot.
  Pilot(const graph::MarkedGraph& board, Player starter, check::Win win);

  /// Set if the winner starts.
  [[nodiscard]] std::optional<Vertex> first_move() const;
  /// The answer to a legal move. It counts on the first move and all earlier answers being played.
  Vertex answer(Vertex move);

 private:
  struct Book;
  using Position = FinitePosition<WidestSet>;

  struct Part {
    std::uint32_t node;
    /// The node's position. That of stars or of taxed nodes changes as they are played.
    Position now;
    std::optional<TaxedHand> hand = {};
  };

  void adopt(const Position& now, std::uint32_t node);
  int reply_in(std::size_t part, int move);
  int best_star(Position& now, const check::Node::Centres& centres, int move);
  void bank(Position& now, const WidestSet& needed);
  int spare_answer();

  std::shared_ptr<const Book> book_;
  /// The nodes whose sum she is playing, and her spare moves beside them.
  std::vector<Part> parts_;
  WidestSet free_;
};

}  // namespace snortlab::prove
