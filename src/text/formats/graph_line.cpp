#include "formats/graph_line.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "graph/graph6.hpp"
#include "graph/syntax.hpp"

namespace snortlab::formats {
namespace {

constexpr bool in_range(char c) { return c >= '?' && c <= '~'; }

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

std::string_view code_on(std::string_view line) {
  if (!line.empty() && in_range(line.front()) && in_range(line.back())) return line;
  line = base::trim(line);
  for (const std::string_view prefix : {"\uFEFF", ">>graph6<<", ">>sparse6<<"})
    if (line.starts_with(prefix)) line = base::trim(line.substr(prefix.size()));
  return line.starts_with('#') || line == "\x1A" ? std::string_view() : line;
}

bool has_shape_of_code(std::string_view code) {
  const bool sparse = code.starts_with(':');
  if (sparse) code.remove_prefix(1);
  const std::size_t marks = code.starts_with("~~") ? 2 : code.starts_with('~') ? 1 : 0;
  const std::size_t digits = marks == 0 ? 1 : 3 * marks;
  if (code.size() < marks + digits || !std::ranges::all_of(code, in_range)) return false;
  std::int64_t vertices = 0;
  for (const char digit : code.substr(marks, digits)) vertices = vertices * 64 + (digit - '?');
  if (vertices > graph::max_vertices) return false;
  const std::int64_t pairs = vertices * (vertices - 1) / 2;
  return sparse || std::ssize(code.substr(marks + digits)) == (pairs + 5) / 6;
}

bool is_board_line(std::string_view code) {
  constexpr std::size_t longest_kind = 16;
  const std::size_t colon = code.substr(0, longest_kind).find(':');
  if (colon == none) return code.size() < longest_kind && base::lower(code) == "petersen";
  if (colon == 0 || !graph::is_board_syntax(code.substr(0, colon + 1))) return false;
  // Not the adjacency list `king: queen`, nor the edge `path:1 path:2`.
  const std::string kind = base::lower(base::trim(code.substr(0, colon)));
  const std::string_view rest = base::trim(code.substr(colon + 1));
  if (kind == "g6" || kind == "s6" || kind == "edges" || kind.ends_with("shape"))
    return !rest.empty();
  const std::string_view size = rest.substr(0, rest.find_first_of(",+ "));
  return (as_number(size) || size == "n") && rest.substr(0, rest.find('+')).find(':') == none;
}

graph::MarkedGraph decode_board(std::string_view code, base::Budget& budget) {
  // A census keeps the line as a key, and prints it.
  if (base::printable(code) != code)
    throw InputError(base::quote(code) + " has a byte that is not printable text");
  return graph::parse_board(code, budget);
}

graph::MarkedGraph decode(std::string_view code, base::Budget& budget) {
  return graph::MarkedGraph(code.starts_with(':') ? graph::from_sparse6(code, budget)
                                                  : graph::from_graph6(code, budget));
}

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
      CensusTable table{std::string(lines[k].text), separator, names.size(), column, has_boards};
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
