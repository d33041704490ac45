#pragma once

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "snortlab/thermograph.hpp"
#include "walls/engine.hpp"

namespace snortlab::walls {

/// Finds the thermograph of an engine's position, from the mast down. After LimitReached a call may
/// be made again, and goes on from where it was.
class Thermometer {
 public:
  /// For each player, Left first: enough of the engine's `moves` to hold a best one at any height.
  /// They are tested in this order.
  using Moves = std::array<std::vector<game::Vertex>, 2>;

  /// An untinted position is its own negative, so that Right's moves are not needed. `changed` is
  /// called whenever a bound has moved.
  Thermometer(Engine& engine, Moves moves, bool untinted, Fixed most_temperature,
              std::function<void()> changed);

  /// Takes what another method has proved of the mean and the temperature.
  void assume(std::optional<Dyadic> mean, Dyadic least, Dyadic most);
  /// Finds the mean, and the least height from 0 on at which the walls meet.
  void find_mast();
  /// Brings `most()` down step by step, with tests that `find_mast` does not need.
  void lower_ceiling();
  /// After `find_mast`.
  Thermograph find_walls();

  [[nodiscard]] std::optional<Fixed> mean() const;
  /// Bounds on the foot of the mast.
  [[nodiscard]] Fixed least() const { return least_; }
  [[nodiscard]] Fixed most() const { return most_; }

 private:
  /// One player's wall, with values in her favour.
  struct Side {
    Player player;
    /// The latest to be best comes first.
    std::vector<game::Vertex> moves;
    /// Those that may still beat the mean above `least_`. The first is the one being measured.
    std::vector<game::Vertex> candidates;
    /// Exact values, by height.
    std::map<Fixed, Fixed> points;
  };

  [[nodiscard]] Fixed mean_for(const Side& side) const;
  void find_mean();
  void raise_floor(Side& side);
  Fixed value_at(Side& side, Fixed t, Fixed least, Fixed most, Fixed aim);
  std::vector<Thermograph::Point> find_wall(Side& side);

  Engine& engine_;
  std::vector<Side> sides_;
  std::function<void()> changed_;
  Bracket mean_;
  Fixed least_ = 0;
  Fixed most_;
  /// What is being measured, kept for the next call.
  std::optional<Bracket> bracket_;
};

}  // namespace snortlab::walls
