#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "base/text.hpp"
#include "formats/readers.hpp"

namespace snortlab::formats {
namespace {

constexpr auto none = std::string_view::npos;

/// Where the colon of `name: ...` is. A name may hold colons itself, as `2:(4,2)` does, so one
/// of several must stand before a blank.
std::size_t colon_in(std::string_view line) {
  const std::size_t start = line.starts_with('"') ? line.find('"', 1) : 0;
  bool in_quotes = start != 0;
  std::size_t first = none;
  for (std::size_t at = start; at < line.size(); ++at) {
    if (start != 0 && line[at] == '"') in_quotes = !in_quotes;
    if (line[at] != ':' || in_quotes) continue;
    if (start != 0 || at + 1 == line.size() || base::is_space(line[at + 1])) return at;
    first = std::min(first, at);
  }
  return std::ranges::count(line, ':') > 1 ? none : first;
}

/// The vertex of `a: b c`, `"a b": c`, `1 : 2;` and `1:2,3`, but not of the edges `1:a 2:b` and
/// `"a" "b: c"`.
std::optional<Cell> head_of(const Line& line, base::Budget& budget) {
  const std::string_view text = base::trim(line.text);
  budget.step(text.size());
  const std::size_t colon = colon_in(text);
  const auto head =
      colon == none ? std::nullopt : split_cells(text.substr(0, colon), blanks, budget);
  return head && head->size() == 1 ? std::optional(head->front()) : std::nullopt;
}

/// The names in `b c`, `b, c;` or `[b, c]`.
std::vector<Cell> names_in(std::string_view list, const Draft& draft) {
  list = base::trim(list);
  if (list.ends_with(';') || list.ends_with(',')) list.remove_suffix(1);
  if ((list.starts_with('[') || list.starts_with('{')) && group_end(list, 0) == list.size() - 1)
    list = base::trim(list.substr(1, list.size() - 2));
  const char separator = separator_of(list, draft.budget()).value_or(blanks);
  auto cells = split_cells(list, separator == '\t' ? blanks : separator, draft.budget());
  if (!cells) draft.fail("a quoted name does not end properly");
  std::erase_if(*cells, [](Cell cell) { return cell.text.empty(); });
  for (const Cell& cell : *cells)
    if (!cell.quoted && separator_of(cell.text, draft.budget()))
      draft.fail(base::quote(cell.text) +
                 " mixes separators. If it is one name, put it in double quotes");
  return std::move(*cells);
}

/// The vertex, and then its neighbours.
std::vector<Cell> list_on(const Line& line, bool named, const Draft& draft) {
  const std::string_view text = base::trim(line.text);
  if (!named) return names_in(text, draft);
  const auto head = head_of(line, draft.budget());
  if (!head) draft.fail(base::quote(text) + " is not a name, a colon and that vertex's neighbours");
  std::vector<Cell> cells = names_in(text.substr(colon_in(text) + 1), draft);
  cells.insert(cells.begin(), *head);
  return cells;
}

bool begins_with_digit(const Line& line) {
  return base::whole_number(base::trim(line.text).substr(0, 1)).has_value();
}

/// A first line of words above numbered lists, or one without a colon above lists with one.
bool has_title(std::span<const Line> lines, bool named, base::Budget& budget) {
  if (lines.size() < 2) return false;
  const Line& first = lines[0];
  if (named && !head_of(first, budget)) return true;
  const auto words = pieces_of(first.text, " \t");
  return !begins_with_digit(first) && std::ranges::all_of(lines.subspan(1), begins_with_digit) &&
         words.size() > 1 && first.text.find_first_of("0123456789") == none;
}

/// An arrow, or the full stop that ends some programs' last list, would be one vertex more.
void refuse_punctuation(const Cell& cell, bool named, const Draft& draft) {
  const std::string_view text = cell.text;
  if (!cell.quoted && (text.find_first_not_of("-<>=.") == none ||
                       (named && text.ends_with('.') && as_number(text))))
    draft.fail(fmt::format("{} does not look like a name. {}, or put such a name in double quotes",
                           base::quote(text), save_as_graph6));
}

/// networkx dates its file, and gives each vertex one line. It does not quote a name with a space.
void require_whole_names(std::span<const std::vector<Cell>> lists, std::span<const Line> lines,
                         const TableText& table, Draft& draft) {
  if (std::ranges::none_of(table.opening_comments,
                           [](const Line& line) { return line.text.starts_with("# GMT "); }))
    return;
  for (std::size_t k = 0; k < lists.size(); ++k)
    for (const Cell& cell : lists[k]) {
      table.budget.step();
      if (draft.find(name_in(cell, blanks))) continue;
      draft.at_line(lines[k].number);
      draft.fail(
          fmt::format("{} has no line of its own, as networkx gives each vertex. If it is part of "
                      "a name with a "
                      "space, save the graph as GraphML; if not, remove the comment with the date",
                      base::quote(cell.text)));
    }
}

/// Whether a blank line stands between these two lines of one text.
bool are_apart(const Line& above, const Line& below) {
  std::string_view between(above.text.data() + above.text.size() + 1, below.text.data());
  while (!between.empty())
    if (base::trim(take_line(between)).empty()) return true;
  return false;
}

/// Reads the first graph of `lines`, and removes its lines.
Reading take_graph(std::span<const Line>& lines, bool named, const TableText& table) {
  Draft draft(Format::adjlist, table.budget);
  // The Edge Addition Planarity Suite begins with N=count, and closes each list with 0 or -1.
  const bool closed = !lines.empty() && base::trim(lines[0].text).starts_with("N=") && named;
  if (closed) {
    lines = lines.subspan(1);
  } else if (!table.declares("adjacency lists") && has_title(lines, named, table.budget)) {
    draft.at_line(lines[0].number);
    draft.warn(base::quote(lines[0].text) + " is passed over as a title");
    lines = lines.subspan(1);
  }

  // Only the heads are vertices so far.
  const auto begins_again = [&](std::size_t k) {
    auto head = head_of(lines[k], table.budget);
    if (!head && k + 1 < lines.size()) head = head_of(lines[k + 1], table.budget);
    return head && draft.find(name_in(*head, blanks));
  };
  std::vector<std::vector<Cell>> lists;
  for (std::size_t k = 0; k < lines.size(); ++k) {
    if (named && k > 0 && are_apart(lines[k - 1], lines[k]) && begins_again(k)) break;
    draft.at_line(lines[k].number);
    auto& list = lists.emplace_back(list_on(lines[k], named, draft));
    draft.meter().spend(sizeof(Cell) * (3 + list.capacity()));
    if (closed && (list.size() < 2 || (list.back().text != "0" && list.back().text != "-1")))
      draft.fail("below 'N=', each list must end with 0 or -1");
    if (closed) list.pop_back();
    for (const Cell& cell : list) {
      require_name(cell, lines[k]);
      refuse_punctuation(cell, named, draft);
    }
    if (list.empty()) continue;
    const std::string name = name_in(list[0], blanks);
    if (list.size() > 2 && draft.find(name))
      draft.warn(base::quote(name) + " has a second list, which is read into the same graph");
    const Vertex v = draft.vertex(name);
    if (list.size() == 1 && !list[0].quoted) draft.stood_alone(v);
  }
  require_whole_names(lists, lines, table, draft);
  for (std::size_t k = 0; k < lists.size(); ++k) {
    draft.at_line(lines[k].number);
    for (std::size_t other = 1; other < lists[k].size(); ++other)
      draft.edge(draft.vertex(name_in(lists[k][0], blanks)),
                 draft.vertex(name_in(lists[k][other], blanks)));
  }
  lines = lines.subspan(lists.size());
  return draft.finish(true);
}

}  // namespace

std::vector<Reading> read_adjacency_lists(const TableText& table) {
  const bool named = looks_like_adjacency_lists(table);
  Meter meter(table.budget);
  std::vector<Reading> readings;
  std::span<const Line> lines = table.lines;
  while (readings.empty() || !lines.empty())
    add_reading(readings, take_graph(lines, named, table), meter);
  return readings;
}

bool looks_like_adjacency_lists(const TableText& table) {
  const auto& lines = table.lines;
  const auto is_list = [&](const Line& line) { return head_of(line, table.budget).has_value(); };
  if (table.declares("adjacency lists")) return lines.empty() || is_list(lines[0]);
  if (lines.size() < 2) return !lines.empty() && is_list(lines[0]);
  return 2 * std::count_if(lines.begin() + 1, lines.end(), is_list) > std::ssize(lines) - 1;
}

}  // namespace snortlab::formats
