#pragma once

// Questions about a whole value. Each takes time in proportion to its nodes, not to its text.

#include <cstdint>
#include <vector>

#include "cgt/store.hpp"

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

}  // namespace snortlab::cgt
