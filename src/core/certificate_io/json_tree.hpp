#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>

#include "base/budget.hpp"

namespace snortlab::check {

/// A JSON text as it stands, repeated keys too. Its values are in one list, each before what it
/// holds, so that it is quick to build and to drop.
struct JsonTree {
  enum class Kind : std::uint8_t { null, truth, whole, other_number, text, list, object };

  struct Value {
    Kind kind;
    /// The index of the first value that it does not hold. An object holds keys and values in turn.
    std::uint32_t end;
    /// A truth value or a whole number, or where a text starts in `texts`.
    std::int32_t content;
    std::uint32_t text_size;
  };

  /// Throws InputError unless all of `text`, which is under 2 GB, is one JSON value.
  JsonTree(std::string_view text, base::Budget& budget);

  std::deque<Value> values;
  std::string texts;
};

}  // namespace snortlab::check
