#include "formats/census_table.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "formats/graph_line.hpp"
#include "formats/table.hpp"

namespace snortlab::formats {
namespace {

constexpr auto none = std::string_view::npos;
constexpr std::size_t most_columns = 1000;

bool is_field(std::string_view name) {
  constexpr std::string_view fields =
      "line n k board graph6 vertices edges min_degree max_degree components connected bipartite "
      "girth diameter outcome left_first right_first pairing left_stop right_stop temperature mean "
      "value";
  return std::ranges::count(base::words(fields), name) > 0;
}

}  // namespace

std::optional<CensusTable> CensusTable::find(const TableText& table) {
  if (table.lines.empty() || table.lines[0].text.size() > 100 * most_columns) return std::nullopt;
  CensusTable found;
  found.header_ = table.lines[0].text;
  found.gap_ = "\n";
  for (const std::string_view gap : {" ", "  ", ",", ";", "\t"})
    if (base::trim(found.header_).find(gap) != none) found.gap_ = gap;
  std::vector<std::string> names;
  for (const std::string_view cell : found.cells_of(found.header_))
    names.push_back(base::lower(cell));
  found.columns_ = names.size();

  const auto column_of = [&](const char* name) {
    return static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
  };
  found.has_boards_ = column_of("graph6") == names.size();
  found.graph_column_ = column_of(found.has_boards_ ? "board" : "graph6");
  const std::string_view below = table.lines.size() > 1 ? table.lines[1].text : "";
  if (found.graph_column_ < names.size()) {
    const std::string first = found.graphs_in(below);
    if (has_shape_of_code(code_on(first)) || is_board_line(code_on(first))) return found;
  }
  // One word may be the title of an edge list.
  const auto is_known = [](const std::string& name) { return name.empty() || is_field(name); };
  if (!std::ranges::all_of(names, is_known) || std::ranges::count_if(names, is_field) == 0 ||
      (names.size() == 1 && separator_of(below, table.budget)))
    return std::nullopt;
  if (found.graph_column_ < names.size()) return found;
  fail_at(table.lines[0].number,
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
        is_comment(line))
      continue;
    const auto cells = cells_of(line);
    const bool fits = cells.size() == columns_ && !cells[graph_column_].empty();
    graphs += fits ? name_in({cells[graph_column_], gap_[0] != ' ' && columns_ > 1}, blanks)
                   : std::string(line);
  }
  return graphs;
}

}  // namespace snortlab::formats
