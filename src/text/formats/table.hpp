#pragma once

#include <span>

#include "formats/format.hpp"
#include "formats/lines.hpp"

namespace snortlab::formats {

/// A view into the file's text, without surrounding blanks or quotes.
struct Cell {
  std::string_view text;
  bool quoted = false;
};

struct Row {
  Line line;
  std::vector<Cell> cells;
  /// With the empty cells at its end, which `cells` leaves out.
  std::size_t width = 0;

  [[nodiscard]] Cell at(std::size_t k) const { return k < cells.size() ? cells[k] : Cell(); }
};

/// The separator that stands for any run of spaces and tabs.
constexpr char blanks = ' ';
/// The one that stands for two or more spaces, between columns that are laid out for the eye.
constexpr char wide_gap = '\n';

/// Among names, brackets hold a cell together, as in `(0, 1)` and `{'weight': 2}`, and a comment
/// may end the line. Among graphs they mean nothing, since graph6 has brackets of its own.
enum class Content : std::uint8_t { names, graphs };

/// Cuts a line at `separator`, except inside quotes. No cells if a quoted cell does not end
/// properly.
std::vector<Cell> split_cells(std::string_view line, char separator, base::Budget& budget,
                              Content content = Content::names);

/// Where the quote or bracket at `line[at]` closes: `at` if it is neither, and npos if it does not.
std::size_t group_end(std::string_view line, std::size_t at);

/// The separator that this line uses, if it has more than one cell.
std::optional<char> separator_of(std::string_view line, base::Budget& budget);

/// The separator that most of these lines use.
char usual_separator(std::span<const Line> lines, base::Budget& budget);

/// The lines as rows, without empty rows, empty last cells and a margin of empty first columns.
std::vector<Row> split_rows(std::span<const Line> lines, char separator, Meter& meter);

/// What a cell says: doubled quotes are single, and a guard against formulas is gone.
std::string name_in(const Cell& cell, char separator);

/// Excel's `sep=;`, a row of empty cells, rules under a heading, and Markdown's fences.
bool is_decoration(std::string_view line);

/// The lines of a text table, sorted by kind.
struct TableText {
  TableText(std::string_view text, base::Budget& account);

  base::Budget& budget;
  Meter meter;
  std::vector<Line> lines;
  std::vector<Line> comments;
  /// By its own comment, above the first row.
  std::optional<Format> stated_format;
};

/// `text` in double quotes, with those inside it doubled.
std::string in_quotes(std::string_view text);

/// Puts an apostrophe before text that a spreadsheet would run as a formula, which is text that
/// begins with one of `= + - @` and is not a negative integer. Apostrophes that already stand
/// before such a character get one more, so that `name_in` undoes this exactly.
std::string with_formula_guard(std::string_view text);

/// A guarded cell, in quotes where CSV needs them.
std::string csv_cell(std::string_view text);

}  // namespace snortlab::formats
