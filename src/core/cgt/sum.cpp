#include <algorithm>
#include <array>

#include "cgt/store.hpp"

// Sums of shapes. Numbers never enter here: they only move a shape, so G + H serves G + x + H + y
// and -G - H too.
namespace snortlab::cgt {
namespace {

/// Two shapes in the one order and sign under which their sum is kept.
struct SumKey {
  SumKey(Shape g, Shape h) {
    if (g < h) std::swap(g, h);
    const bool is_own_negative = g == negated(g);
    flipped = ((is_own_negative ? h : g) & 1U) != 0;
    shapes = flipped ? std::uint64_t{negated(g)} << 32U | negated(h) : std::uint64_t{g} << 32U | h;
  }
  std::uint64_t shapes;
  bool flipped;
};

}  // namespace

Value Store::add_shapes(Shape g, Shape h, Precision precision) {
  if (g == negated(h)) return {};
  const SumKey key(g, h);
  const std::uint64_t hash = mix(key.shapes);
  const auto matches = [&](const Pool::Sum& entry) { return entry.shapes == key.shapes; };
  if (const auto known = pool_->sums(precision).find(hash, matches))
    return key.flipped ? -known->sum : known->sum;

  if (const auto sum = add_up_stars(g, h)) return *sum;
  const Value sum = build_sum(g, h, precision);
  pool_->sums(precision).find_or_insert(hash, matches, [&] {
    return Pool::Sum{key.shapes, key.flipped ? -sum : sum};
  });
  return sum;
}

Value Store::build_sum(Shape g, Shape h, Precision precision) {
  // Left's moves in G and in H, then in -G and in -H, each with the summand that stays.
  const std::array<std::pair<Shape, Shape>, 4> parts{
      {{g, h}, {h, g}, {negated(g), negated(h)}, {negated(h), negated(g)}}};
  std::array<std::size_t, 5> starts{pending_.size()};
  for (std::size_t part = 0; part < 4; ++part) {
    const auto options = pool_->left_options(parts[part].first);
    starts[part + 1] = starts[part] + options.size();
    for (const Value option : options)
      pool_->sums(precision).prefetch(mix(SumKey(option.shape, parts[part].second).shapes));
  }
  pending_.resize(starts[4]);

  const std::uint64_t turn = lane_ == 0 ? 0 : mix(lane_ + (std::uint64_t{g ^ h} << 32U));
  for (std::size_t i = 0; i < 4; ++i) {
    const std::size_t part = (i + turn) % 4;
    std::size_t next = starts[part];
    for (const Value option : pool_->left_options(parts[part].first)) {
      const Value sum = add(option, {0, parts[part].second}, precision);
      __builtin_prefetch(&pool_->node(sum.shape));
      pending_[next++] = sum;
    }
  }

  slack_ = 0;
  if (precision == Precision::reduced) {
    const Sides sides{std::span(pending_).subspan(starts[0], starts[2] - starts[0]),
                      std::span(pending_).subspan(starts[2])};
    // Each player has a move in G that loses nothing but an infinitesimal. So the best stops of the
    // options never cross, and if they meet, the sum is that number.
    if (const Offset left = best_stop(sides[0]); left == -best_stop(sides[1])) {
      pending_.resize(starts[0]);
      return {left, zero_shape};
    }
    slack_ = slack_for(sides);
  }

  // The options of one canonical summand do not dominate each other, and adding the other summand
  // keeps that so.
  for (std::size_t side = 0; side < 2; ++side) {
    const auto of_part = [&](std::size_t part) {
      return std::span(pending_).subspan(starts[part], starts[part + 1] - starts[part]);
    };
    pool_->sort(of_part(2 * side));
    pool_->sort(of_part(2 * side + 1));
    std::vector<Value>& best = best_[side];
    best.clear();
    for (const Value option : of_part(2 * side + 1)) {
      if (!some_at_least(of_part(2 * side), less_slack(option))) best.push_back(option);
    }
    const std::size_t rivals = best.size();
    for (const Value option : of_part(2 * side)) {
      if (!some_at_least(std::span(best).first(rivals), less_slack(option))) best.push_back(option);
    }
  }
  pending_.resize(starts[0]);
  return simplify();
}

// n ups plus *m is {0 | (n - 1) ups plus *(m xor 1)} for n >= 1. That form is canonical, but for ^*
// = {0,*|0}.

Value Store::up_star(UpStar parts) {
  if (parts.ups < 0) return -up_star({-parts.ups, parts.nimber});
  const auto innermost = static_cast<std::size_t>(parts.nimber ^ (parts.ups & 1));
  if (nimbers_.empty()) nimbers_.emplace_back();
  while (nimbers_.size() <= innermost) nimbers_.push_back(make_canonical(nimbers_, nimbers_));

  Value game = nimbers_[innermost];
  for (int i = 0; i < parts.ups; ++i) {
    const std::array left{Value{}, game.is_number() ? up_star({0, 1}) : Value{}};
    game = make_canonical(std::span(left).first(game.is_number() ? 2 : 1), std::array{game});
  }
  return game;
}

std::optional<UpStar> Store::as_up_star(Value g) const {
  if (pool_->node(g.shape).reach != 0) return std::nullopt;
  const auto is_nimber = [&](Value h) { return h.offset == 0 && pool_->node(h.shape).is_nimber; };
  for (const int sign : {1, -1}) {
    Value rest{0, sign > 0 ? g.shape : negated(g.shape)};
    for (int ups = 0; rest.offset == 0; ++ups) {
      if (is_nimber(rest)) return UpStar{sign * ups, depth(rest) ^ (ups & 1)};
      const auto left = pool_->left_options(rest.shape);
      const auto right = pool_->left_options(negated(rest.shape));
      if (right.size() != 1) break;
      const bool is_up = left.size() == 1 && left[0] == Value{} && !right[0].is_number();
      const bool is_up_star = left.size() == 2 && right[0] == Value{} && is_nimber(left[0]) &&
                              is_nimber(left[1]) && depth(left[0]) + depth(left[1]) == 1;
      if (!is_up && !is_up_star) break;
      rest = -right[0];
    }
  }
  return std::nullopt;
}

std::optional<Value> Store::add_up_stars(Shape g, Shape h) {
  if (!shortcuts_.up_stars || depth({0, g}) + depth({0, h}) < 6) return std::nullopt;
  const auto a = as_up_star({0, g});
  const auto b = a ? as_up_star({0, h}) : std::nullopt;
  if (!a || !b) return std::nullopt;
  return up_star({a->ups + b->ups, a->nimber ^ b->nimber});
}

}  // namespace snortlab::cgt
