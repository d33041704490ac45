#pragma once

#include <memory>
#include <span>
#include <vector>

#include "base/budget.hpp"
#include "game/options.hpp"
#include "walls/heights.hpp"
#include "walls/settings.hpp"

namespace snortlab::walls {

/// Is a wall or a scaffold above the threshold, at this height?
struct Test {
  Fixed height;
  Fixed threshold;
  /// A guess, which changes only the effort.
  bool expects_above;
};

struct Answer {
  /// A lower bound if it is above the threshold, and otherwise an upper one.
  Fixed bound;
  /// For a scaffold that is above it, a move that shows this.
  game::Vertex move;
};

/// Some of an engine's options, none of them spare, for the player to move. The vertices are
/// numbered in their order.
using Part = game::Options<game::BitSet<16>>;

/// The wall search on one position, with its table, pieces and threads. Values are in the mover's
/// favour. Each test may throw LimitReached, and what it has found by then serves the next.
class Engine {
 public:
  /// For the options on these `vertices`, which are sorted, at most 1,024, and have conflicts.
  static std::unique_ptr<Engine> make(const game::Position& position,
                                      std::span<const game::Vertex> vertices, base::Budget& budget,
                                      const Settings& settings);
  virtual ~Engine() = default;

  /// Turns to a position that arises from the first by moves. `vertices` are as for `make`.
  virtual void set_position(const game::Position& position,
                            std::span<const game::Vertex> vertices) = 0;

  virtual Fixed wall(Player mover, const Test& test) = 0;
  /// The best that the mover can get by one of these moves, which are among her `moves`.
  virtual Answer scaffold(Player mover, std::span<const game::Vertex> moves, const Test& test) = 0;

  // These name a move by its number.
  virtual Fixed wall(const Part& part, const Test& test) = 0;
  virtual Answer scaffold(const Part& part, const Test& test) = 0;
  virtual Walls walls(const Part& part, Fixed height) = 0;

  /// Her undominated options, the most promising first.
  virtual std::vector<game::Vertex> moves(Player mover) = 0;

  /// What her stars show without search.
  struct Estimate {
    Fixed least_mean;
    /// Of the best star. Only a guess at the position's.
    Fixed temperature;
  };
  virtual Estimate estimate(Player player) = 0;
};

}  // namespace snortlab::walls
