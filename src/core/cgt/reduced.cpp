// Reduced canonical forms, after Grossman and Siegel, "Reductions of partizan games". G is at least
// H but for an infinitesimal when the Right stop of G - H is at least 0. A game with equal stops
// reduces to that number. A hot game keeps its reduced form when its options are reduced, and when
// those that are dominated or reversible in that order are dropped or bypassed.
//
// The stops of G - H are multiples of some 1/2^k, so that order is the usual one between G and
// H - 1/2^(k+1). With that slack, the steps that make canonical forms make reduced ones.

#include "cgt/memo.hpp"
#include "cgt/store.hpp"

namespace snortlab::cgt {
namespace {

Value reduce(Store& store, Value g, Memo<Value>& memo) {
  const Value centre{g.offset, zero_shape};
  if (store.left_stop(g) == store.right_stop(g)) return centre;
  const Value shape{0, g.shape};
  const Value reduced = memo.get(shape, [&] {
    std::array sides{store.left_options(shape), store.right_options(shape)};
    for (std::vector<Value>& side : sides)
      for (Value& option : side) option = reduce(store, option, memo);
    // A hot game always has one.
    return store.make_reduced(sides[0], sides[1]).value_or(shape);
  });
  return store.add(reduced, centre);
}

}  // namespace

Offset Store::slack_for(const Sides& sides) {
  const int grain = pool_->grain(sides);
  return grain == 0 ? unit / 2 : pool_->numbers().encode(Dyadic(1, grain + 1));
}

std::optional<Value> Store::make_reduced(std::span<const Value> left,
                                         std::span<const Value> right) {
  tick();
  take_options(left, right);
  if (!left.empty() && !right.empty()) {
    const Offset left_stop = best_stop(best_[0]);
    const Offset right_stop = -best_stop(best_[1]);
    if (left_stop == right_stop) return Value{left_stop, zero_shape};
    if (pool_->numbers().less(right_stop, left_stop)) {
      slack_ = slack_for({best_[0], best_[1]});
      keep_best();
      return without_reversible();
    }
  }

  // The game is the simplest number between two ends, and infinitesimals say whether the ends
  // count: {0|1} is 1/2, but {*|1} is 0.
  std::array<std::vector<Value>, 2> ends;
  if (!left.empty()) ends[0] = {{best_stop(best_[0]), zero_shape}};
  if (!right.empty()) ends[1] = {{-best_stop(best_[1]), zero_shape}};
  const Value without_ends = make(ends[0], ends[1]);
  for (std::vector<Value>& side : ends)
    for (Value& end : side) end = add(end, up_star({0, 1}));
  return make(ends[0], ends[1]) == without_ends ? std::optional(without_ends) : std::nullopt;
}

Value reduce(Store& store, Value g) {
  Memo<Value> memo(store.budget());
  return reduce(store, g, memo);
}

}  // namespace snortlab::cgt
