#pragma once

#include <compare>
#include <vector>

#include "cgt/memo.hpp"
#include "cgt/store.hpp"

namespace snortlab::cgt {

/// Lists options in an order that depends only on their values, simplest first, so that what is
/// printed does not depend on how a value was reached or on the number of threads.
class OptionOrder {
 public:
  OptionOrder(const Store& store, base::Budget& budget) : store_(&store), sorted_(budget, 128) {}

  const std::vector<Value>& left(Value g) { return sorted(g)[0]; }
  const std::vector<Value>& right(Value g) { return sorted(g)[1]; }

 private:
  const std::array<std::vector<Value>, 2>& sorted(Value g);
  std::strong_ordering compare(Value g, Value h);

  const Store* store_;
  Memo<std::array<std::vector<Value>, 2>> sorted_;
};

}  // namespace snortlab::cgt
