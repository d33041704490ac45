#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "cgt/store.hpp"

namespace snortlab::cgt {

/// A call such as snort("path:3", left="1"), whose meaning the caller of `evaluate` supplies.
struct PositionCall {
  std::string_view text;
  std::vector<std::pair<std::string_view, std::string_view>> settings;
  /// What the expression needs of its value.
  Precision precision = Precision::exact;
};

struct PositionFunction {
  std::string_view name;
  /// Sees every call before any value is asked for, so that a slip late in the text costs no
  /// search.
  /// An InputError from here is given the place of the call.
  std::function<void(const PositionCall&)> check;
  std::function<Value(const PositionCall&)> value;
};

/// A game, or the answer to a comparison.
struct Evaluation {
  struct Comparison {
    Value other;
    Order order;  ///< Of `value` against `other`.
    bool holds;
  };
  Value value;
  std::optional<Comparison> comparison;
};

/// Reads definitions, then an expression or a comparison of two. Throws an InputError that gives
/// the place of a fault.
Evaluation evaluate(Store& store, std::string_view text, const PositionFunction& positions = {});

/// As `evaluate`, where a comparison is a fault.
Value parse(Store& store, std::string_view text);

}  // namespace snortlab::cgt
