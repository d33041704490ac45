#include "formats/edge_table.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "formats/names.hpp"
#include "formats/readers.hpp"

namespace snortlab::formats {
namespace {

/// In pairs, for the two ends. Vertices are often named like those from `tail head` on.
constexpr std::string_view known_headings =
    "source target  from to  src dst  src dest  source destination  sourceid targetid  "
    "sourcenode targetnode  fromnode tonode  fromnodeid tonodeid  "
    "tail head  node1 node2  nodea nodeb  vertex1 vertex2  vertexa vertexb";

struct Header {
  /// In TableText::lines.
  std::size_t index;
  char separator;
  std::vector<Cell> cells;
  std::size_t source;
  std::size_t target;
  bool is_like_vertices;
};

std::optional<Header> header_at(std::size_t index, const TableText& text) {
  const std::string_view line = text.lines[index].text.substr(0, max_header_bytes);
  const char separator = separator_of(line, text.budget).value_or(blanks);
  const std::vector<Cell> cells = split_cells(line, separator, text.budget);
  // "Source_ID" and "source id" are "sourceid".
  std::vector<std::string> names;
  for (const Cell& cell : cells)
    std::erase_if(names.emplace_back(base::lower(as_seen(cell.text))),
                  [](char c) { return c == ' ' || c == '_' || c == '-' || c == '.'; });
  const auto known = base::words(known_headings);
  bool is_like_vertices = false;
  for (std::size_t k = 0; k < known.size(); k += 2) {
    is_like_vertices = is_like_vertices || known[k] == "tail";
    const std::size_t u = std::ranges::find(names, known[k]) - names.begin();
    const std::size_t v = std::ranges::find(names, known[k + 1]) - names.begin();
    if (std::max(u, v) == names.size()) continue;
    // "Roads from Ely to York" is a title, unless it heads as many columns.
    const std::string_view next = index + 1 < text.lines.size() ? text.lines[index + 1].text : "";
    if (separator != blanks || u + 1 == v ||
        split_cells(next, blanks, text.budget).size() == cells.size())
      return Header{index, separator, cells, u, v, is_like_vertices};
  }
  return std::nullopt;
}

/// Whether a vertex on this line is named like one of the header's ends, as `node3` is like
/// `node1`.
bool has_like_name(const Line& line, const Header& header, base::Budget& budget) {
  const std::size_t stem = header.is_like_vertices ? 4 : max_name_bytes;
  const auto is_like = [&](const Cell& cell) {
    const std::string_view name = cell.text.substr(0, stem);
    return (!cell.quoted || header.is_like_vertices) &&
           (name == header.cells[header.source].text.substr(0, stem) ||
            name == header.cells[header.target].text.substr(0, stem));
  };
  const auto cells = split_cells(line.text, header.separator, budget);
  return cells.size() == header.cells.size() &&
         (is_like(cells[header.source]) || is_like(cells[header.target]));
}

std::optional<Header> find_header(const TableText& text) {
  const std::size_t candidates = text.stated_format ? 1 : max_title_lines + 1;
  for (std::size_t index = 0; index < std::min(candidates, text.lines.size()); ++index) {
    auto header = header_at(index, text);
    if (!header || (text.stated_format && header->separator == blanks)) continue;
    const Line& line = text.lines[index];
    const auto like = std::ranges::find_if(text.lines, [&](const Line& other) {
      return other.text != line.text && has_like_name(other, *header, text.budget);
    });
    if (like == text.lines.end()) return header;
    if (header->is_like_vertices) break;
    fail_at(line.number,
            fmt::format("{} may be a header or an edge, since line {} has a vertex of that name. "
                        "For a header, put that vertex in double quotes. For an edge, separate by "
                        "spaces and begin with the line '# source target'",
                        base::quote(line.text), like->number));
  }
  return std::nullopt;
}

}  // namespace

EdgeTable::EdgeTable(const TableText& text) : meter(text.budget) {
  const auto found = find_header(text);
  separator = found ? found->separator : usual_separator(text.lines, text.budget);
  titles = std::span(text.lines).first(found ? found->index : 0);
  rows = split_rows(std::span(text.lines).subspan(titles.size()), separator, meter);
  if (found) {
    header = rows[0];
    const std::size_t margin =
        split_cells(header->line.text, separator, text.budget).size() - header->width;
    source = found->source - margin;
    target = found->target - margin;
    // Files that were joined repeat it.
    std::erase_if(rows, [&](const Row& row) { return row.line.text == header->line.text; });
    return;
  }
  for (Row& row : rows) {
    // Several tabs may line up two columns.
    if (separator == '\t' && !row.cells[0].text.empty())
      std::erase_if(row.cells, [](Cell cell) { return cell.text.empty(); });
    const std::string_view middle =
        row.cells.size() < 3 || row.cells[1].quoted ? "" : row.cells[1].text;
    if (middle == "--" || middle == "-" || middle == "->") row.cells.erase(row.cells.begin() + 1);
    has_arrows = has_arrows || middle == "->";
  }
}

bool EdgeTable::has_own_header() const {
  return header && separator != blanks && header->cells.size() == 2 && !header->cells[0].quoted &&
         base::lower(header->cells[0].text) == "source" &&
         base::lower(header->cells[1].text) == "target";
}

bool has_edge_list_header(const TableText& table) { return find_header(table).has_value(); }

}  // namespace snortlab::formats
