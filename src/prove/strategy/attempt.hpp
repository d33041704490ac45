#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "method/method.hpp"

namespace snortlab::prove {

/// The switches of the strategy search, for tests. None changes who wins.
struct Shortcuts {
  bool pairings = true;
  bool sums = true;
  bool dominance = true;
  /// Whether a plan drops the options that it never uses, and so serves more positions.
  bool trimming = true;
  bool stars = true;
  bool zones = true;
};

/// One try at a win: with a first move for the starter, or without one for the other player.
struct Attempt {
  std::optional<Vertex> first_move;
  check::Pairs stretches;
  /// For each vertex, a partner to suggest or `no_vertex`. It may be empty.
  std::vector<Vertex> mirror;
  /// Her spare moves beside the board, less his.
  int spare = 0;
};

/// The search for a strategy in an attempt's finite game. It fails at once if that has more
/// vertices than a strategy, or if the stretches touch or are unsafe.
class AttemptSearch {
 public:
  using Pause = std::function<bool(std::uint64_t nodes)>;

  AttemptSearch(const game::Position& position, Player starter, const Attempt& attempt,
                base::Budget& budget, Shortcuts shortcuts = {});

  /// Every few milliseconds `pause` is told the nodes of this run. A later run goes on with all
  /// that has been found. Throws LimitReached.
  Report<check::Win> run(const Pause& pause);
  Report<check::Win> take_turn(Turn turn);
  /// Of all its runs.
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }
  /// The vertices of the finite game.
  [[nodiscard]] std::size_t size() const { return size_; }

 private:
  /// Without its nodes.
  check::Win win_;
  std::size_t size_ = 0;
  std::uint64_t nodes_ = 0;
  /// The search, at the width that suits the game. It is told when to pause, and counts its nodes.
  std::function<std::optional<std::vector<check::Node>>(const Pause&, std::uint64_t& nodes)>
      search_;
};

/// The same in one go. Empty if she loses, or if it takes more than `most_nodes`.
std::optional<check::Win> try_attempt(const game::Position& position, Player starter,
                                      const Attempt& attempt, base::Budget& budget,
                                      std::uint64_t most_nodes = endless_nodes);

}  // namespace snortlab::prove
