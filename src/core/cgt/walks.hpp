#pragma once

#include <compare>
#include <cstdint>
#include <vector>

#include "cgt/memo.hpp"
#include "cgt/store.hpp"

// Questions about a whole value. Each takes time in proportion to its nodes, not to its text.
namespace snortlab::cgt {

/// The height of the canonical form's game tree.
std::int64_t birthday(const Store& store, Value g, base::Budget& budget);

/// The number of distinct games in the canonical form, g included. Numbers are not opened.
std::uint64_t node_count(const Store& store, Value g, base::Budget& budget);

/// A hash that is the same for equal games in any store.
std::uint64_t fingerprint(const Store& store, Value g, base::Budget& budget);

/// The same games in another store.
std::vector<Value> copy(const Store& from, std::span<const Value> games, Store& to);
inline Value copy(const Store& from, Value g, Store& to) {
  return copy(from, std::span(&g, 1), to).front();
}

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
