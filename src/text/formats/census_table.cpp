#include "formats/census_table.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "formats/graph_line.hpp"

namespace snortlab::formats {
namespace {

std::vector<Cell> cells_of(std::string_view line, char separator, base::Budget& budget) {
  if (separator == wide_gap) line = base::trim(line);
  return split_cells(line, separator, budget, Content::graphs);
}

std::string graph_in(std::string_view row, const CensusTable& table, base::Budget& budget) {
  const std::vector<Cell> cells = cells_of(row, table.separator, budget);
  const bool fits = cells.size() == table.columns && !cells[table.graph_column].text.empty();
  return fits ? name_in(cells[table.graph_column], table.separator) : std::string(row);
}

}  // namespace

std::optional<CensusTable> CensusTable::find(const TableText& text) {
  const std::span<const Line> lines = text.lines;
  for (std::size_t k = 0; k < std::min(lines.size(), max_title_lines + 1); ++k) {
    for (const char separator : {'\t', ';', ',', wide_gap, blanks}) {
      std::vector<std::string> names;
      for (const Cell& cell :
           cells_of(lines[k].text.substr(0, max_header_bytes), separator, text.budget))
        names.push_back(base::lower(cell.text));
      const bool has_boards = std::ranges::count(names, "graph6") == 0;
      const std::size_t column =
          std::ranges::find(names, has_boards ? "board" : "graph6") - names.begin();
      if (column == names.size()) continue;
      const CensusTable table{std::string(lines[k].text), separator, names.size(), column,
                              has_boards};
      // Below a full row, this one may be an edge between `board` and `value`.
      const auto is_title = [&](const Line& line) {
        const auto cells = cells_of(line.text, separator, text.budget);
        return std::ssize(cells) - std::ranges::count(cells, "", &Cell::text) < std::ssize(names);
      };
      const auto has_graph = [&](const Line& line) {
        return is_graph_line(graph_in(line.text, table, text.budget));
      };
      const auto rows = lines.subspan(k + 1, std::min(max_title_lines, lines.size() - k - 1));
      if (std::ranges::all_of(lines.first(k), is_title) &&
          (rows.empty() ? separator != blanks : std::ranges::any_of(rows, has_graph)))
        return table;
    }
  }
  return std::nullopt;
}

std::string CensusTable::graphs_in(std::string_view lines, base::Budget& budget) {
  std::string graphs;
  for (; !lines.empty(); graphs += '\n') {
    const std::string_view line = take_line(lines);
    is_below_header = is_below_header || line == header;
    if (is_below_header && line != header && !is_decoration(line) && !is_comment(line))
      graphs += graph_in(line, *this, budget);
  }
  return graphs;
}

}  // namespace snortlab::formats
