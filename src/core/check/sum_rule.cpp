#include "check/sum_rule.hpp"

#include <algorithm>
#include <array>
#include <tuple>

namespace snortlab::check {

void SumOfParts::add(std::span<const Bound> part) {
  std::vector<Choice> all;
  all.reserve(choices_.size() * part.size());
  // For each kind of choice, the latest one in `all`. Most have the same tax, and are merged at
  // once.
  std::array<std::array<Choice*, 1 << most_switches>, 2> latest{};
  for (const Bound& bound : part) {
    const bool is_first = bound.kind == Bound::first;
    // A Right wall is never above the mean.
    const std::int32_t worth = is_first ? bound.value : std::min(bound.value, part[0].value);
    for (const Choice& before : choices_) {
      if (is_first && before.has_first) break;
      const Choice one{is_first || before.has_first,
                       static_cast<std::uint8_t>(before.switches ^ bound.switches),
                       std::max<std::int64_t>(before.tax, bound.tax), before.worth + worth};
      Choice*& like = latest[one.has_first ? 1 : 0][one.switches];
      if (like == nullptr || like->tax != one.tax) like = &all.emplace_back(one);
      like->worth = std::max(like->worth, one.worth);
    }
  }
  std::ranges::sort(all, {}, [](const Choice& one) {
    return std::tuple(one.has_first, one.switches, one.tax, -one.worth);
  });
  // Of two like choices, the one with the greater tax is kept only if it is worth more.
  choices_.clear();
  for (const Choice& one : all)
    if (choices_.empty() || choices_.back().has_first != one.has_first ||
        choices_.back().switches != one.switches || choices_.back().worth < one.worth)
      choices_.push_back(one);
}

std::int64_t SumOfParts::heat(std::uint8_t switches, std::int64_t tax) const {
  // Each player takes the hottest switch in turn, so from the coolest up the signs alternate.
  std::int64_t heat = 0;
  for (std::size_t k = 0; switches >> k != 0; ++k)
    if ((switches >> k & 1) != 0) heat = std::max<std::int64_t>(0, switches_[k] - tax) - heat;
  return heat;
}

std::int64_t SumOfParts::moving_second(std::uint8_t switches, std::int64_t tax) const {
  std::int64_t best = none;
  for (const Choice& one : choices_) {
    if (one.has_first) break;
    if (one.worth <= best) continue;
    const std::int64_t top = std::max(tax, one.tax);
    best = std::max(best, one.worth - heat(switches ^ one.switches, top) - (top - tax));
  }
  return best;
}

std::int64_t SumOfParts::moving_first(std::uint8_t switches, std::int64_t tax) const {
  std::int64_t best = none;
  for (const Choice& one : choices_) {
    const std::int64_t top = std::max(tax, one.tax);
    if (one.has_first && one.worth <= best) continue;
    const std::int64_t left_over = heat(switches ^ one.switches, top);
    best = std::max(
        best, one.has_first ? one.worth - left_over - (top - tax) : one.worth + left_over + tax);
  }
  return best;
}

std::int64_t SumOfParts::mean() const {
  std::int64_t best = none;
  for (const Choice& one : choices_)
    if (!one.has_first) best = std::max(best, one.worth);
  return best;
}

std::vector<std::int64_t> SumOfParts::corners() const {
  std::vector<std::int64_t> taxes(switches_.begin(), switches_.end());
  taxes.push_back(0);
  for (const Choice& one : choices_) taxes.push_back(one.tax);
  std::ranges::sort(taxes);
  taxes.erase(std::unique(taxes.begin(), taxes.end()), taxes.end());
  return taxes;
}

}  // namespace snortlab::check
