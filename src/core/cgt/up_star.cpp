// n ups plus *m is {0 | (n - 1) ups plus *(m xor 1)} for n >= 1. That form is canonical, but for ^*
// = {0,*|0}.

#include <array>

#include "cgt/store.hpp"

namespace snortlab::cgt {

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
