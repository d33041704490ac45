#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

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
};

/// The separator that stands for any run of spaces and tabs.
constexpr char blanks = ' ';

/// Cuts a line at `separator`, except inside quotes or brackets: `(0, 1)` and `{'weight': 2}` are
/// single cells. Drops a comment at the end. Nothing if a quoted cell does not end properly.
std::optional<std::vector<Cell>> split_cells(std::string_view line, char separator,
                                             base::Budget& budget);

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

bool is_number(const Cell& cell);

/// networkx's dictionary of an edge's attributes.
bool is_dictionary(const Cell& cell);

/// Throws InputError on a cell that shows the file to be something else than a list of names.
void require_name(const Cell& cell, const Line& line);

/// Excel's `sep=;`, and rules drawn under a heading.
bool is_decoration(std::string_view line);

/// The lines of a text table, sorted by kind.
struct TableText {
  TableText(std::string_view text, base::Budget& account);

  /// Whether a comment above the first row says just this, in any letter case.
  bool declares(std::string_view words) const;

  base::Budget& budget;
  Meter meter;
  std::vector<Line> lines;
  std::vector<Line> opening_comments;
  std::vector<Line> later_comments;
};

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
