#pragma once

#include <optional>
#include <unordered_map>
#include <vector>

#include "finite/finite_game.hpp"
#include "walls/engine.hpp"
#include "walls/switches.hpp"

namespace snortlab::prove {

/// Writes out what the wall search knows as the taxed nodes of Lemma 6. It asks that search which
/// way to go, so it seldom follows a line that fails. Values and thresholds are as in
/// walls/heights.hpp.
template <class Set>
class TaxSearch {
 public:
  using Options = game::Options<Set>;
  using Fixed = walls::Fixed;

  /// Vertices are numbered as the engine's are, and any others are spare moves.
  TaxSearch(const FiniteGame<Set>& game, walls::Engine& engine, base::Budget& budget)
      : game_(game), engine_(engine), budget_(budget), memory_(budget), survey_(game.closed) {}

  /// For a position whose second wall at the tax `t` is above `t`, with her `spare` moves: the
  /// taxed nodes that win it, and the list of those that it covers. Throws LimitReached.
  std::pair<std::vector<check::TaxedNode>, check::TaxedList> win(const Options& start, int spare,
                                                                 Fixed t) &&;

 private:
  using Stars = walls::Switches<Set::capacity / 64>;

  /// Some nodes that do not touch, with their options, and with the opposite of their cost.
  struct TaxedCover {
    check::TaxedList nodes = {};
    Options options = {};
    Fixed value = 0;
  };
  struct TaxedResponse {
    std::optional<int> answer;
    TaxedCover then;
  };
  struct Known {
    std::uint32_t node;
    Fixed tax;
    Fixed value;
  };
  struct Hash {
    std::size_t operator()(const Options& options) const { return options.hash(); }
  };
  struct Summand {
    Options options;
    walls::Walls walls;
  };
  /// A position as its largest component, the other hot ones together, and the cold ones.
  struct Split {
    Options main;
    Summand hot = {};
    std::vector<Summand> cold = {};
    /// Of the cold ones.
    Fixed mean = 0;
  };

  // Each may be called only if its wall is above the threshold `x`.
  TaxedCover hold(const Options& whole, Fixed t, Fixed x);
  TaxedCover hold_apart(const Split& split, Fixed t, Fixed x);
  TaxedCover hold_by_replies(const Options& now, Fixed t, Fixed x, std::optional<int> own_move);
  TaxedResponse strike(const Options& whole, Fixed t, Fixed x);
  std::optional<int> move_in(const Options& component, Fixed t, Fixed x);
  std::pair<Fixed, int> height_for(const Options& component, Fixed t, Fixed x);

  /// Whether her wall is above the threshold, when she is to move or else when he is.
  bool is_above(const Options& part, Fixed t, Fixed x, bool moves_first);
  /// Her scaffold, which is expected to be above the threshold.
  walls::Answer best_move(const Options& part, Fixed t, Fixed x);
  std::optional<TaxedResponse> by_stars(const Options& now, Fixed t, Fixed x, bool moves_first);
  Stars stars_of(const Options& now);
  bool looks_hot(const Options& component, Fixed t);
  Split split(Options now, Fixed t);
  walls::Walls walls_of(const Options& part, Fixed t);
  [[nodiscard]] std::optional<Fixed> value_of(const Options& now, const TaxedResponse& line,
                                              Fixed t) const;
  [[nodiscard]] std::optional<TaxedCover> known(const Options& now, Fixed t, Fixed x) const;
  TaxedCover add(const Options& now, Fixed t, Fixed value,
                 decltype(check::TaxedNode::reason) reason);

  const FiniteGame<Set>& game_;
  walls::Engine& engine_;
  base::Budget& budget_;
  base::Reservation memory_;
  stars::Survey<Set::capacity / 64> survey_;
  std::vector<check::TaxedNode> nodes_;
  std::unordered_multimap<Options, Known, Hash> known_;
  std::unordered_multimap<Options, std::pair<Fixed, walls::Walls>, Hash> walls_;
};

}  // namespace snortlab::prove
