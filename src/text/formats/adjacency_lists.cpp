#include <algorithm>

#include "base/text.hpp"
#include "formats/list_draft.hpp"
#include "formats/readers.hpp"

namespace snortlab::formats {
namespace {

/// The names in `b c`, `b, c;` or `[b, c]`.
std::vector<Cell> names_in(std::string_view list, const Line& line, base::Budget& budget) {
  list = base::trim(list);
  if (list.ends_with(';')) list.remove_suffix(1);
  if ((list.starts_with('[') || list.starts_with('{')) && group_end(list, 0) == list.size() - 1)
    list = list.substr(1, list.size() - 2);
  auto cells = split_cells(list, separator_of(list, budget).value_or(blanks), budget);
  const auto is_several = [&](Cell cell) {
    return !cell.quoted && separator_of(cell.text, budget);
  };
  if ((cells.empty() && !base::trim(list).empty()) || std::ranges::any_of(cells, is_several))
    fail_at(line.number, base::quote(list) + " mixes separators, or has a quote that does not end");
  std::erase_if(cells, [](Cell cell) { return cell.text.empty(); });
  return cells;
}

/// Where the one colon of `name: ...` is, outside quotes and brackets.
std::optional<std::size_t> colon_in(std::string_view line) {
  std::optional<std::size_t> colon;
  for (std::size_t at = 0; at < line.size(); at = std::min(group_end(line, at), line.size()) + 1)
    if (line[at] == ':' && std::exchange(colon, at)) return std::nullopt;
  return colon;
}

/// The vertex, and then its neighbours.
std::vector<Cell> list_on(const Line& line, bool has_colons, base::Budget& budget) {
  if (!has_colons) return names_in(line.text, line, budget);
  const auto colon = colon_in(line.text);
  auto cells = split_cells(line.text.substr(0, colon.value_or(0)), blanks, budget);
  if (cells.size() != 1)
    fail_at(
        line.number,
        base::quote(line.text) +
            " is not a name, a colon and its neighbours. A name with a space needs double quotes");
  std::ranges::copy(names_in(line.text.substr(*colon + 1), line, budget),
                    std::back_inserter(cells));
  return cells;
}

/// Reads the first graph of `lines`, and removes its lines.
Reading take_graph(std::span<const Line>& lines, bool has_colons, Naming naming,
                   const TableText& table) {
  // Above lists with colons, a line that has none and begins with no number is a title.
  const auto is_title = [&](const Line& line) {
    return has_colons && !colon_in(line.text) &&
           !base::whole_number(base::trim(line.text).substr(0, 1));
  };
  const std::span titles(lines.begin(), std::ranges::find_if_not(lines, is_title));
  lines = lines.subspan(titles.size());

  // The heads come first, so that the vertices stand in their order.
  ListDraft draft(Format::adjlist, naming, table);
  std::vector<std::vector<Cell>> lists;
  for (std::size_t k = 0; k < lines.size(); ++k) {
    const bool is_apart = has_colons && k > 0 && lines[k].number > lines[k - 1].number + 1;
    const std::size_t next = is_apart && k + 1 < lines.size() && is_title(lines[k]) ? k + 1 : k;
    std::vector<Cell> list = list_on(lines[next], has_colons, table.budget);
    const bool is_again = !list.empty() && draft.find(name_in(list[0], blanks));
    if (is_again && is_apart) break;
    if (next != k) list = list_on(lines[k], has_colons, table.budget);
    if (is_again) draft.doubt(Naming::ending, lines[k], "begin a new graph", "leave a line blank");
    if (!list.empty()) draft.mention(list[0], lines[k]);
    draft.meter().spend(sizeof(Cell) * (3 + list.capacity()));
    lists.push_back(std::move(list));
  }

  // networkx, which dates its files, gives each vertex a line, but does not quote a name with a
  // space. And in a file of no named format, only such lines show that these are lists at all.
  const auto is_date = [](const Line& line) { return line.text.starts_with("# GMT "); };
  const bool lists_all =
      !has_colons && (naming == Naming::none || std::ranges::any_of(table.comments, is_date));
  for (std::size_t k = 0; k < lists.size(); ++k) {
    for (std::size_t other = 1; other < lists[k].size(); ++other) {
      const Cell& cell = lists[k][other];
      if (lists_all && !draft.find(name_in(cell, blanks)))
        fail_at(lines[k].number, base::quote(cell.text) +
                                     " has no line of its own. If it is part of a name with a "
                                     "space, save the graph as GraphML");
      const Vertex head = draft.mention(lists[k][0], lines[k]);
      draft.join(head, draft.mention(cell, lines[k]));
    }
  }
  for (const auto& [number, text] : titles)
    if (draft.find(base::words(base::trim(text).substr(0, max_name_bytes))[0]))
      fail_at(number, base::quote(text) + " may be a title, which takes '# ', or lack a colon");
  lines = lines.subspan(lists.size());
  draft.doubt_odd_rows();
  return draft.finish_list(titles);
}

}  // namespace

std::vector<Reading> read_adjacency_lists(const TableText& table, Naming naming) {
  const bool has_colons = looks_like_adjacency_lists(table);
  Meter meter(table.budget);
  std::vector<Reading> readings;
  for (std::span<const Line> lines = table.lines; readings.empty() || !lines.empty();)
    add_reading(readings, take_graph(lines, has_colons, naming, table), meter);
  return readings;
}

bool looks_like_adjacency_lists(const TableText& table) {
  const auto is_list = [&](const Line& line) {
    table.budget.step(line.text.size());
    return colon_in(line.text).has_value();
  };
  return 2 * std::ranges::count_if(table.lines, is_list) > std::ssize(table.lines);
}

}  // namespace snortlab::formats
