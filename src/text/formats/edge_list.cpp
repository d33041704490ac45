#include <algorithm>

#include "base/text.hpp"
#include "formats/edge_table.hpp"
#include "formats/names.hpp"
#include "formats/readers.hpp"

namespace snortlab::formats {
namespace {

/// One column more or less would shift the ends.
void require_edge(const Row& row, const Row& first_edge, const EdgeTable& table, Naming naming) {
  const auto require = [&](bool condition, const char* flaw) {
    if (!condition) throw Unclear(row.line, base::quote(row.line.text) + flaw);
  };
  const std::string_view u = row.at(table.source).text;
  const std::string_view v = row.at(table.target).text;
  require(!u.empty() && !v.empty(),
          " lacks an end of its edge. If it is a total or a note, put '# ' before it");
  const std::size_t size = row.cells.size() - (is_dictionary(row.cells.back().text) ? 1 : 0);
  if (table.header)
    return require(
        row.width >= table.header->cells.size() && size <= table.header->width,
        " does not have the header's columns. Name each, also one of row labels or weights");
  require(
      size <= 2 || (row.cells.size() == 3 && as_number(row.cells[2].text)),
      " is not two names and at most a number, and no header such as source,target names the ends");
  require(row.cells.size() == first_edge.cells.size(), " is not as long as the first edge's line");
  if (naming >= Naming::option || is_numeral(u) == is_numeral(v)) return;
  require(!is_point(u), " may be a place in a matrix and its entry");
  require(!base::whole_number(row.at(2).text),
          " has a word and two numbers, which may be the ends");
}

/// A name alone may be an isolated vertex. It may as well be a title, a count, half of an edge, or
/// a line of some other format.
void doubt_lone_name(const Row& row, const EdgeTable& table, Naming naming, ListDraft& draft) {
  const Cell cell = row.at(table.source);
  const bool has_separator = table.separator != blanks && row.width > 1;
  if (!cell.quoted && !has_separator && separator_of(cell.text, draft.budget()))
    throw Unclear(row.line, base::quote(cell.text) + " is not separated as the other lines are");
  const Vertex v = draft.declared(name_in(cell, table.separator));
  const bool is_plain = cell.quoted || is_one_word(cell.text) || is_point(cell.text);
  if (naming == Naming::none && !table.header && (draft.recurs(v) || !is_plain))
    throw Unclear(row.line, base::quote(cell.text) + " stands alone, where an edge has two names");
  const bool is_as_written = !table.header || (has_separator && !draft.has_edge(v));
  draft.doubt(is_as_written ? Naming::ending : Naming::option, row.line,
              "be a title, a count or half of an edge, and no isolated vertex",
              "delete it, or give the other end");
}

}  // namespace

Reading read_edge_list(const TableText& text, Naming naming) {
  const EdgeTable table(text);
  if (table.has_own_header()) naming = std::max(naming, Naming::ending);
  ListDraft draft(Format::edges, naming, text);
  if (table.has_arrows) draft.note_directed();
  const auto is_lone = [&](const Row& row) {
    return !row.at(table.source).text.empty() &&
           std::ranges::count(row.cells, "", &Cell::text) + 1 == std::ssize(row.cells);
  };
  const auto first_edge = std::ranges::find_if_not(table.rows, is_lone);
  for (const Row& row : table.rows) {
    if (!is_lone(row)) require_edge(row, *first_edge, table, naming);
    const Vertex u = draft.mention(row.at(table.source), row.line, table.separator);
    if (!is_lone(row))
      draft.join(u, draft.mention(row.at(table.target), row.line, table.separator));
  }

  if (!table.header) draft.doubt_odd_rows();
  for (const Row& row : table.rows)
    if (is_lone(row)) doubt_lone_name(row, table, naming, draft);
  if (naming < Naming::option) doubt_edge_rows(table, text, draft);
  return draft.finish_list(table.titles);
}

}  // namespace snortlab::formats
