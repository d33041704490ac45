#pragma once

#include <optional>
#include <span>

#include "finite/finite_game.hpp"
#include "stars/star_bound.hpp"
#include "stars/survey.hpp"

namespace snortlab::prove {

/// What the stars say of a finite game without search: each player's bound and best moves.
template <class Set>
class StarRule {
 public:
  using Position = FinitePosition<Set>;

  explicit StarRule(const FiniteGame<Set>& game) : game_(game), survey_(game.closed) {}

  struct Count {
    /// The centre that she plays, if she moves first.
    int answer = spare_move;
    /// The stars that are left, and the spare moves that they need.
    Position stars;
  };

  /// Her win by the star rule, in a position with no threat. She keeps his options `unwanted` out
  /// of it if she can.
  SNORTLAB_HOT std::optional<Count> her_stars(const Position& now, bool moves_first,
                                              const Set& unwanted) {
    const Set exposed = game_.closed.of(now.theirs & game_.frontier);
    const game::Options<Set> safe{now.mine - exposed, now.theirs - game_.frontier};
    const auto zone = secure(safe, now.spare, moves_first, unwanted);
    if (!zone) return std::nullopt;
    Count count;
    bool is_hers = false;
    for (const stars::Scored star : std::span(list_).first(stars_)) {
      const int centre = stars::vertex_of(star);
      if (!game_.closed[centre].meets(*zone)) break;
      if (std::exchange(moves_first, false)) {
        count.answer = centre;
        continue;
      }
      count.stars = count.stars + game_.star(safe, centre);
      if (std::exchange(is_hers, !is_hers)) count.stars.spare -= stars::score_of(star);
    }
    count.stars.spare += count.stars.theirs.size();
    return count;
  }

  /// The zone of his win by stars. A move in the frontier leaves him the move, so he first makes
  /// those that pay. Then he gives up the frontier and his threats, which only help him.
  SNORTLAB_HOT std::optional<Set> his_stars(const Position& now, bool moves_first,
                                            const Set& unwanted) {
    Position left = now;
    for (int f = 0; moves_first && (f = best_trade(left)) != spare_move;)
      left = game_.after_hers(game_.after_his(left, f), game_.mirror[f].first());
    const auto zone =
        secure({left.theirs - game_.frontier, left.mine}, -now.spare, moves_first, unwanted);
    return zone ? std::optional(*zone | (now.mine - left.mine)) : std::nullopt;
  }

  /// The undominated options of `options.mine` that have a conflict. Valid until the next call.
  SNORTLAB_HOT std::span<const stars::Scored> moves(const game::Options<Set>& options) {
    if (options != read_) read(options);
    return std::span(list_).first(survey_.list_moves(list_.data()));
  }

 private:
  /// His move in the frontier that takes most for what its copy takes, or `spare_move` if none
  /// pays.
  [[nodiscard]] SNORTLAB_INLINE int best_trade(const Position& now) const {
    std::pair<int, int> best{0, spare_move};
    for (const int f : now.theirs& game_.frontier) {
      const int gain =
          2 * (game_.closed[f] & now.mine).size() - (game_.threat[f] & now.theirs).size();
      if (gain > best.first) best = {gain, f};
    }
    return best.second;
  }

  SNORTLAB_INLINE game::Options<Set> read(const game::Options<Set>& options) {
    read_ = options;
    return survey_.read(options);
  }

  SNORTLAB_INLINE std::optional<Set> secure(const game::Options<Set>& options, int spare,
                                            bool moves_first, const Set& unwanted) {
    const int free = (options.mine - read(options).mine).size();
    stars_ = survey_.pick_stars(unwanted, list_.data());
    const stars::Stars<Set> picked{std::span(list_).first(stars_), game_.closed, options.theirs};
    return picked.secure(options.theirs.size() - spare - free + moves_first, moves_first);
  }

  const FiniteGame<Set>& game_;
  stars::Survey<Set::capacity / 64> survey_;
  /// What the survey holds.
  game::Options<Set> read_;
  std::array<stars::Scored, Set::capacity> list_{};
  int stars_ = 0;
};

}  // namespace snortlab::prove
