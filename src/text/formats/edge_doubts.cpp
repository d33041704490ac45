// The ways in which a row or a column of an edge list could be something else.
#include <algorithm>

#include "base/text.hpp"
#include "formats/edge_table.hpp"
#include "formats/graph_line.hpp"
#include "formats/names.hpp"

namespace snortlab::formats {
namespace {

/// -1 for any other text.
std::int64_t whole(const Row& row, std::size_t column) {
  return base::whole_number(row.at(column).text).value_or(-1);
}

/// `4 2` above two edges on at most four vertices.
void doubt_count(const Row& first, std::span<const Row> rest, ListDraft& draft) {
  const std::int64_t order = whole(first, 0);
  const std::int64_t size = whole(first, first.cells.size() - 1);
  const std::int64_t highest = order - (draft.find("0") && size != 0 ? 1 : 0);
  std::int64_t ascending = 0;
  bool is_an_edge_too = false;
  for (const Row& row : rest) {
    const auto [low, high] = std::minmax({whole(row, 0), whole(row, 1)});
    if (low < 0 || high > highest) return;
    if (low == whole(row, 0)) ++ascending;
    is_an_edge_too = is_an_edge_too || (high == order && low == whole(first, 1));
  }
  // Edges that are listed both ways may count once, and lists of neighbours have a row a vertex.
  const bool fits = first.cells.size() == 1 || size == std::ssize(rest) ||
                    (size == ascending && 2 * size == std::ssize(rest)) ||
                    (first.cells.size() == 3 && order == std::ssize(rest));
  if (order >= 0 && fits && !(is_an_edge_too && order == std::ssize(draft.names())))
    draft.doubt(Naming::option, first.line, "count the vertices and edges",
                "name the file's format");
}

/// Three numbers are two ends and a weight, unless the weight or a row's label comes earlier.
void doubt_columns(std::span<const Row> rows, ListDraft& draft) {
  const std::int64_t start = whole(rows[0], 0);
  bool is_labelled = start == 0 || start == 1;
  // `1 2`, `2 3` and so on is a path. R, which labels rows from 1, puts the labels in quotes.
  bool is_path = start == 1 && !rows[0].cells[0].quoted;
  for (std::int64_t k = 0; k < std::ssize(rows); ++k, draft.budget().step()) {
    const Row& row = rows[k];
    if (!is_numeral(row.at(1).text) || !is_numeral(row.at(2).text)) return;
    const auto has_point = [&](int j) { return row.cells[j].text.find('.') != none; };
    if (has_point(0) != has_point(1) && is_numeral(row.cells[0].text))
      draft.doubt(Naming::option, row.line, "have its weight before an end",
                  "add a header such as 'source weight target'");
    is_labelled = is_labelled && whole(row, 0) == start + k && has_point(1) == has_point(2) &&
                  row.cells[1].text != row.cells[2].text;
    is_path = is_path && whole(row, 1) == k + 2;
  }
  if (is_labelled && !is_path)
    draft.doubt(Naming::option, rows[0].line, "begin with a row label, not end with a weight",
                "add a header such as 'row source target'");
}

/// A last row such as `Total,12`, which begins with a new word and is unlike the first row.
void doubt_total(const EdgeTable& table, ListDraft& draft) {
  const auto kinds = [&](const Row& row) {
    return std::pair(is_numeral(row.at(table.source).text), is_numeral(row.at(table.target).text));
  };
  const Row& last = table.rows.back();
  const Cell word = last.at(table.source);
  if (kinds(last).first || (word.quoted && table.has_own_header()) ||
      draft.recurs(draft.declared(name_in(word, table.separator))))
    return;
  if (kinds(last) != kinds(table.rows[0]) ||
      (kinds(last).second && base::lower(word.text) == "total"))
    draft.doubt(Naming::option, last.line, "be a total or a note");
}

/// A title or a comment is passed over, so it must not look like an edge of this graph.
void doubt_lines_passed_over(const EdgeTable& table, const TableText& text, ListDraft& draft) {
  const Row& top = table.header ? *table.header : table.rows[0];
  const auto ends_of = [&](const Line& line) {
    Row row{line, split_cells(line.text, table.separator, text.budget)};
    if (row.cells.size() < top.cells.size() || row.cells.size() > top.width) row.cells.clear();
    return std::pair(row.at(table.source).text, row.at(table.target).text);
  };
  for (const Line& line : table.titles)
    if (const auto [u, v] = ends_of(line);
        !v.empty() && is_numeral(u) == is_numeral(v) &&
        (table.rows.empty() || is_numeral(u) || draft.find(u) || draft.find(v)))
      fail_at(line.number, base::quote(line.text) +
                               " may be a title, which takes '# ' before it, or an edge, which "
                               "belongs below the header");
  for (const Line& line : text.comments) {
    const std::size_t start = line.text.find_first_not_of("#%/ \t");
    if (start == none || base::is_space(line.text[start - 1])) continue;
    const std::string_view v = ends_of(line).second;
    if (!v.empty() &&
        (draft.find(v) || (line.number > top.line.number && table.separator != blanks)))
      draft.doubt(table.header ? Naming::option : Naming::ending, line, "be an edge and no comment",
                  "put its first entry in double quotes");
  }
}

}  // namespace

void doubt_edge_rows(const EdgeTable& table, const TableText& text, ListDraft& draft) {
  const std::span<const Row> rows = table.rows;
  if (table.header || !rows.empty()) doubt_lines_passed_over(table, text, draft);
  if (rows.empty()) return;
  if (table.header) return doubt_total(table, draft);
  doubt_count(rows[0], rows.subspan(1), draft);
  doubt_columns(rows, draft);
  const bool counts_columns = whole(rows[0], 0) == 0 && whole(rows[0], 1) == 1 && rows.size() > 1;
  if (counts_columns && table.separator != blanks && !draft.recurs(0) && !draft.recurs(1))
    draft.doubt(Naming::option, rows[0].line, "be pandas' header, which numbers the columns");
  // The rows of a census without their header, as `Bg,N` and `Bw,N`.
  const auto begins_with_graph = [&](const Row& row) {
    const auto v = draft.find(row.cells[0].text);
    return v && !draft.recurs(*v) && is_graph_line(row.cells[0].text);
  };
  if (std::ranges::all_of(rows, begins_with_graph))
    draft.doubt(Naming::ending, rows[0].line, "begin with a whole graph", "give each graph a line");
}

}  // namespace snortlab::formats
