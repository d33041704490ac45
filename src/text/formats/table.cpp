#include "formats/table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <map>

#include "base/text.hpp"

namespace snortlab::formats {
namespace {

class CellScanner {
 public:
  CellScanner(std::string_view line, char separator, Content content, base::Budget& budget)
      : line_(line), separator_(separator), content_(content), budget_(budget) {}

  std::vector<Cell> cells() {
    for (;; ++at_) {
      skip_padding();
      if (separator_ == blanks && (at_ >= line_.size() || at_comment())) break;
      if (separator_ == wide_gap || !line_.substr(at_).starts_with('"'))
        take_bare();
      else if (!take_quoted())
        return {};
      if (cells_.size() > max_cells) return {};
      budget_.step();
      if (cells_.size() > 1000 && std::has_single_bit(cells_.size()))
        const base::Reservation trial(budget_, 2 * sizeof(Cell) * cells_.size());
      if (at_ == line_.size() || !at_separator()) break;
    }
    return std::move(cells_);
  }

 private:
  bool at_separator() const {
    if (separator_ == wide_gap) return line_.substr(at_).starts_with("  ");
    return separator_ == blanks ? base::is_space(line_[at_]) : line_[at_] == separator_;
  }

  void skip_padding() {
    while (at_ < line_.size() && base::is_space(line_[at_]) &&
           (separator_ == blanks || line_[at_] != separator_))
      ++at_;
  }

  /// `#1` in the first two columns is a name.
  bool at_comment() const {
    return content_ == Content::names && line_[at_] == '#' && at_ > 0 &&
           base::is_space(line_[at_ - 1]) &&
           (cells_.size() >= 2 || at_ + 1 == line_.size() || base::is_space(line_[at_ + 1]));
  }

  bool take_quoted() {
    const std::size_t end = group_end(line_, at_);
    if (end == none) return false;
    cells_.push_back({base::trim(line_.substr(at_ + 1, end - at_ - 1)), true});
    at_ = end + 1;
    if (separator_ != blanks) skip_padding();
    return at_ == line_.size() || at_separator() || at_comment();
  }

  void take_bare() {
    const std::size_t start = at_;
    while (at_ < line_.size() && !at_separator() && !at_comment()) {
      budget_.step();
      // Looking again from each bracket after an unclosed one would take quadratic time.
      const std::size_t end =
          unclosed_ || content_ == Content::graphs ? none : group_end(line_, at_);
      unclosed_ = end == none;
      at_ = (unclosed_ ? at_ : end) + 1;
    }
    cells_.push_back({base::trim(line_.substr(start, at_ - start))});
  }

  std::string_view line_;
  char separator_;
  Content content_;
  base::Budget& budget_;
  std::size_t at_ = 0;
  bool unclosed_ = false;
  std::vector<Cell> cells_;
};

/// `1 2` as a cell shows that blanks are the real separator, as in `1 2 0,5` or `1,1 1,2`.
bool holds_several_numbers(const Cell& cell) {
  const std::size_t blank = cell.text.find_first_of(" \t");
  return !cell.quoted && blank != none && as_number(cell.text.substr(0, blank)) &&
         cell.text.find_first_not_of("0123456789.,eE+- \t") == none;
}

Row row_of(const Line& line, char separator, base::Budget& budget) {
  auto cells = split_cells(line.text, separator, budget);
  if (separator == '\t' && std::ranges::any_of(cells, holds_several_numbers))
    cells = split_cells(line.text, blanks, budget);
  if (cells.empty() && !base::trim(line.text).empty())
    fail_at(line.number, "a quoted name does not end properly, or the line has too many entries: " +
                             base::quote(line.text));
  const std::size_t width = cells.size();
  while (!cells.empty() && cells.back().text.empty()) cells.pop_back();
  return {line, std::move(cells), width};
}

void drop_margin(std::vector<Row>& rows) {
  std::ptrdiff_t margin = max_cells;
  for (const Row& row : rows) {
    const auto first = std::ranges::find_if(row.cells, [](Cell c) { return !c.text.empty(); });
    margin = std::min(margin, first - row.cells.begin());
  }
  for (Row& row : rows) {
    row.cells.erase(row.cells.begin(), row.cells.begin() + margin);
    row.width -= margin;
  }
}

bool needs_guard(std::string_view text) {
  const std::size_t first = text.find_first_not_of('\'');
  if (first == none) return false;
  if (text[first] == '-') return !base::whole_number(text.substr(first + 1));
  return text[first] == '=' || text[first] == '+' || text[first] == '@';
}

}  // namespace

bool is_decoration(std::string_view line) {
  line = base::trim(line);
  if (line.size() <= 5 && base::lower(line).starts_with("sep=")) return true;
  if (line.size() <= 16 && line.starts_with("```")) return true;
  if (line.find_first_not_of(" \t,;") == none) return true;
  return line.size() >= 3 && line.find_first_not_of("-=+| \t") == none;
}

std::vector<Cell> split_cells(std::string_view line, char separator, base::Budget& budget,
                              Content content) {
  return CellScanner(line, separator, content, budget).cells();
}

std::size_t group_end(std::string_view line, std::size_t at) {
  const char open = line[at];
  const char close = open == '(' ? ')' : open == '[' ? ']' : open == '{' ? '}' : '"';
  if (close == '"' && open != '"') return at;
  for (std::size_t depth = 1; ++at < line.size();) {
    if (open == '"' && line.substr(at).starts_with("\"\""))
      ++at;
    else if (line[at] == close && --depth == 0)
      return at;
    else if (line[at] == open)
      ++depth;
  }
  return none;
}

std::optional<char> separator_of(std::string_view line, base::Budget& budget) {
  for (const char separator : {'\t', ';', ',', '|', blanks}) {
    const auto cells = split_cells(base::trim(line), separator, budget);
    if (cells.size() > 1 && std::ranges::none_of(cells, holds_several_numbers)) return separator;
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
    Row row = row_of(line, separator, meter.budget());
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
  const bool guarded = separator != blanks && cell.text.starts_with('\'') && needs_guard(cell.text);
  const std::string_view text = cell.text.substr(guarded ? 1 : 0);
  std::string name;
  for (std::size_t i = 0; i < text.size(); i += cell.quoted && text[i] == '"' ? 2U : 1U)
    name.push_back(text[i]);
  return name;
}

TableText::TableText(std::string_view text, base::Budget& account)
    : budget(account), meter(account), lines(filled_lines(text, meter)) {
  std::size_t kept = 0;
  for (const Line& line : lines) {
    budget.step();
    if (is_comment(line.text)) {
      meter.spend(2 * sizeof(Line));
      comments.push_back(line);
      if (kept == 0 && !stated_format) stated_format = format_by_comment(line.text);
    } else if (!is_decoration(line.text)) {
      lines[kept++] = line;
    }
  }
  lines.resize(kept);
}

std::string in_quotes(std::string_view text) {
  std::string result = "\"";
  for (const char c : text) result.append(c == '"' ? 2 : 1, c);
  return result + '"';
}

std::string with_formula_guard(std::string_view text) {
  return (needs_guard(text) ? "'" : "") + std::string(text);
}

std::string csv_cell(std::string_view text) {
  std::string cell = with_formula_guard(text);
  return cell.find_first_of(",;\"") == none ? cell : in_quotes(cell);
}

}  // namespace snortlab::formats
