#include "check/findings.hpp"

#include <algorithm>

#include "check/game.hpp"
#include "check/sum_rule.hpp"

namespace snortlab::check {
namespace {

constexpr std::int64_t none = SumOfParts::none;
constexpr std::int64_t never = -none;

/// The best bounds that any table has on one layout.
class Walls {
 public:
  Walls(const columns::Layout& layout, std::span<const Reading> readings)
      : spare_(layout.spare * one_move) {
    for (const Reading& reading : readings) {
      SumOfParts& sum = sums_.emplace_back(reading.switches);
      for (const Bounds& part : reading.parts) sum.add(part);
    }
  }

  [[nodiscard]] std::int64_t left(std::int64_t tax) const {
    return best([&](const SumOfParts& sum) { return sum.moving_first(0, tax); }, -tax);
  }
  [[nodiscard]] std::int64_t right(std::int64_t tax) const {
    return best([&](const SumOfParts& sum) { return sum.moving_second(0, tax); });
  }
  [[nodiscard]] std::int64_t mean() const {
    return best([](const SumOfParts& sum) { return sum.mean(); });
  }
  void add_corners(std::vector<std::int64_t>& taxes) const {
    for (const SumOfParts& sum : sums_) std::ranges::copy(sum.corners(), std::back_inserter(taxes));
  }

 private:
  [[nodiscard]] std::int64_t best(const auto& bound, std::int64_t more = 0) const {
    std::int64_t most = none;
    for (const SumOfParts& sum : sums_) most = std::max(most, bound(sum));
    return most == none ? none : most + spare_ + more;
  }

  std::int64_t spare_;
  std::vector<SumOfParts> sums_;
};

/// The least tax at which these bounds on the Right scaffolds of a part and of its negative add up
/// to 0, so that the part is cold. Below its own tax each falls with slope 1.
std::int64_t cold_from(const Bound& one, const Bound& other) {
  const std::int64_t room = std::int64_t{one.value} + other.value;
  if (one.kind == Bound::first || other.kind == Bound::first || one.switches != 0 ||
      other.switches != 0 || room < 0)
    return never;
  const auto [low, high] = std::minmax(one.tax, other.tax);
  return std::max<std::int64_t>(0,
                                room <= high - low ? high - room : (low + (high - room) + 1) / 2);
}

/// A sum is no hotter than its hottest part.
std::int64_t cold_from(std::size_t parts, const std::array<std::vector<Reading>, 2>& readings) {
  std::int64_t hottest = 0;
  for (std::size_t part = 0; part < parts; ++part) {
    std::int64_t least = never;
    for (const Reading& hers : readings[0])
      for (const Reading& his : readings[1])
        for (const Bound& one : hers.parts[part])
          for (const Bound& other : his.parts[part]) least = std::min(least, cold_from(one, other));
    hottest = std::max(hottest, least);
  }
  return hottest;
}

}  // namespace

std::optional<Outcome> Findings::outcome() const {
  if (!starter_wins[0] || !starter_wins[1]) return std::nullopt;
  return outcome_of(*starter_wins[0], *starter_wins[1]);
}

std::optional<Interval> Findings::temperature() const {
  if (!greatest_temperature) return std::nullopt;
  return Interval{least_temperature, *greatest_temperature};
}

void Findings::learn(Outcome outcome) {
  starter_wins = {winner(outcome, Player::left) == Player::left,
                  winner(outcome, Player::right) == Player::right};
  // No number is in the class N, and only numbers have temperatures below 0.
  if (outcome == Outcome::next) least_temperature = std::max<Dyadic>(least_temperature, 0);
  if (outcome == Outcome::previous) *this = {starter_wins, Interval{0, 0}, -1, -1};
}

std::optional<Layouts> layouts_of(const graph::MarkedGraph& board, base::Budget& budget) {
  const auto layout = columns::lay_out(board, options_of(board, Player::left, budget),
                                       options_of(board, Player::right, budget), budget);
  if (!layout) return std::nullopt;
  return Layouts{*layout, layout->with_colours_swapped()};
}

Findings findings_of(const Layouts& layouts, const std::array<std::vector<Reading>, 2>& readings) {
  const std::array walls{Walls(layouts[0], readings[0]), Walls(layouts[1], readings[1])};
  std::array mean{walls[0].mean(), walls[1].mean()};
  const auto is_untinted = [](const auto& part) {
    return part.pattern.mine == part.pattern.theirs;
  };
  if (layouts[0].spare == 0 && std::ranges::all_of(layouts[0].parts, is_untinted)) mean = {0, 0};

  Findings findings;
  if (mean[0] != none && mean[1] != none) findings.mean = {in_moves(mean[0]), in_moves(-mean[1])};
  for (const int side : {0, 1}) {
    if (walls[side].left(0) > 0) findings.starter_wins[side] = true;
    if (walls[side].right(0) > 0) findings.starter_wins[1 - side] = false;
  }

  std::vector<std::int64_t> taxes;
  for (const Walls& one : walls) one.add_corners(taxes);
  std::int64_t hot_until = none;
  std::int64_t cold = cold_from(layouts[0].parts.size(), readings);
  for (const std::int64_t tax : taxes) {
    // A wall needs as much more tax as it is beyond the mean, and the two close in twice as fast.
    const std::array left{walls[0].left(tax), walls[1].left(tax)};
    const std::int64_t beyond =
        std::max({left[0] + mean[1], left[1] + mean[0], (left[0] + left[1]) / 2});
    if (beyond > 0) hot_until = std::max(hot_until, tax + beyond);
    if (walls[0].right(tax) + walls[1].right(tax) >= 0) cold = std::min(cold, tax);
  }
  if (hot_until != none) findings.least_temperature = in_moves(hot_until);
  if (cold != never) findings.greatest_temperature = in_moves(cold);
  if (const auto outcome = findings.outcome()) findings.learn(*outcome);
  return findings;
}

}  // namespace snortlab::check
