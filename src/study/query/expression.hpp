#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cgt/store.hpp"
#include "query/fields.hpp"

namespace snortlab::query {

/// The board that an expression asks about.
class Subject {
 public:
  virtual const Cell& cell(Field field) = 0;
  /// A field that is a game, against one in the notation of `calc`. Nothing if it is unknown.
  virtual std::optional<cgt::Order> compare_value(Field field, const std::string& game) = 0;

 protected:
  ~Subject() = default;
};

/// A field, or arithmetic or a condition on fields, such as `temperature - max_degree`.
class Expression {
 public:
  enum class Operation : std::uint8_t {
    constant,
    field,
    count,
    arithmetic,
    comparison,
    negation,
    all,
    any,
  };

  struct Term {
    Operation operation = Operation::constant;
    Type type = Type::number;
    Cell constant;
    Field field = Field::line;
    /// For arithmetic.
    char sign = 0;
    /// For a comparison: a bit for each cgt::Order in which it holds.
    unsigned holds_in = 0;
    std::vector<Term> operands;
    /// That of the dearest field that it reads.
    int cost = 0;
  };

  /// Throws InputError with the `role` and the position of the fault, and LimitReached on a game
  /// that takes too long to read.
  Expression(std::string_view text, std::string_view role, base::Budget& budget);
  explicit Expression(Field field);
  /// The same for one that must be a number, and must depend on the board.
  static Expression score(std::string_view text, std::string_view role, base::Budget& budget);

  /// Asks for cheap fields first, and for none that cannot change the answer. It is unknown if it
  /// hangs on an unknown field, a division by zero or a number beyond 63 bits. The result is
  /// `scratch` or one of the subject's cells.
  [[nodiscard]] const Cell& evaluate(Subject& subject, Cell& scratch) const;

  [[nodiscard]] Type type() const { return root_.type; }
  [[nodiscard]] const std::vector<Field>& fields() const { return fields_; }
  /// With one space between tokens, so that spacing does not make another expression of it.
  [[nodiscard]] const std::string& text() const { return text_; }
  /// Whether the two always give the same, to judge by their text.
  [[nodiscard]] bool is_like(const Expression& other) const {
    return name_ == other.name_ || text_ == other.text_;
  }
  /// For a column: as typed, but with single spaces and double quotes.
  [[nodiscard]] const std::string& name() const { return name_; }

 private:
  friend class Filter;

  Term root_;
  std::vector<Field> fields_;
  std::string text_;
  std::string name_;
};

/// A condition such as `temperature > max_degree and not bipartite`.
class Filter {
 public:
  /// Blank text accepts every board. Throws as Expression does.
  explicit Filter(std::string_view text, base::Budget& budget = base::unlimited());

  /// Nothing if the condition is unknown.
  [[nodiscard]] std::optional<bool> accepts(Subject& subject) const;

  [[nodiscard]] std::vector<Field> fields() const {
    return condition_ ? condition_->fields() : std::vector<Field>();
  }
  [[nodiscard]] std::string text() const { return condition_ ? condition_->text() : ""; }

 private:
  std::optional<Expression> condition_;
};

constexpr unsigned bit_of(cgt::Order order) { return 1U << static_cast<unsigned>(order); }

}  // namespace snortlab::query
