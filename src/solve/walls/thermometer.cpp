#include "walls/thermometer.hpp"

#include <algorithm>
#include <utility>

namespace snortlab::walls {
namespace {

/// Enough for the threads to share, and few enough to keep to the order of the list.
constexpr std::size_t moves_at_once = 6;

Bracket bounds_on_mean(Engine& engine) {
  const Fixed least = engine.estimate(Player::left).least_mean;
  const Fixed most = -engine.estimate(Player::right).least_mean;
  return {least, most, (least + most) / 2};
}

void put_first(std::vector<game::Vertex>& moves, game::Vertex move) {
  const auto place = std::ranges::find(moves, move);
  std::rotate(moves.begin(), place, place + 1);
}

}  // namespace

Thermometer::Thermometer(Engine& engine, Moves moves, bool untinted, Fixed most_temperature,
                         std::function<void()> changed)
    : engine_(engine),
      sides_{{Player::left, moves[0], moves[0], {}}},
      changed_(std::move(changed)),
      mean_(untinted ? Bracket(0, 0, 0) : bounds_on_mean(engine)),
      most_(most_temperature) {
  if (!untinted) sides_.push_back({Player::right, moves[1], moves[1], {}});
}

std::optional<Fixed> Thermometer::mean() const {
  return mean_.is_closed() ? std::optional(mean_.low) : std::nullopt;
}

void Thermometer::assume(std::optional<Dyadic> mean, Dyadic least, Dyadic most) {
  if (mean) mean_.low = mean_.high = to_fixed(*mean);
  if (to_fixed(least) <= least_ && to_fixed(most) >= most_) return;
  least_ = std::max(least_, to_fixed(least));
  most_ = std::min(most_, to_fixed(most));
  bracket_.reset();
}

Fixed Thermometer::mean_for(const Side& side) const {
  return side.player == Player::left ? mean_.low : -mean_.low;
}

/// Above the temperature, a wall is the mean.
void Thermometer::find_mean() {
  while (!mean_.is_closed())
    mean_.learn(engine_.wall(Player::left, {most_, mean_.threshold(), mean_.expects_above()}));
}

void Thermometer::find_mast() {
  find_mean();
  for (Side& side : sides_) raise_floor(side);
  most_ = least_;
  changed_();
}

/// The temperature is the height up to which some move beats the mean. This finds that height for
/// one move, and then looks for another move that beats the mean there. So most moves are refuted
/// just once.
void Thermometer::raise_floor(Side& side) {
  const Fixed mean = mean_for(side);
  while (!side.candidates.empty() && least_ < most_) {
    if (!bracket_) {
      Fixed aim = engine_.estimate(side.player).temperature + half;
      if (least_ > 0 || side.candidates.size() < side.moves.size()) {
        const auto next =
            std::span(side.candidates).first(std::min(moves_at_once, side.candidates.size()));
        const Answer better = engine_.scaffold(side.player, next, {least_, mean + 1, false});
        if (better.bound <= mean) {
          side.candidates.erase(side.candidates.begin(),
                                side.candidates.begin() + std::ssize(next));
          continue;
        }
        put_first(side.candidates, better.move);
        put_first(side.moves, better.move);
        aim = least_ += better.bound - mean;
      }
      bracket_.emplace(least_, most_, aim);
    }
    while (!bracket_->is_closed()) {
      changed_();
      // A scaffold falls no faster than the height grows.
      const Fixed t = bracket_->threshold() - 1;
      const std::span move(side.candidates.data(), 1);
      const Answer answer =
          engine_.scaffold(side.player, move, {t, mean + 1, bracket_->expects_above()});
      bracket_->learn(t + answer.bound - mean);
      least_ = bracket_->low;
    }
    bracket_.reset();
    side.candidates.erase(side.candidates.begin());
  }
}

void Thermometer::lower_ceiling() {
  if (!mean_.is_closed()) return;
  for (Fixed t = 0; most_ > least_ + half; most_ = t, changed_()) {
    t = std::max(least_ + half, most_ - std::max(half, (most_ - least_) / 4)) & -half;
    for (const Side& side : sides_) {
      const Fixed mean = mean_for(side);
      const Fixed bound =
          engine_.scaffold(side.player, side.candidates, {t, mean + 1, false}).bound;
      if (bound > mean) return;
    }
  }
}

/// Below the mast, a wall is its scaffold.
Fixed Thermometer::value_at(Side& side, Fixed t, Fixed least, Fixed most, Fixed aim) {
  if (!bracket_) bracket_.emplace(least, most, aim);
  while (!bracket_->is_closed()) {
    const Test test{t, bracket_->threshold(), bracket_->expects_above()};
    Answer answer = engine_.scaffold(side.player, std::span(side.moves).first(1), test);
    if (answer.bound < test.threshold) {
      const Answer others = engine_.scaffold(side.player, std::span(side.moves).subspan(1),
                                             {t, test.threshold, false});
      if (others.bound > test.threshold) put_first(side.moves, others.move);
      answer.bound = std::max(answer.bound, others.bound);
    }
    bracket_->learn(answer.bound);
  }
  return std::exchange(bracket_, std::nullopt)->low;
}

/// A wall is upright or falls at the rate of the height, so two points that lie either way fix all
/// between them. Between two that do not, it most often has one corner, with the upright part
/// below.
std::vector<Thermograph::Point> Thermometer::find_wall(Side& side) {
  const Fixed mean = mean_for(side);
  std::map<Fixed, Fixed>& points = side.points;
  points[least_] = mean;
  if (!points.contains(0)) points.emplace(0, value_at(side, 0, mean, mean + least_, mean + one));
  for (auto high = std::prev(points.end()); high != points.begin();) {
    const auto [bottom, most] = *std::prev(high);
    const auto [top, least] = *high;
    if (most == least || most - least == top - bottom) {
      --high;
      continue;
    }
    const Fixed t = top - (most - least);
    points.emplace(t, value_at(side, t, std::max(least, most - (t - bottom)), most, most));
  }

  std::vector<Thermograph::Point> corners;
  for (auto point = points.begin(); point != points.end(); ++point) {
    const auto next = std::next(point);
    if (point == points.begin() || next == points.end() ||
        (std::prev(point)->second == point->second) != (next->second == point->second))
      corners.push_back({to_dyadic(point->first), to_dyadic(point->second)});
  }
  return corners;
}

Thermograph Thermometer::find_walls() {
  Thermograph result{to_dyadic(least_), to_dyadic(mean_.low), find_wall(sides_.front()),
                     find_wall(sides_.back())};
  for (Thermograph::Point& corner : result.right_wall) corner.value = -corner.value;
  return result;
}

}  // namespace snortlab::walls
