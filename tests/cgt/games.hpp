#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "cgt/parser.hpp"
#include "cgt/printer.hpp"
#include "support/boards.hpp"

namespace snortlab::cgt {

/// A game as a plain tree, with the order and the sum as they are defined.
struct Tree {
  std::vector<Tree> left;
  std::vector<Tree> right;

  bool operator>=(const Tree& other) const {
    return std::ranges::none_of(right, [&](const Tree& answer) { return other >= answer; }) &&
           std::ranges::none_of(other.left, [&](const Tree& answer) { return answer >= *this; });
  }
};

inline Tree random_tree(testing::Random& random, int height) {
  Tree tree;
  for (auto* side : {&tree.left, &tree.right})
    for (int count = height == 0 ? 0 : testing::below(random, 3); count > 0; --count)
      side->push_back(random_tree(random, height - 1));
  return tree;
}

class Games : public ::testing::Test {
 protected:
  Value read(const std::string& text) { return parse(store, text); }
  std::string text(Value g) { return print(store, g, Style::text, budget); }

  Value value_of(const Tree& tree) {
    std::vector<Value> left(tree.left.size());
    std::vector<Value> right(tree.right.size());
    const auto convert = [&](const Tree& option) { return value_of(option); };
    std::ranges::transform(tree.left, left.begin(), convert);
    std::ranges::transform(tree.right, right.begin(), convert);
    return store.make(left, right);
  }

  Tree tree_of(Value g) {
    Tree tree;
    for (const Value option : store.left_options(g)) tree.left.push_back(tree_of(option));
    for (const Value option : store.right_options(g)) tree.right.push_back(tree_of(option));
    return tree;
  }

  /// Hot, tepid and cold games. Some have fractions, and some are too hot for profiles.
  std::string random_text(int height, int scale = 0) {
    if (scale == 0) scale = std::array{1, 1, 1, 9, 100000001}[below(5)];
    if (height == 0 || below(6) == 0) {
      const std::array fractions{"", "", "", "", "", "", "", "", "/2", "/8"};
      const std::array tails{"", "", "", "", "*", "*", "^", "v*", "*2", "^^"};
      return std::to_string((below(5) - 2) * scale) + fractions[below(10)] + tails[below(10)];
    }
    std::string game = "{";
    for (const char* sign : {" + ", " - "}) {
      for (int count = 1 + below(2); count > 0; --count)
        game += random_text(height - 1, scale) + sign + std::to_string(below(3) * scale) + ",";
      game.back() = '|';
    }
    game.back() = '}';
    return game;
  }
  Value random_game(int height) { return read(random_text(height)); }
  int below(int bound) { return testing::below(random, bound); }

  base::Budget budget{{.threads = 1}};
  Store store{budget};
  testing::Random random{1};
};

}  // namespace snortlab::cgt
