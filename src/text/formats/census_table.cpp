#include "formats/census_table.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "formats/census_fields.hpp"
#include "formats/graph_line.hpp"
#include "formats/table.hpp"

namespace snortlab::formats {
namespace {

constexpr auto none = std::string_view::npos;
constexpr std::size_t most_columns = 1000;
constexpr std::size_t most_titles = 3;

/// Around a block that was copied from Markdown.
bool is_fence(std::string_view line) { return line.starts_with("```") && !has_shape_of_code(line); }

const fields::FieldInfo* field_named(std::string_view name) {
  const auto found = std::ranges::find(fields::field_table, name, &fields::FieldInfo::name);
  return found == fields::field_table.end() ? nullptr : &*found;
}

bool is_field(std::string_view name) { return field_named(name) != nullptr; }

/// With what stands in quotes or in brackets left out.
std::string outline_of(std::string_view text, bool with_brackets) {
  std::string outline;
  int depth = 0;
  bool in_quotes = false;
  for (const char c : text) {
    if (c == '"') in_quotes = !in_quotes;
    if (!in_quotes && !with_brackets)
      depth += c == '{' || c == '(' ? 1 : c == '}' || c == ')' ? -1 : 0;
    outline += in_quotes || depth > 0 ? '"' : c;
  }
  return outline;
}

/// Whether it has a field, and no word that an expression could not have.
bool is_expression(std::string_view text) {
  std::string plain = outline_of(text, true);
  std::ranges::replace_if(
      plain, [](char c) { return std::string_view("\"<>=!()+-*/%&|.").find(c) != none; }, ' ');
  const auto is_known = [](std::string_view word) {
    return is_field(word) || base::whole_number(word) ||
           std::ranges::count(base::words("and or not true false count p l r"), word) > 0;
  };
  const auto words = base::words(plain);
  return std::ranges::all_of(words, is_known) && std::ranges::any_of(words, is_field);
}

/// A field, an expression, a group's count, or a pivot's column such as "k=3".
bool is_heading(std::string cell) {
  for (std::size_t at = 0; (at = cell.find("\"\"", at)) != none;) cell.erase(at++, 1);
  return cell == "count" || is_expression(cell) || is_expression(cell.substr(0, cell.find('=')));
}

}  // namespace

CensusTable::CensusTable(std::string_view header) : header_(header), gap_("\n") {
  const std::string outline = outline_of(base::trim(header_), false);
  for (const std::string_view gap : {" ", "  ", ",", ";", "\t"})
    if (outline.find(gap) != none) gap_ = gap;
  for (const std::string_view cell : cells_of(header_)) names_.push_back(base::lower(cell));

  const auto column_of = [&](const char* name) {
    return static_cast<std::size_t>(std::ranges::find(names_, name) - names_.begin());
  };
  has_boards_ = column_of("graph6") == names_.size();
  graph_column_ = column_of(has_boards_ ? "board" : "graph6");
}

bool CensusTable::has_graph_in(std::string_view row) const {
  if (graph_column_ == names_.size()) return false;
  const std::string graph = graphs_in(row);
  return has_shape_of_code(code_on(graph)) || is_board_line(code_on(graph));
}

std::optional<CensusTable> CensusTable::find(const TableText& table) {
  const auto line = [&](std::size_t k) {
    return k < table.lines.size() ? table.lines[k].text : "";
  };
  std::vector<std::string> titles;
  for (std::size_t k = 0; k <= most_titles && line(k).size() <= 100 * most_columns; ++k) {
    CensusTable found(line(k));
    found.titles_ = titles;
    // Below a line of two cells, this one may be an edge between `board` and `value`.
    const auto is_title = [&](const std::string& title) {
      const auto cells = found.cells_of(title);
      return is_fence(title) || (found.names_.size() > 1 && found.gap_ != " " &&
                                 std::ranges::count(cells, "") + 1 >= std::ssize(cells));
    };
    if (found.has_graph_in(line(k + 1)) && std::ranges::all_of(titles, is_title) &&
        (k == 0 || std::ranges::all_of(found.names_, is_heading)))
      return found;
    if (has_shape_of_code(code_on(line(k))) || is_board_line(code_on(line(k)))) break;
    titles.emplace_back(line(k));
  }

  const std::size_t top = is_fence(line(0)) ? 1 : 0;
  if (line(top).empty() || line(top).size() > 100 * most_columns) return std::nullopt;
  CensusTable found(line(top));
  std::vector<std::string> names = found.names_;
  const std::string_view below = line(top + 1);
  // A census puts no single space between its columns, but an expression may have some.
  const auto is_plain = [](const std::string& name) { return name.empty() || is_field(name); };
  if (found.gap_ == " " && !std::ranges::all_of(names, is_plain)) {
    found.gap_ = "\n";
    names = {base::lower(found.cells_of(found.header_)[0])};
    found.graph_column_ = 1;
  }
  const auto is_known = [](const std::string& name) { return name.empty() || is_heading(name); };
  const auto has_field = [](const std::string& name) {
    return name != "count" && is_heading(name);
  };
  if (!std::ranges::all_of(names, is_known) || std::ranges::none_of(names, has_field))
    return std::nullopt;
  // One heading may be the title of an edge list, unless its cells are lists.
  const fields::FieldInfo* const field = field_named(names[0]);
  if (names.size() == 1 && separator_of(below, table.budget) &&
      (field == nullptr || field->type != fields::Type::list))
    return std::nullopt;
  if (found.graph_column_ < names.size()) return found;
  fail_at(table.lines[top].number,
          "this is the header of a census without the field graph6 or board, so the table has no "
          "graphs in it");
}

/// Brackets mean nothing here, since graph6 has them.
std::vector<std::string_view> CensusTable::cells_of(std::string_view line) const {
  std::vector<std::string_view> cells;
  while (cells.size() < most_columns) {
    if (gap_[0] == ' ') line = base::trim(line);
    std::size_t end = 0;
    while (line.substr(end).starts_with('"'))
      end = std::min(group_end(line, end), line.size() - 1) + 1;
    end = line.find(gap_, end);
    std::string_view cell = base::trim(line.substr(0, end));
    if (cell.size() > 1 && cell.starts_with('"') && cell.ends_with('"'))
      cell = base::trim(cell.substr(1, cell.size() - 2));
    cells.push_back(without_formula_guard(cell));
    if (end == none) break;
    line.remove_prefix(end + gap_.size());
  }
  return cells;
}

std::string CensusTable::graphs_in(std::string_view lines) const {
  std::string graphs;
  for (; !lines.empty(); graphs += '\n') {
    const std::string_view line = take_line(lines);
    if (line == header_ || line.find_first_not_of(" \t,;") == none || is_decoration(line) ||
        is_comment(line) || is_fence(line) || std::ranges::count(titles_, line) > 0)
      continue;
    const auto cells = cells_of(line);
    const bool fits = cells.size() == names_.size() && !cells[graph_column_].empty();
    graphs += fits ? name_in({cells[graph_column_], gap_[0] != ' ' && names_.size() > 1}, blanks)
                   : std::string(line);
  }
  return graphs;
}

}  // namespace snortlab::formats
