#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/budget.hpp"
#include "cgt/thermography.hpp"
#include "game/components.hpp"
#include "outcome/settings.hpp"
#include "value/solver.hpp"

namespace snortlab::outcome {

/// A position as a sum, less what cancels.
struct Summands {
  struct Part {
    game::Component vertices;
    std::optional<cgt::Value> value;
  };

  /// With nothing cancelled yet.
  Summands(const game::Position& position, base::Budget& budget);

  [[nodiscard]] std::size_t vertex_count() const;
  [[nodiscard]] std::size_t largest_part() const;
  /// Whether it is too large to add up quickly, and no part is half of it.
  [[nodiscard]] bool is_scattered(const Settings& settings) const;
  /// Those of all the parts, sorted.
  [[nodiscard]] std::vector<game::Vertex> vertices() const;
  /// The mover's spare moves less the opponent's.
  [[nodiscard]] std::int64_t lead(Player mover) const {
    return mover == Player::left ? spare : -spare;
  }

  const game::Position& position;
  const game::Decomposition whole;
  const base::Reservation memory;
  std::vector<Part> parts;
  /// Left's spare moves less Right's, with the components that are worth whole numbers.
  std::int64_t spare;
};

/// Takes sums apart before they are searched. A game and its negative add up to 0, so such pairs of
/// components go, whether they are known by their shape or by their value.
class Simplifier {
 public:
  Simplifier(base::Budget& budget, const Settings& settings)
      : budget_(budget), settings_(settings) {}

  void simplify(Summands& sum);

  /// The answer to `OutcomeSolver::wins` if values give it more easily than a search would. `lead`
  /// is the mover's, with the summands' own spare moves.
  std::optional<bool> wins(const Summands& sum, Player mover, std::int64_t lead, int tilt);

 private:
  void cancel_by_shape(Summands& sum);
  void find_values(Summands& sum, std::size_t most_vertices);
  void cancel_by_value(Summands& sum);

  base::Budget& budget_;
  Settings settings_;
  std::optional<values::Solver> values_;
  std::optional<cgt::Thermography> thermography_;
};

}  // namespace snortlab::outcome
