#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "formats/readers.hpp"

namespace snortlab::formats {
namespace {

std::optional<bool> as_bit(const Cell& cell) {
  if (const auto number = as_number(cell.text); number == 0 || number == 1) return number == 1;
  const std::string word = base::lower(cell.text);
  return word == "true" || word == "false" ? std::optional(word == "true") : std::nullopt;
}

bool is_bit(const Cell& cell) { return as_bit(cell).has_value(); }

/// Without the brackets that Python, numpy and Sage print around rows, and with `0101` cut into
/// four cells.
std::vector<Row> rows_of(std::span<const Line> bracketed, char& separator, Meter& meter) {
  std::vector<Line> lines;
  for (auto [number, text] : bracketed) {
    meter.spend(2 * sizeof(Line));
    if (base::trim(text).find_first_of("[]") == 0) {
      text = text.substr(0, text.find_last_not_of(" \t[],") + 1);
      text.remove_prefix(std::min(text.find_first_not_of(" \t["), text.size()));
    }
    lines.push_back({number, text});
  }
  separator = usual_separator(lines, meter.budget());
  std::vector<Row> rows = split_rows(lines, separator, meter);
  if (rows.empty() || rows.back().cells.size() > 1) return rows;
  for (Row& row : rows) {
    const std::string_view digits = row.cells[0].text;
    if (row.cells.size() > 1 || digits.find_first_not_of("01") != none) continue;
    meter.spend(sizeof(Cell) * digits.size());
    row.cells.resize(digits.size());
    for (std::size_t k = 0; k < digits.size(); ++k) row.cells[k] = {digits.substr(k, 1)};
  }
  return rows;
}

/// Names the vertices, and leaves only the entries in `rows`. The last row gives the size, and
/// above the square there may be the columns' names or the size, and above that a title.
void take_headings(std::span<Row>& rows, char separator, Draft& draft) {
  if (rows.empty()) return;
  const std::vector<Cell>& last = rows.back().cells;
  const bool has_labels = last.size() > 1 && (!is_bit(last[0]) || rows[0].cells[0].text.empty());
  const std::size_t size = std::min(rows.size(), last.size() - (has_labels ? 1 : 0));
  const auto above = rows.first(rows.size() - size);
  const auto is_heading = [&](const Row& row) {
    if (!as_number(row.cells[0].text)) return std::ranges::count_if(row.cells, is_bit) < 3;
    if (&row != &above.back()) return false;
    return row.cells.size() == 1 ? as_number(row.cells[0].text) == size
                                 : !std::ranges::all_of(row.cells, is_bit);
  };
  // Otherwise it has too many rows, as the caller will find.
  if (std::ranges::all_of(above, is_heading)) rows = rows.last(size);
  if (above.empty() || rows.size() > size ||
      above.back().cells.size() < std::max<std::size_t>(size, 2) ||
      above.back().cells.size() > last.size())
    return draft.declare_numbered(std::ssize(rows), 1);

  const auto names = std::span(above.back().cells).last(size);
  for (std::size_t k = 0; k < size; ++k) {
    std::vector<Cell>& cells = rows[k].cells;
    draft.at_line(rows[k].line.number);
    draft.declare(name_in(names[k], separator));
    if (has_labels && cells[0].text != names[k].text)
      draft.fail(fmt::format("row {} of the matrix is named {}, but its column {}", k + 1,
                             base::quote(cells[0].text), base::quote(names[k].text)));
    if (has_labels) cells.erase(cells.begin());
  }
}

}  // namespace

Reading read_matrix(const TableText& table) {
  Draft draft(Format::matrix, table.budget);
  char separator = blanks;
  std::vector<Row> all = rows_of(table.lines, separator, draft.meter());
  std::span<Row> rows = all;
  take_headings(rows, separator, draft);
  for (Vertex i = 0; i < rows.size(); ++i) {
    const std::vector<Cell>& cells = rows[i].cells;
    draft.at_line(rows[i].line.number);
    table.budget.step(cells.size());
    if (cells.size() != rows.size())
      draft.fail(fmt::format("the matrix is ragged or not square: it has {}, but row {} has {}",
                             base::counted(rows.size(), "row", "rows"), i + 1,
                             base::counted(cells.size(), "entry", "entries")));
    if (const auto bad = std::ranges::find_if_not(cells, is_bit); bad != cells.end())
      draft.fail(fmt::format("column {} of the matrix has {}, which is neither 0 nor 1",
                             bad - cells.begin() + 1, base::quote(bad->text)));
    for (Vertex j = 0; j <= i; ++j) {
      const bool entry = *as_bit(cells[j]);
      if (entry != as_bit(rows[j].cells[i]))
        draft.fail(
            fmt::format("the matrix is asymmetric: row {0}, column {1} is {2:d}, but row {1}, "
                        "column {0} is {3:d}",
                        i + 1, j + 1, entry, !entry));
      if (entry) draft.edge(i, j);
    }
  }
  return draft.finish();
}

bool looks_like_matrix(const TableText& table) {
  Meter meter(table.budget);
  char separator = blanks;
  const auto lines = std::span(table.lines).last(std::min<std::size_t>(table.lines.size(), 3));
  const std::vector<Row> rows = rows_of(lines, separator, meter);
  const auto has_bits = [](const Row& row) {
    const bool has_label = row.cells.size() > (as_number(row.cells[0].text) ? 3 : 2);
    return std::all_of(row.cells.begin() + (has_label ? 1 : 0), row.cells.end(), is_bit);
  };
  if (rows.size() < 2) return !rows.empty() && rows[0].cells.size() == 1 && has_bits(rows[0]);
  const Row& last_but_one = rows[rows.size() - 2];
  return last_but_one.cells.size() > 1 && has_bits(last_but_one) && has_bits(rows.back());
}

}  // namespace snortlab::formats
