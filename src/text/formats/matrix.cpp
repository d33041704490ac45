#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "formats/readers.hpp"

namespace snortlab::formats {
namespace {

std::optional<bool> as_bit(const Cell& cell) {
  if (const auto number = as_number(cell.text))
    return *number == 0 || *number == 1 ? std::optional(*number == 1) : std::nullopt;
  const std::string word = base::lower(cell.text);
  return word == "true" || word == "false" ? std::optional(word == "true") : std::nullopt;
}

bool is_bit(const Cell& cell) { return as_bit(cell).has_value(); }

/// Without the brackets that Python, numpy and Sage print around rows.
std::vector<Line> without_brackets(std::span<const Line> lines, Meter& meter) {
  std::vector<Line> result;
  for (const Line& line : lines) {
    meter.spend(2 * sizeof(Line));
    std::string_view text = line.text;
    if (base::trim(text).starts_with('[')) {
      text = text.substr(0, text.find_last_not_of(" \t[],") + 1);
      text.remove_prefix(std::min(text.find_first_not_of(" \t["), text.size()));
    }
    if (text.find_first_not_of(" \t]") != std::string_view::npos)
      result.push_back({line.number, text});
  }
  return result;
}

/// The rows, with `0101` cut into four cells.
std::vector<Row> cut(std::span<const Line> lines, char separator, Meter& meter) {
  std::vector<Row> rows = split_rows(lines, separator, meter);
  if (rows.empty() || rows.back().cells.size() > 1) return rows;
  for (Row& row : rows) {
    const std::string_view digits = row.cells[0].text;
    if (row.cells.size() > 1 || digits.find_first_not_of("01") != std::string_view::npos) continue;
    meter.spend(sizeof(Cell) * digits.size());
    row.cells.clear();
    row.cells.reserve(digits.size());
    for (std::size_t k = 0; k < digits.size(); ++k) row.cells.push_back({digits.substr(k, 1)});
  }
  return rows;
}

class MatrixReader {
 public:
  explicit MatrixReader(const TableText& table) : draft_(Format::matrix, table.budget) {
    const std::vector<Line> lines = without_brackets(table.lines, draft_.meter());
    separator_ = usual_separator(lines, table.budget);
    rows_ = cut(lines, separator_, draft_.meter());
  }

  Reading read() {
    read_heading();
    for (std::size_t i = 0; i < rows_.size(); ++i) check_row(i);
    for (Vertex i = 0; i < rows_.size(); ++i) {
      draft_.at_line(rows_[i].line.number);
      draft_.budget().step(i);
      for (Vertex j = 0; j <= i; ++j) {
        if (entry(i, j) != entry(j, i))
          draft_.fail(fmt::format(
              "the matrix is asymmetric: row {0}, column {1} is {2:d}, but row {1}, column {0} is "
              "{3:d}",
              i + 1, j + 1, entry(i, j), entry(j, i)));
        if (entry(i, j)) draft_.edge(i, j);
      }
    }
    return draft_.finish();
  }

 private:
  /// Takes away a line of column names, a count or a title, and names the vertices.
  void read_heading() {
    // Only the last line that is no row can name the columns.
    while (rows_.size() > 2 && is_title(rows_[0]) && !is_row(rows_[1])) pass_over_first();
    if (rows_.size() > 1 && names_columns()) return read_names();
    if (rows_.size() > 1 && rows_[0].cells.size() == 1 &&
        base::whole_number(rows_[0].cells[0].text) == std::ssize(rows_) - 1)
      rows_.erase(rows_.begin());
    else if (rows_.size() > 1 && is_title(rows_[0]))
      pass_over_first();
    draft_.declare_numbered(std::ssize(rows_), 1);
  }

  static bool is_row(const Row& row) {
    return 2 * std::ranges::count_if(row.cells, is_bit) > std::ssize(row.cells);
  }

  static bool is_title(const Row& row) { return !is_number(row.cells[0]) && !is_row(row); }

