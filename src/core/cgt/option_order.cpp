#include "cgt/option_order.hpp"

#include <algorithm>
#include <tuple>

namespace snortlab::cgt {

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
