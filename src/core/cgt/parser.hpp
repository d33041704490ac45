#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "cgt/store.hpp"

namespace snortlab::cgt {

/// A call such as snort("path:3", left="1"), whose meaning the caller of `evaluate` supplies.
struct PositionCall {
  std::string_view text;
  std::vector<std::pair<std::string_view, std::string_view>> settings;
  /// Whether a sum subtracts it.
  bool is_negated = false;
};

enum class Measure : std::uint8_t { temperature, mean, left_stop, right_stop };

struct PositionFunction {
  std::string_view name;
  /// Sees every call before any value is asked for, so that a slip late in the text costs no
  /// search.
  /// An InputError from here is given the place of the call.
  std::function<void(const PositionCall&)> check;
  /// Whatever its sign.
  std::function<Value(const PositionCall&, Precision)> value;

  // These two answer for a sum of positions without its value, and may be empty.
  std::function<Dyadic(std::span<const PositionCall>, Measure)> measure = {};
  /// Of the sum plus a whole number, against 0.
  std::function<Order(std::span<const PositionCall>, std::int64_t)> compare = {};
};

/// A game, or the answer to a comparison.
struct Evaluation {
  struct Comparison {
    Order order;  ///< Of the left side against the right.
    bool holds;
  };
  /// 0 for a comparison.
  Value value;
  std::optional<Comparison> comparison;
};

/// Reads definitions, then an expression or a comparison of two. Throws an InputError that gives
/// the place of a fault.
Evaluation evaluate(Store& store, std::string_view text, const PositionFunction& positions = {});

/// As `evaluate`, where a comparison is a fault.
Value parse(Store& store, std::string_view text);

}  // namespace snortlab::cgt
