#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "check/certificate.hpp"
#include "prove/finite_game.hpp"

namespace snortlab::prove {

using graph::Vertex;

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

  void adopt(const Standing& now, std::uint32_t node);
  void activate(std::uint32_t node);
  int reply_in(std::size_t part, int move);
  int spare_answer();

  std::shared_ptr<const Book> book_;
  /// The nodes whose sum she is playing, and her spare moves beside them.
  std::vector<std::uint32_t> parts_;
  Mask free_;
};

}  // namespace snortlab::prove
