#pragma once

#include <array>
#include <span>
#include <vector>

#include "walls/pieces.hpp"

namespace snortlab::walls {

/// One thread's arithmetic on sums. Each new sum is measured by a search, so any call may throw
/// what that throws.
class Adder {
 public:
  /// What it needs of the board and the search.
  class Search {
   public:
    virtual ~Search() = default;
    /// The exact walls of a piece plus a sum of no larger ones.
    virtual Walls measure(PieceId head, SumId tail, Fixed t) = 0;
    /// Left's undominated options in a piece.
    virtual std::vector<Cooled> options_of(PieceId piece, Fixed t) = 0;
  };

  Adder(Pieces& pieces, Search& search, bool dominance)
      : pieces_(pieces), search_(search), dominance_(dominance) {}

  /// A cold piece is as good as its mean in any sum.
  Cooled cooled(PieceId piece, Fixed t) { return with_head(piece, 0, t); }
  Cooled add(Cooled a, Cooled b, Fixed t);
  /// Left's options in a sum, the likeliest first.
  std::span<const Cooled> options_of(SumId sum, Fixed t);

  Pieces::Slab slab;

 private:
  /// `tail` has no piece that comes before `head`.
  Cooled with_head(PieceId head, SumId tail, Fixed t);
  /// The piece is hot.
  Cooled insert(PieceId piece, SumId sum, Fixed t);
  void drop_dominated(std::vector<Cooled>& options) const;

  struct Recent {
    PieceId head = 0;
    SumId tail = 0;
    Fixed height = 0;
    Cooled total;
  };

  Pieces& pieces_;
  Search& search_;
  bool dominance_;
  /// Spares most visits to the shared table, which has locks.
  std::array<Recent, 4096> recent_{};
};

}  // namespace snortlab::walls
