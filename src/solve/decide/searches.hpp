#pragma once
// The three exact searches, and the choice among them. Which is the quickest cannot be foreseen, so
// they take turns, and the shape of the board says only which gets the most nodes.

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "base/budget.hpp"
#include "game/position.hpp"
#include "snortlab/dyadic.hpp"
#include "walls/settings.hpp"

namespace snortlab::outcome {
class OutcomeSolver;
struct Summands;
}  // namespace snortlab::outcome
namespace snortlab::team {
class Turns;
}
namespace snortlab::values {
class Solver;
}
namespace snortlab::walls {
class Engine;
}

namespace snortlab::decide {

enum class Search : std::uint8_t { outcomes, walls, forms };

/// For tests and benchmarks. None changes an answer.
struct SearchSettings {
  /// The others get no turn.
  std::optional<Search> only;
  /// The nodes of the first turn. Each turn is twice as long as the last.
  std::uint64_t first_turn = 100'000;
  walls::Settings walls;
};

/// Answers questions about one position, which must outlive it, and any that arises from it by
/// moves. What a search learns from one question serves the next. Every call may throw
/// LimitReached.
class Searches {
 public:
  Searches(const game::Position& root, base::Budget& budget, const SearchSettings& settings = {});
  Searches(const Searches&) = delete;
  Searches& operator=(const Searches&) = delete;
  ~Searches();

  /// The mover's stop, counted in her favour, or `most` if that is less. A good `guess` saves time.
  Dyadic stop(const game::Position& position, Player mover, Dyadic guess = 0,
              std::optional<Dyadic> most = {});
  /// Does she win by moving first, with `spare` more free moves than her opponent?
  bool wins(const game::Position& position, Player mover, std::int64_t spare = 0);
  /// Empty if she loses by moving first.
  std::optional<game::Vertex> winning_move(const game::Position& position, Player mover);
  /// Whether `work`, which asks such questions, ended within so many nodes.
  bool within(std::uint64_t nodes, const std::function<void()>& work);

  /// Whether the root has so many parts alike that canonical forms are likely to be the quickest.
  [[nodiscard]] bool has_equal_parts();

  // For those who give out the turns themselves.
  team::Turns& turns(Search search);
  outcome::OutcomeSolver& outcomes();
  /// Set to this position, which has at most 1,024 vertices.
  walls::Engine& walls(const outcome::Summands& sum);
  /// With a share of the memory.
  values::Solver& forms();
  /// With all the memory, for when nothing else can answer.
  values::Solver& last_forms();
  /// Releases its memory.
  void forget(Search search);

 private:
  /// A search's work on a question, which goes on from where its last turn ended. False if it
  /// cannot tell.
  using Work = std::function<bool(Search)>;
  struct Share {
    Search search;
    /// In sixteenths of a turn.
    std::uint64_t nodes;
  };

  /// The greatest first.
  [[nodiscard]] std::vector<Share> shares_for_stops();
  [[nodiscard]] std::vector<Share> shares_for_wins();
  /// False if none can tell, or has the memory for it. The search that answers gets the greatest
  /// share from then on.
  bool race(std::vector<Share>& shares, const Work& work);

  struct Tools;

  const game::Position& root_;
  SearchSettings settings_;
  std::unique_ptr<Tools> tools_;
  base::Budget& budget_;
  std::optional<bool> has_equal_parts_;
  std::vector<Share> for_stops_;
  std::vector<Share> for_wins_;
};

struct Stops {
  Dyadic left;
  Dyadic right;
};

/// Throws LimitReached.
Stops stops(const game::Position& position, Searches& searches);

}  // namespace snortlab::decide
