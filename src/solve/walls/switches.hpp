#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "game/options.hpp"
#include "stars/survey.hpp"
#include "walls/heights.hpp"

namespace snortlab::walls {

/// The star bound at a height. A player who keeps only her stars has at least the sum of the
/// switches {gain - 1 | 1}, less all her opponent's options, and each player takes the hottest
/// switch that is left.
template <int Words>
class Switches {
 public:
  using Set = game::BitSet<Words>;

  /// The survey holds her conflicts, and `targets` are his options. With no survey she keeps none.
  SNORTLAB_INLINE void pick(const stars::Survey<Words>* survey, const Set& targets) {
    count_ = survey != nullptr ? survey->pick_stars({}, stars_.data()) : 0;
    targets_ = targets;
  }

  /// For stars that were picked before, by decreasing gain.
  void assign(std::span<const stars::Scored> some, const Set& targets) {
    count_ = static_cast<int>(std::ranges::copy(some, stars_.begin()).out - stars_.begin());
    targets_ = targets;
  }
  [[nodiscard]] std::span<const stars::Scored> list() const {
    return std::span(stars_).first(count_);
  }

  /// Keeps those of one component.
  SNORTLAB_INLINE void restrict_to(const game::Options<Set>& hers) {
    int kept = 0;
    for (int k = 0; k < count_; ++k) {
      stars_[kept] = stars_[k];
      kept += hers.mine.contains(stars::vertex_of(stars_[k]));
    }
    count_ = kept;
    targets_ = hers.theirs;
  }

  /// Of the hottest.
  [[nodiscard]] SNORTLAB_INLINE Fixed temperature() const {
    return count_ == 0 ? 0 : swing(stars_[0], 0);
  }

  /// For a component of so many options: a little above the temperature that the stars suggest. A
  /// high tax makes his many moves easy to refute, and her one move only a little harder to find.
  /// The weights were fitted to node counts on seeded random boards.
  [[nodiscard]] SNORTLAB_INLINE Fixed likely_height(int options, bool for_mover) const {
    return temperature() + (options + (for_mover ? 56 : -8)) * (one / 64);
  }

  [[nodiscard]] SNORTLAB_INLINE Walls walls(Fixed t) const {
    Fixed mean = -one * targets_.size();
    Fixed lead = 0;
    for (int k = count_ - 1; k >= 0; --k) {
      mean += mean_of(stars_[k]);
      lead = swing(stars_[k], t) - lead;
    }
    return {mean + lead, mean - lead};
  }

  /// He is to move. Takes out of `open` the moves after which she is sure to stay above the
  /// threshold, with the tax that he pays and with `beside`. Returns the least that she then has.
  ///
  /// A move of his uses up an option, and spoils at most one star.
  SNORTLAB_INLINE Fixed refute(Set& open, const game::Neighbourhoods<Set>& closed, Walls beside,
                               Fixed t, Fixed x) const {
    const Walls whole = walls(t);
    const Fixed mean = (whole.first + whole.second) / 2 + one + t;
    const Fixed lead = (whole.first - whole.second) / 2;
    const auto value = [&](Fixed less, Fixed new_lead) {
      return (Walls{mean - less + new_lead, mean - less - new_lead} + beside).first;
    };
    Fixed least = value(0, lead);
    if (least < x) return far;
    Set unrefuted;
    // The switches before this one keep their signs in the lead, and those after it change them.
    Fixed before = 0;
    for (int k = 0; k < count_; ++k) {
      const Fixed own = k % 2 == 0 ? swing(stars_[k], t) : -swing(stars_[k], t);
      const Fixed spoiled = value(mean_of(stars_[k]), before - (lead - before - own));
      before += own;
      if (spoiled < x) unrefuted |= closed[stars::vertex_of(stars_[k])];
      least = spoiled > x && spoiled < least ? spoiled : least;
    }
    open &= unrefuted;
    return least;
  }

 private:
  SNORTLAB_INLINE static Fixed mean_of(stars::Scored star) { return stars::score_of(star) * half; }
  /// How far each wall lies from the mean.
  SNORTLAB_INLINE static Fixed swing(stars::Scored star, Fixed t) {
    const Fixed rest = mean_of(star) - one - t;
    return rest > 0 ? rest : 0;
  }

  /// By decreasing gain.
  std::array<stars::Scored, Set::capacity> stars_;
  int count_ = 0;
  Set targets_;
};

}  // namespace snortlab::walls
