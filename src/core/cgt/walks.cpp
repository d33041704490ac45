#include "cgt/walks.hpp"

#include <algorithm>
#include <tuple>

#include "cgt/memo.hpp"

namespace snortlab::cgt {
namespace {

/// Kept as a Dyadic, which checks for overflow.
Dyadic birthday(const Store& store, Value g, Memo<Dyadic>& memo) {
  if (const auto x = store.as_number(g)) {
    const Dyadic whole = std::max(*x, -*x).floor();
    return x->is_integer() ? whole : whole + 1 + x->exponent();
  }
  return memo.get(g, [&] {
    Dyadic latest;
    for (const Value side : {g, -g}) {
      for (const Value option : store.left_options(side))
        latest = std::max(latest, birthday(store, option, memo));
    }
    return latest + 1;
  });
}

std::uint64_t fingerprint(const Store& store, Value g, Memo<std::uint64_t>& memo) {
  const std::uint64_t of_shape = g.is_number() ? 1 : memo.get({0, g.shape}, [&] {
    std::uint64_t hash = 0;
    for (const Value side : {Value{0, g.shape}, -Value{0, g.shape}}) {
      for (const Value option : store.left_options(side)) hash += fingerprint(store, option, memo);
      hash = mix(hash);
    }
    return hash;
  });
  const Dyadic centre = store.centre(g);
  return mix(mix(of_shape + centre.numerator()) + centre.exponent());
}

Value copy(const Store& from, Value g, Store& to, Memo<Value>& memo) {
  const Value centre = to.number(from.centre(g));
  if (g.is_number()) return centre;
  const Value upright{0, g.shape & ~1U};
  const Value shape = memo.get(upright, [&] {
    std::vector<Value> left = from.left_options(upright);
    std::vector<Value> right = from.right_options(upright);
    for (Value& option : left) option = copy(from, option, to, memo);
    for (Value& option : right) option = copy(from, option, to, memo);
    return to.make_canonical(left, right);
  });
  return to.add(g.shape == upright.shape ? shape : -shape, centre);
}

struct Seen {
  std::uint64_t bits;
  bool empty() const { return bits == 0; }
  std::uint64_t hash() const { return mix(bits); }
};

}  // namespace

std::int64_t birthday(const Store& store, Value g, base::Budget& budget) {
  Memo<Dyadic> memo(budget);
  return birthday(store, g, memo).numerator();
}

std::uint64_t node_count(const Store& store, Value g, base::Budget& budget) {
  base::Table<Seen> seen(budget, 1);
  std::vector<Value> unopened;
  std::uint64_t count = 0;
  const auto visit = [&](Value h) {
    const auto matches = [&](Seen entry) { return entry.bits == h.bits(); };
    seen.find_or_insert(mix(h.bits()), matches, [&] {
      if (++count % 4096 == 0) budget.check();
      if (!h.is_number()) unopened.push_back(h);
      return Seen{h.bits()};
    });
  };
  visit(g);
  while (!unopened.empty()) {
    const Value h = unopened.back();
    unopened.pop_back();
    for (const Value option : store.left_options(h)) visit(option);
    for (const Value option : store.right_options(h)) visit(option);
  }
  return count;
}

std::uint64_t fingerprint(const Store& store, Value g, base::Budget& budget) {
  Memo<std::uint64_t> memo(budget);
  return fingerprint(store, g, memo);
}

std::vector<Value> copy(const Store& from, std::span<const Value> games, Store& to) {
  Memo<Value> memo(to.budget());
  std::vector<Value> copies;
  copies.reserve(games.size());
  for (const Value g : games) copies.push_back(copy(from, g, to, memo));
  return copies;
}

const std::array<std::vector<Value>, 2>& OptionOrder::sorted(Value g) {
  return sorted_.get(g, [&] {
    std::array sides{store_->left_options(g), store_->right_options(g)};
    for (auto& side : sides)
      std::ranges::sort(side, [&](Value a, Value b) { return std::is_lt(compare(a, b)); });
    return sides;
  });
}

std::strong_ordering OptionOrder::compare(Value g, Value h) {
  if (g == h) return std::strong_ordering::equal;
  const auto outline = [&](Value x) {
    return std::tuple(store_->depth(x), store_->left_stop(x), store_->right_stop(x));
  };
  std::strong_ordering order = outline(g) <=> outline(h);
  for (std::size_t side = 0; side < 2 && std::is_eq(order); ++side) {
    const std::vector<Value>& a = sorted(g)[side];
    const std::vector<Value>& b = sorted(h)[side];
    order = std::lexicographical_compare_three_way(a.begin(), a.end(), b.begin(), b.end(),
                                                   [&](Value x, Value y) { return compare(x, y); });
  }
  return order;
}

}  // namespace snortlab::cgt
