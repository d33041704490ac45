#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "cgt/store.hpp"

namespace snortlab::cgt {

enum class Style : std::uint8_t {
  /// As CGSuite prints it.
  text,
  latex,
  /// As CGSuite reads it, where 1* is an unfinished product and +-1/2 is half of +-1.
  cgsuite,
};

/// The canonical form. Its length can be exponential in its nodes: this throws
/// `LimitReached` when it does not fit the budget.
std::string print(const Store& store, Value g, Style style, base::Budget& budget);

/// The first `length` bytes of `print`, or fewer if that is all. It takes time in proportion to
/// `length`.
std::string print_start(const Store& store, Value g, Style style, std::size_t length,
                        base::Budget& budget);

/// Lines `g1 := ...;` for the parts that occur more than once, then the game in terms of them.
/// The length is linear in the nodes and their options.
std::string print_shared(const Store& store, Value g, Style style, base::Budget& budget);

}  // namespace snortlab::cgt
