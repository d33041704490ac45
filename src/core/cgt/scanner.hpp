#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

#include "cgt/store.hpp"

namespace snortlab::cgt {

/// A cursor in an expression. Members that end in `_here` do not skip white space first.
class Scanner {
 public:
  using Spellings = std::initializer_list<std::string_view>;

  explicit Scanner(std::string_view text);

  /// Skips white space and comments, and says where the next token starts.
  std::size_t position();
  std::size_t here() const { return at_; }
  void rewind(std::size_t position) { at_ = position; }
  bool at_end() { return position() == text_.size(); }

  /// Takes the first of these spellings that comes next.
  bool take(Spellings spellings);
  bool take_here(Spellings spellings);
  bool sees(Spellings spellings);
  /// `what` names the token in the error.
  void expect(Spellings spellings, std::string_view what);

  /// Takes digits. Fails if they exceed 63 bits.
  std::optional<std::int64_t> whole_number_here();
  /// Takes letters, digits and underscores that start with a letter. Empty if there are none.
  std::string_view word();
  /// Takes text in single or double quotes.
  std::string_view quoted();

  /// Throws an InputError that gives the place.
  [[noreturn]] void fail_at(std::size_t position, const std::string& problem) const;
  [[noreturn]] void fail_expecting(std::string_view what);

 private:
  std::string_view text_;
  std::size_t at_ = 0;
};

/// Reads a number, ups and a nimber written together, such as -1/2^3*2, if one comes next. A minus
/// sign belongs to the number alone, as in CGSuite: -1^ is -1 plus up.
std::optional<Value> read_literal(Scanner& scanner, Store& store);

}  // namespace snortlab::cgt
