#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cgt/store.hpp"
#include "query/fields.hpp"

namespace snortlab::query {

/// The board that a filter asks about.
class Subject {
 public:
  virtual const Cell& cell(Field field) = 0;
  /// The board's value against a game in the notation of `calc`. Nothing if it is unknown.
  virtual std::optional<cgt::Order> compare_value(const std::string& game) = 0;

 protected:
  ~Subject() = default;
};

/// A condition such as `temperature > max_degree and not bipartite`.
class Filter {
 public:
  enum class Operation : std::uint8_t {
    constant,
    field,
    arithmetic,
    comparison,
    negation,
    all,
    any,
  };

  struct Node {
    Operation operation = Operation::constant;
    Type type = Type::number;
    Cell constant;
    Field field = Field::line;
    /// For arithmetic.
    char sign = 0;
    /// For a comparison: a bit for each cgt::Order in which it holds.
    unsigned holds_in = 0;
    std::vector<Node> operands;
    /// That of the dearest field that it reads.
    int cost = 0;
  };

  /// Blank text accepts every board. Throws InputError with the position of the fault, and
  /// LimitReached on a game that takes too long to read.
  explicit Filter(std::string_view text, base::Budget& budget = base::unlimited());

  /// Asks for cheap fields first, and for none that cannot change the answer. Nothing if the answer
  /// hangs on an unknown field, a division by zero or a number beyond 63 bits.
  [[nodiscard]] std::optional<bool> accepts(Subject& subject) const;

  [[nodiscard]] const std::vector<Field>& fields() const { return fields_; }
  /// With one space between tokens, so that spacing does not make another filter of it.
  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  std::optional<Node> root_;
  std::vector<Field> fields_;
  std::string text_;
};

constexpr unsigned bit_of(cgt::Order order) { return 1U << static_cast<unsigned>(order); }

}  // namespace snortlab::query