  void pass_over_first() {
    if (++titles_ > 100) draft_.fail("this is not a matrix of 0 and 1");
    draft_.at_line(rows_[0].line.number);
    draft_.warn(base::quote(rows_[0].line.text) + " is passed over as a title");
    rows_.erase(rows_.begin());
  }

  [[nodiscard]] bool names_columns() const {
    const std::size_t size = rows_.size() - 1;
    const auto& cells = rows_[0].cells;
    std::set<std::string_view> distinct;
    for (const Cell& cell : cells) distinct.insert(cell.text);
    if (distinct.size() < cells.size() || std::ranges::all_of(cells, is_bit)) return false;
    if (cells[0].text.empty() && cells.size() != size + 1)
      fail_at(rows_[0].line.number,
              fmt::format("the matrix is not square: {} columns are named, and {} rows follow",
                          cells.size() - 1, size));
    if (cells[0].text.empty()) return true;
    if (rows_[1].cells.size() != size + 1)
      return cells.size() == size && rows_[1].cells.size() == size;
    return cells.back().text == rows_.back().cells[0].text &&
           (cells.size() == size || (cells.size() == size + 1 && !is_number(cells[0])));
  }

  void read_names() {
    const std::size_t size = rows_.size() - 1;
    const bool rows_are_named = std::max(rows_[0].cells.size(), rows_[1].cells.size()) > size;
    const auto names = std::span(rows_[0].cells).last(size);
    for (std::size_t k = 0; k < size; ++k) {
      draft_.at_line(rows_[0].line.number);
      draft_.declare(name_in(names[k], separator_));
      if (!rows_are_named) continue;
      Row& row = rows_[k + 1];
      if (row.cells[0].text != names[k].text)
        fail_at(row.line.number,
                fmt::format("row {} of the matrix is named {}, but its column {}", k + 1,
                            base::quote(row.cells[0].text), base::quote(names[k].text)));
      row.cells.erase(row.cells.begin());
    }
    rows_.erase(rows_.begin());
  }

  void check_row(std::size_t i) {
    const Row& row = rows_[i];
    draft_.at_line(row.line.number);
    draft_.budget().step(row.cells.size());
    if (row.cells.size() != rows_.size())
      draft_.fail(fmt::format("the matrix is ragged or not square: it has {}, but row {} has {}",
                              base::counted(rows_.size(), "row", "rows"), i + 1,
                              base::counted(row.cells.size(), "entry", "entries")));
    if (const auto bad = std::ranges::find_if_not(row.cells, is_bit); bad != row.cells.end())
      draft_.fail(fmt::format("column {} of the matrix has {}, which is neither 0 nor 1",
                              bad - row.cells.begin() + 1, base::quote(bad->text)));
  }

  [[nodiscard]] bool entry(Vertex i, Vertex j) const { return *as_bit(rows_[i].cells[j]); }

  Draft draft_;
  char separator_ = blanks;
  std::vector<Row> rows_;
  int titles_ = 0;
};

}  // namespace

Reading read_matrix(const TableText& table) { return MatrixReader(table).read(); }

bool looks_like_matrix(const TableText& table) {
  constexpr std::size_t sample = 20;
  const auto last = std::span(table.lines).last(std::min(sample, table.lines.size()));
  Meter meter(table.budget);
  const std::vector<Line> lines = without_brackets(last, meter);
  const char separator = usual_separator(lines, table.budget);
  std::size_t rows_of_bits = 0;
  for (const Line& line : lines) {
    const std::string_view text = base::trim(line.text);
    const auto cells = split_cells(text, separator, table.budget).value_or(std::vector<Cell>());
    const auto bits = static_cast<std::size_t>(std::ranges::count_if(cells, is_bit));
    const auto empty = std::ranges::count(cells, std::string_view(), &Cell::text);
    // The first cell may name the row.
    if (text.find_first_not_of("01") == std::string_view::npos ||
        (bits >= 2 && bits + empty + 1 >= cells.size()))
      ++rows_of_bits;
  }
  return 2 * rows_of_bits > lines.size() || (rows_of_bits >= 2 && lines.size() <= 6);
}

}  // namespace snortlab::formats
