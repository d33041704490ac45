#pragma once

#include <string>
#include <string_view>

namespace snortlab::formats {

/// `text` in double quotes, with those inside it doubled.
std::string in_quotes(std::string_view text);

/// Puts an apostrophe before text that a spreadsheet would run as a formula, which is text that
/// begins with one of `= + - @` and is not a negative integer. Apostrophes that already stand
/// before such a character get one more, so that `without_formula_guard` undoes this exactly.
std::string with_formula_guard(std::string_view text);
std::string_view without_formula_guard(std::string_view cell);

/// A guarded cell, in quotes where CSV needs them.
std::string csv_cell(std::string_view text);

}  // namespace snortlab::formats
