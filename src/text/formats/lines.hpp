#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/limits.hpp"

namespace snortlab::formats {

constexpr auto none = std::string_view::npos;

struct Line {
  std::size_t number = 0;
  std::string_view text;
};

/// Removes the first line from `text`, and returns it without its line end.
std::string_view take_line(std::string_view& text);

/// The lines that are not blank.
std::vector<Line> filled_lines(std::string_view text, Meter& meter);

/// The number of the line that holds `text[offset]`.
std::size_t line_at(std::string_view text, std::size_t offset);

/// Whether it begins as `#N/A` and its like do.
bool is_spreadsheet_error(std::string_view text);

/// A line that begins with `#`, `%` or `//`.
bool is_comment(std::string_view line);

/// A number as programs and spreadsheets write them: `-1`, `0.5`, `0,5`, `1e+00`.
std::optional<double> as_number(std::string_view word);

/// Throws InputError for the line with that number; for 0, with no line.
[[noreturn]] void fail_at(std::size_t line, const std::string& cause);

/// What `read` returns, or nothing if it refuses its input.
template <class Read>
auto attempt(Read read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace snortlab::formats
