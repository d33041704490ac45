#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "formats/edge_table.hpp"
#include "formats/names.hpp"
#include "formats/readers.hpp"

namespace snortlab::formats {
namespace {

/// Why the row is no edge, or nothing. One column more or less would shift the ends.
std::string flaw_of(const Row& row, const Row& first_edge, const EdgeTable& table, bool is_strict) {
  const auto& cells = row.cells;
  const bool has_attributes = is_dictionary(cells.back().text);
  if (row.at(table.source).text.empty() || row.at(table.target).text.empty())
    return "lacks an end of its edge. If it is a total or a note, put '# ' before it";
  if (table.header) {
    const std::size_t columns = table.header->cells.size();
    if (row.width >= columns && cells.size() <= table.header->width + (has_attributes ? 1 : 0))
      return {};
    return fmt::format(
        "has {} entries, but the header has {}. Name every column, also one of row labels or "
        "weights",
        row.width, columns);
  }
  if (cells.size() > 3 || (cells.size() == 3 && !as_number(cells[2].text) && !has_attributes))
    return "is not two names with at most a number after them, and no header such as source,target "
           "says which entries are the ends";
  if (cells.size() == 3 && !has_attributes && is_numeral(cells[0].text) &&
      !is_numeral(cells[1].text) && is_strict)
    return "has a word between two numbers, which may be the ends";
  if (is_point(cells[0].text) && is_numeral(cells[1].text) && is_strict)
    return "may be a place in a matrix and its entry";
  if (cells.size() == first_edge.cells.size()) return {};
  return fmt::format("has {} entries, but line {} has {}", cells.size(), first_edge.line.number,
                     first_edge.cells.size());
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
    if (const std::string flaw =
            is_lone(row) ? "" : flaw_of(row, *first_edge, table, naming < Naming::option);
        !flaw.empty())
      throw Unclear(row.line, base::quote(row.line.text) + ' ' + flaw);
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
