#include "formats/table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <map>

#include "base/text.hpp"
#include "formats/limits.hpp"

namespace snortlab::formats {
namespace {

constexpr auto none = std::string_view::npos;

class CellScanner {
 public:
  CellScanner(std::string_view line, char separator, base::Budget& budget)
      : line_(line), separator_(separator), budget_(budget) {}

  std::optional<std::vector<Cell>> cells() {
    for (;; ++at_) {
      skip_padding();
      if (separator_ == blanks && (at_ >= line_.size() || at_comment())) break;
      if (!(line_.substr(at_).starts_with('"') ? take_quoted() : take_bare())) return std::nullopt;
      if (cells_.size() > max_cells) return std::nullopt;
      budget_.step();
      if (cells_.size() > 1000 && std::has_single_bit(cells_.size()))
        const base::Reservation trial(budget_, 2 * sizeof(Cell) * cells_.size());
      if (at_ == line_.size() || !is_separator(line_[at_])) break;
    }
    return std::move(cells_);
  }

 private:
  bool is_separator(char c) const {
    return separator_ == blanks ? base::is_space(c) : c == separator_;
  }

  void skip_padding() {
    while (at_ < line_.size() && base::is_space(line_[at_]) &&
           (separator_ == blanks || line_[at_] != separator_))
      ++at_;
  }

  /// `#1` in the first two columns is a name.
  bool at_comment() const {
    return line_[at_] == '#' && at_ > 0 && base::is_space(line_[at_ - 1]) &&
           (cells_.size() >= 2 || at_ + 1 == line_.size() || base::is_space(line_[at_ + 1]));
  }

  bool take_quoted() {
    std::size_t end = line_.find('"', at_ + 1);
    while (end != none && line_.substr(end).starts_with("\"\"")) end = line_.find('"', end + 2);
    if (end == none) return false;
    cells_.push_back({base::trim(line_.substr(at_ + 1, end - at_ - 1)), true});
    at_ = end + 1;
    if (separator_ != blanks) skip_padding();
    return at_ == line_.size() || is_separator(line_[at_]) || at_comment();
  }

  bool take_bare() {
    const std::size_t start = at_;
    while (at_ < line_.size() && !is_separator(line_[at_]) && !at_comment()) {
      budget_.step();
      // Looking again from each bracket after an unclosed one would take quadratic time.
      const std::size_t end = unclosed_ ? none : group_end(line_, at_);
      unclosed_ = end == none;
      at_ = (unclosed_ ? at_ : end) + 1;
    }
    cells_.push_back({base::trim(line_.substr(start, at_ - start))});
    return true;
  }

