// Canonical forms: drop dominated options, recognise numbers, bypass reversible options. Right's
// options are handled as the Left options of the negative, so that each step is written once.

#include <algorithm>
#include <map>

#include "cgt/store.hpp"

namespace snortlab::cgt {
namespace {

/// One end of an interval of numbers. With no option on its side, there is none.
struct End {
  Dyadic at;
  bool included;
};

/// The simplest number in an interval that is not empty and holds only positive numbers.
Dyadic simplest_positive(End low, std::optional<End> high) {
  const auto not_low = [&](Dyadic x) { return x > low.at || (x == low.at && low.included); };
  const auto not_high = [&](Dyadic x) {
    return !high || x < high->at || (x == high->at && high->included);
  };
  Dyadic x = low.at.floor();
  if (!not_low(x)) x = x + 1;
  for (Dyadic step(1, 1); !not_low(x) || !not_high(x); step = step.half()) {
    x = not_low(x) ? x - step : x + step;
    if (not_low(x) && not_high(x)) break;
  }
  return x;
}

}  // namespace

Value Store::make(std::span<const Value> left, std::span<const Value> right) {
  take_options(left, right);
  slack_ = 0;
  keep_best();
  return simplify();
}

void Store::take_options(std::span<const Value> left, std::span<const Value> right) {
  best_[0].assign(left.begin(), left.end());
  best_[1].clear();
  for (const Value option : right) best_[1].push_back(-option);
}

/// Drops the dominated options from `best_`.
void Store::keep_best() {
  for (std::vector<Value>& best : best_) {
    unchecked_.swap(best);
    best.clear();
    pool_->sort(unchecked_);
    if (unchecked_.size() > shortcuts_.many_options) {
      keep_best_of_many(best);
    } else {
      for (const Value option : unchecked_) keep_if_best(best, option);
    }
  }
}

Value Store::make_canonical(std::span<const Value> left, std::span<const Value> right) {
  tick();
  final_[0].assign(left.begin(), left.end());
  final_[1].clear();
  for (const Value option : right) final_[1].push_back(-option);
  return intern(final_);
}

/// Adds an option to a list in which none dominates another.
void Store::keep_if_best(std::vector<Value>& best, Value option) {
  if (some_at_least(best, less_slack(option))) return;
  std::erase_if(best, [&](Value known) { return at_least(option, less_slack(known)); });
  best.push_back(option);
}

/// The undominated ones of `unchecked_`. G >= H needs both of G's stops to be at least H's. So in
/// falling order of the stops, an option is dominated only by one with the same stops, or by an
/// earlier one whose Right stop is no less.
void Store::keep_best_of_many(std::vector<Value>& best) {
  const auto stops = [&](Value g) { return std::pair(left_stop(g), right_stop(g)); };
  std::ranges::stable_sort(unchecked_, std::greater{}, [&](Value g) {
    clock_->step();
    return stops(g);
  });
  std::multimap<Dyadic, Value> by_right_stop;
  std::vector<Value> tied;
  for (std::size_t k = 0; k < unchecked_.size(); ++k) {
    const Value option = unchecked_[k];
    const Dyadic right = right_stop(option);
    const auto dominates = [&](const auto& earlier) {
      clock_->step();
      return at_least(earlier.second, less_slack(option));
    };
    if (std::none_of(by_right_stop.lower_bound(right), by_right_stop.end(), dominates))
      keep_if_best(tied, option);
    if (k + 1 < unchecked_.size() && stops(unchecked_[k + 1]) == stops(option)) continue;
    for (const Value kept : tied) by_right_stop.emplace(right, best.emplace_back(kept));
    tied.clear();
  }
}

/// The greatest Right stop among some options.
Offset Store::best_stop(std::span<const Value> options) const {
  Offset best = -stop(-options.front());
  for (const Value option : options.subspan(1)) {
    const Offset next = -stop(-option);
    if (pool_->numbers().less(best, next)) best = next;
  }
  return best;
}

/// The game in the making is a number exactly when some number x has no Left option >= x and no
/// Right option <= x, and it is then the simplest such x.
std::optional<Value> Store::simplest_number() {
  std::array<std::optional<Offset>, 2> stops;
  for (std::size_t side = 0; side < 2; ++side) {
    if (!best_[side].empty()) stops[side] = best_stop(best_[side]);
  }
  if (stops[0] && stops[1] && pool_->numbers().less(-*stops[1], *stops[0])) return std::nullopt;

  std::array<std::optional<End>, 2> low;  // Of the interval, and of its negative.
  for (std::size_t side = 0; side < 2; ++side) {
    if (const auto at = stops[side])
      low[side] = End{pool_->numbers().decode(*at), !some_at_least(best_[side], {*at, zero_shape})};
  }
  if (low[0] && low[1] && low[0]->at == -low[1]->at && !(low[0]->included && low[1]->included))
    return std::nullopt;

  for (std::size_t side = 0; side < 2; ++side) {
    const std::optional<End> end = low[side];
    if (!end || end->at < 0 || (end->at == 0 && end->included)) continue;
    std::optional<End> high = low[1 - side];
    if (high) high->at = -high->at;
    const Dyadic x = simplest_positive(*end, high);
    return number(side == 0 ? x : -x);
  }
  return Value{};
}

/// A Left option is reversible when Right has an answer that is at most the whole game. The Left
/// options of that answer replace it; a number has none that matter, since the game is not a
/// number.
void Store::bypass_reversible(const Form& form, std::vector<Value>& result) {
  const auto reversing_answer = [&](Value option) -> std::optional<Value> {
    for (const Value negated_answer : pool_->left_options(negated(option.shape))) {
      const Value answer = shifted(-negated_answer, option.offset);
      if (form_at_least(form, less_slack(answer))) return answer;
    }
    return std::nullopt;
  };

  result.clear();
  unchecked_.clear();
  const auto replace = [&](Value answer) {
    for (const Value next : pool_->left_options(answer.shape))
      unchecked_.push_back(shifted(next, answer.offset));
  };
  for (const Value option : form.sides[0]) {
    if (const auto answer = reversing_answer(option)) {
      replace(*answer);
    } else {
      result.push_back(option);
    }
  }
  for (std::size_t i = 0; i < unchecked_.size(); ++i) {  // The list grows on the way.
    const Value option = unchecked_[i];
    pass_over(i);
    const auto earlier = std::span(unchecked_).first(i);
    if (std::ranges::find(earlier, option) != earlier.end() ||
        some_at_least(result, less_slack(option)))
      continue;
    if (const auto answer = reversing_answer(option)) {
      replace(*answer);
    } else {
      std::erase_if(result, [&](Value known) { return at_least(option, less_slack(known)); });
      result.push_back(option);
    }
  }
}

/// The value of the game whose undominated options are in `best_`.
Value Store::simplify() {
  tick();
  const auto x = simplest_number();
  return x ? *x : without_reversible();
}

/// The same, for a game that is not a number.
Value Store::without_reversible() {
  const Form form = new_form({best_[0], best_[1]});
  bypass_reversible(form, final_[0]);
  bypass_reversible(-form, final_[1]);
  return intern(final_);
}

/// Splits a canonical game into its shape and the number halfway between its stops.
Value Store::intern(std::array<std::vector<Value>, 2>& sides) {
  Numbers& numbers = pool_->numbers();
  const Offset left = best_stop(sides[0]);
  const Offset centre = numbers.middle(left, -best_stop(sides[1]));
  for (Value& option : sides[0]) option = shifted(option, -centre);
  for (Value& option : sides[1]) option = shifted(option, centre);
  for (auto& side : sides) pool_->sort(side);
  return {centre, pool_->intern({sides[0], sides[1]}, numbers.add(left, -centre), slab_)};
}

}  // namespace snortlab::cgt
