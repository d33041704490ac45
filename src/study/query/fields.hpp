#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "query/field_table.hpp"
#include "query/rational.hpp"

namespace snortlab::query {

/// In any letter case.
std::optional<Field> find_field(std::string_view name);
/// Throws InputError with the nearest names.
Field field_named(std::string_view name);

constexpr bool is_number(Type type) { return type == Type::integer || type == Type::number; }
/// Whether a Cell holds it as a number.
constexpr bool is_numeric(Type type) { return is_number(type) || type == Type::truth; }

/// One field of one board. A truth is the number 0 or 1, and a list is its text in JSON.
struct Cell {
  enum class State : std::uint8_t { not_computed, known, unknown };

  State state = State::not_computed;
  Rational number;
  std::string text;

  [[nodiscard]] bool known() const { return state == State::known; }
  void set(Rational value) {
    state = State::known;
    number = value;
  }
  void set(std::int64_t value) { set(Rational{value}); }
  void set(std::string_view value) {
    state = State::known;
    text = value;
  }
};

/// Printable text, as a string in JSON.
void append_quoted(std::string_view text, std::string& json);
/// The text of a list of printable items. With `has_numbers`, whole numbers go without quotes.
std::string list_of(std::span<const std::string> items, bool has_numbers = false);
std::vector<std::string> items_of(std::string_view list);

}  // namespace snortlab::query