  std::string_view line_;
  char separator_;
  base::Budget& budget_;
  std::size_t at_ = 0;
  bool unclosed_ = false;
  std::vector<Cell> cells_;
};

/// `1 2` as a cell shows that blanks are the real separator, as in `1 2 0,5` or `1,1 1,2`.
bool holds_several_numbers(const Cell& cell) {
  if (cell.quoted || cell.text.find_first_of(" \t") == none) return false;
  return std::ranges::all_of(pieces_of(cell.text, " \t"),
                             [](auto word) { return !!as_number(word); });
}

std::vector<Cell> cells_of(const Line& line, char separator, base::Budget& budget) {
  auto cells = split_cells(line.text, separator, budget);
  if (separator == '\t' && cells && std::ranges::any_of(*cells, holds_several_numbers))
    cells = split_cells(line.text, blanks, budget);
  if (!cells)
    fail_at(line.number, "a quoted name does not end properly, or the line has too many entries: " +
                             base::quote(line.text));
  while (!cells->empty() && cells->back().text.empty()) cells->pop_back();
  return std::move(*cells);
}

void drop_margin(std::vector<Row>& rows) {
  std::ptrdiff_t margin = max_cells;
  for (const Row& row : rows) {
    const auto first = std::ranges::find_if(row.cells, [](Cell c) { return !c.text.empty(); });
    margin = std::min(margin, first - row.cells.begin());
  }
  for (Row& row : rows) row.cells.erase(row.cells.begin(), row.cells.begin() + margin);
}

bool needs_guard(std::string_view text) {
  const std::size_t first = text.find_first_not_of('\'');
  if (first == std::string_view::npos) return false;
  if (text[first] == '-') return !base::whole_number(text.substr(first + 1));
  return text[first] == '=' || text[first] == '+' || text[first] == '@';
}

}  // namespace

bool is_decoration(std::string_view line) {
  line = base::trim(line);
  if (line.size() <= 5 && base::lower(line).starts_with("sep=")) return true;
  return line.size() >= 3 && line.find_first_not_of("-=+| \t") == none;
}

std::optional<std::vector<Cell>> split_cells(std::string_view line, char separator,
                                             base::Budget& budget) {
  return CellScanner(line, separator, budget).cells();
}

std::size_t group_end(std::string_view line, std::size_t at) {
  const char open = line[at];
  const char close = open == '(' ? ')' : open == '[' ? ']' : open == '{' ? '}' : '"';
  if (close == '"' && open != '"') return at;
  for (std::size_t depth = 1; ++at < line.size();) {
    if (line[at] == close && --depth == 0) return at;
    if (line[at] == open) ++depth;
  }
  return none;
}

std::optional<char> separator_of(std::string_view line, base::Budget& budget) {
  for (const char separator : {'\t', ';', ',', '|', blanks}) {
    const auto cells = split_cells(base::trim(line), separator, budget);
    if (cells && cells->size() > 1 && std::ranges::none_of(*cells, holds_several_numbers))
      return separator;
  }
  return std::nullopt;
}

char usual_separator(std::span<const Line> lines, base::Budget& budget) {
  constexpr std::size_t voters = 1000;
  std::map<char, std::size_t> votes;
  char winner = blanks;
  // A tie goes to the later lines, because titles come first.
  for (const Line& line : lines.first(std::min(voters, lines.size())))
    if (const auto vote = separator_of(line.text, budget); vote && ++votes[*vote] >= votes[winner])
      winner = *vote;
  return winner;
}

std::vector<Row> split_rows(std::span<const Line> lines, char separator, Meter& meter) {
  std::vector<Row> rows;
  rows.reserve(lines.size());
  std::size_t cells = 0;
  for (const Line& line : lines) {
    Row row{line, cells_of(line, separator, meter.budget())};
    meter.spend(sizeof(Row) + sizeof(Cell) * (1 + row.cells.capacity()));
    cells += row.cells.size();
    if (cells > max_cells)
      fail_at(line.number, fmt::format("more than the limit of {} entries", max_cells));
    if (!row.cells.empty()) rows.push_back(std::move(row));
  }
  drop_margin(rows);
  return rows;
}

std::string name_in(const Cell& cell, char separator) {
  const std::string_view text = separator == blanks ? cell.text : without_formula_guard(cell.text);
  std::string name;
  for (std::size_t i = 0; i < text.size(); i += cell.quoted && text[i] == '"' ? 2U : 1U)
    name.push_back(text[i]);
  return name;
}

bool is_number(const Cell& cell) { return as_number(cell.text).has_value(); }

bool is_dictionary(const Cell& cell) {
  return cell.text == "{}" ||
         (cell.text.starts_with('{') && cell.text.ends_with('}') && cell.text.find(':') != none);
}

void require_name(const Cell& cell, const Line& line) {
  if (cell.quoted) return;
  if (is_spreadsheet_error(cell.text))
    fail_at(line.number, base::quote(cell.text) + " is a spreadsheet's error, not a name");
  if (is_dictionary(cell))
    fail_at(line.number, base::quote(cell.text) +
                             " is an edge's attributes, not a name. If this is networkx's "
                             "multi-line adjacency list, save the graph with write_adjlist");
}

TableText::TableText(std::string_view text, base::Budget& account)
    : budget(account), meter(account), lines(filled_lines(text, meter)) {
  std::size_t kept = 0;
  for (const Line& line : lines) {
    budget.step();
    if (is_comment(line.text)) {
      meter.spend(2 * sizeof(Line));
      (kept == 0 ? opening_comments : later_comments).push_back(line);
    } else if (!is_decoration(line.text)) {
      lines[kept++] = line;
    }
  }
  lines.resize(kept);
}

bool TableText::declares(std::string_view words) const {
  return std::ranges::any_of(opening_comments, [&](const Line& line) {
    budget.step();
    return base::lower(base::trim(base::trim(line.text).substr(1))) == words;
  });
}

std::string in_quotes(std::string_view text) {
  std::string result = "\"";
  for (const char c : text) result.append(c == '"' ? 2 : 1, c);
  return result + '"';
}

std::string with_formula_guard(std::string_view text) {
  return (needs_guard(text) ? "'" : "") + std::string(text);
}

std::string_view without_formula_guard(std::string_view cell) {
  return cell.starts_with('\'') && needs_guard(cell) ? cell.substr(1) : cell;
}

std::string csv_cell(std::string_view text) {
  std::string cell = with_formula_guard(text);
  return cell.find_first_of(",;\"") == std::string::npos ? cell : in_quotes(cell);
}

}  // namespace snortlab::formats
