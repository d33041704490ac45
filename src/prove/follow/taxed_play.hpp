#pragma once
// Reads and plays verified taxed nodes, as the proof of Lemma 6 does.

#include <span>
#include <vector>

#include "finite/finite_game.hpp"

namespace snortlab::prove {

struct TaxedBook {
  using Options = game::Options<WidestSet>;

  /// How a position covers a list.
  struct Account {
    std::int64_t cost = 0;
    std::int64_t tax = 0;
    /// The spare moves beside the list.
    int hers = 0;
    int his = 0;

    [[nodiscard]] std::int64_t price() const {
      return cost + std::int64_t{check::one_move} * (his - hers);
    }
  };

  [[nodiscard]] Options options(std::uint32_t node) const;
  [[nodiscard]] std::optional<Account> account(const Options& now,
                                               const check::TaxedList& list) const;
  /// In a node with replies: the one to his move, or for `spare_move` her own move.
  [[nodiscard]] std::pair<const check::TaxedReply*, Account> reply(std::uint32_t node,
                                                                   int move) const;

  const FiniteGame<WidestSet>& game;
  std::span<const check::TaxedNode> nodes;
};

/// The taxed nodes that she holds in one part of a game.
class TaxedHand {
 public:
  TaxedHand(const TaxedBook& book, const check::TaxedList& list) { take(book, list); }

  /// To any move of his in the part, or a spare one. It is `spare_move` once she holds nothing.
  int answer(const TaxedBook& book, int move);
  /// Those that she may still need.
  [[nodiscard]] WidestSet her_options() const;

 private:
  struct Star {
    int centre;
    TaxedBook::Options options;

    [[nodiscard]] std::int64_t heat() const;
  };
  struct Held {
    std::uint32_t node;
    TaxedBook::Options options;
    std::int64_t tax;
    /// If it is a node of stars: those that are whole, the best last.
    std::vector<Star> stars = {};
  };

  void take(const TaxedBook& book, const check::TaxedList& list);
  void keep_stars(Held held);
  std::optional<int> play(const TaxedBook& book, std::vector<Held>::iterator at, int move);

  std::vector<Held> held_;
};

}  // namespace snortlab::prove
