#include "query/expression.hpp"

namespace snortlab::query {
namespace {

using Term = Expression::Term;
using Operation = Expression::Operation;

std::optional<Rational> number_of(const Term& node, Subject& subject);

const Cell& cell_of(const Term& node, Subject& subject) {
  return node.operation == Operation::field ? subject.cell(node.field) : node.constant;
}

std::optional<cgt::Order> order_of(const Term& left, const Term& right, Subject& subject) {
  if (left.type == Type::game) return subject.compare_value(left.field, right.constant.text);
  if (!is_numeric(left.type)) {
    const Cell& one = cell_of(left, subject);
    const Cell& other = cell_of(right, subject);
    if (!one.known() || !other.known()) return std::nullopt;
    return one.text == other.text ? cgt::Order::equal : cgt::Order::confused;
  }
  const auto x = number_of(left, subject);
  const auto y = x ? number_of(right, subject) : std::nullopt;
  if (!y) return std::nullopt;
  return *x < *y ? cgt::Order::less : *x == *y ? cgt::Order::equal : cgt::Order::greater;
}

std::optional<Rational> truth(bool holds) { return Rational{holds ? 1 : 0}; }

/// One operand that is `decisive` settles it, whatever else is unknown.
std::optional<Rational> combine(const Term& node, bool decisive, Subject& subject) {
  bool known = true;
  for (const Term& operand : node.operands) {
    const auto value = number_of(operand, subject);
    if (value == truth(decisive)) return value;
    known = known && value;
  }
  return known ? truth(!decisive) : std::nullopt;
}

std::optional<Rational> number_of(const Term& node, Subject& subject) {
  switch (node.operation) {
    case Operation::count: {
      const Cell& list = cell_of(node.operands[0], subject);
      return list.known() ? std::optional(Rational{std::ssize(items_of(list.text))}) : std::nullopt;
    }
    case Operation::arithmetic: {
      const auto x = number_of(node.operands[0], subject);
      const auto y = x ? number_of(node.operands[1], subject) : std::nullopt;
      return y ? calculate(*x, node.sign, *y) : std::nullopt;
    }
    case Operation::comparison: {
      const auto order = order_of(node.operands[0], node.operands[1], subject);
      return order ? truth((node.holds_in & bit_of(*order)) != 0) : std::nullopt;
    }
    case Operation::negation: {
      const auto value = number_of(node.operands[0], subject);
      return value ? truth(value->numerator == 0) : std::nullopt;
    }
    case Operation::all:
    case Operation::any:
      return combine(node, node.operation == Operation::any, subject);
    default: {
      const Cell& cell = cell_of(node, subject);
      return cell.known() ? std::optional(cell.number) : std::nullopt;
    }
  }
}

}  // namespace

const Cell& Expression::evaluate(Subject& subject, Cell& scratch) const {
  if (root_.operation == Operation::field) return subject.cell(root_.field);
  scratch.state = Cell::State::unknown;
  if (const auto value = number_of(root_, subject)) scratch.set(*value);
  return scratch;
}

std::optional<bool> Filter::accepts(Subject& subject) const {
  if (!condition_) return true;
  const auto value = number_of(condition_->root_, subject);
  return value ? std::optional(value->numerator != 0) : std::nullopt;
}

}  // namespace snortlab::query
