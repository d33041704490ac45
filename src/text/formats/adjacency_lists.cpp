#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "formats/readers.hpp"

namespace snortlab::formats {
namespace {

constexpr auto none = std::string_view::npos;

/// Where the colon of `name: ...` is. A name may hold colons itself, as `2:(4,2)` does, so one
/// before a blank is preferred.
std::size_t colon_in(std::string_view line, bool needs_blank) {
  const std::size_t start = line.starts_with('"') ? line.find('"', 1) : 0;
  bool in_quotes = start != 0;
  std::size_t first = none;
  for (std::size_t at = start; at < line.size(); ++at) {
    if (start != 0 && line[at] == '"') in_quotes = !in_quotes;
    if (line[at] != ':' || in_quotes) continue;
    if (start != 0 || at + 1 == line.size() || base::is_space(line[at + 1])) return at;
    first = std::min(first, at);
  }
  return needs_blank ? none : first;
}

/// `a: b c`, `"a b": c`, `1 : 2;` and `1:2,3`, but not the edges `1:a 2:b` and `"a" "b: c"`.
bool is_named_list(const Line& line) {
  const std::string_view text = base::trim(line.text);
  const std::size_t colon = colon_in(text, std::ranges::count(text, ':') > 1);
  if (colon == none || colon == 0) return false;
  const auto head = split_cells(text.substr(0, colon), blanks);
  return head && head->size() == 1;
}

/// The names in `b c`, `b, c;` or `[b, c]`.
std::vector<Cell> names_in(std::string_view list, const Draft& draft) {
  list = base::trim(list);
  if (list.ends_with(';') || list.ends_with(',')) list.remove_suffix(1);
  if ((list.starts_with('[') && list.ends_with(']')) ||
      (list.starts_with('{') && list.ends_with('}')))
    list = base::trim(list.substr(1, list.size() - 2));
  const char separator = separator_of(list).value_or(blanks);
  auto cells = split_cells(list, separator == '\t' ? blanks : separator);
  if (!cells) draft.fail("a quoted name does not end properly");
  std::erase_if(*cells, [](Cell cell) { return cell.text.empty(); });
  for (const Cell& cell : *cells)
    if (!cell.quoted && separator_of(cell.text))
      draft.fail(base::quote(cell.text) +
                 " mixes separators. If it is one name, put it in double quotes");
  return std::move(*cells);
}

/// The vertex, and then its neighbours.
std::vector<Cell> list_on(const Line& line, bool named, const Draft& draft) {
  const std::string_view text = base::trim(line.text);
  if (!named) return names_in(text, draft);
  const std::size_t colon = colon_in(text, false);
  const auto head = colon == none ? std::nullopt : split_cells(text.substr(0, colon), blanks);
  if (!head || head->size() != 1)
    draft.fail(base::quote(text) + " is not a name, a colon and that vertex's neighbours");
  std::vector<Cell> cells = names_in(text.substr(colon + 1), draft);
  cells.insert(cells.begin(), head->front());
  return cells;
}

bool begins_with_digit(const Line& line) {
  return base::whole_number(base::trim(line.text).substr(0, 1)).has_value();
}

/// A first line of words above numbered lists, or one without a colon above lists with one.
bool has_title(std::span<const Line> lines, bool named) {
  if (lines.size() < 2) return false;
  const Line& first = lines[0];
  if (named && !is_named_list(first)) return true;
  const auto words = base::words(first.text);
  return !begins_with_digit(first) && std::ranges::all_of(lines.subspan(1), begins_with_digit) &&
         words.size() > 1 && first.text.find_first_of("0123456789") == none;
}

}  // namespace

Reading read_adjacency_lists(const TableText& table, base::Budget& budget) {
  Draft draft(Format::adjlist, budget);
  std::span<const Line> lines = table.lines;
  const bool named = looks_like_adjacency_lists(table);
  // The Edge Addition Planarity Suite begins with N=count, and closes each list with 0 or -1.
  const bool closed = !lines.empty() && base::trim(lines[0].text).starts_with("N=") && named;
  if (closed) {
    lines = lines.subspan(1);
  } else if (!table.declares("adjacency lists") && has_title(lines, named)) {
    draft.at_line(lines[0].number);
    draft.warn(base::quote(lines[0].text) + " is passed over as a title");
    lines = lines.subspan(1);
  }

  std::vector<std::vector<Cell>> lists;
  for (const Line& line : lines) {
    draft.at_line(line.number);
    auto& list = lists.emplace_back(list_on(line, named, draft));
    if (closed && (list.size() < 2 || (list.back().text != "0" && list.back().text != "-1")))
      draft.fail("below 'N=', each list must end with 0 or -1");
    if (closed) list.pop_back();
    for (const Cell& cell : list) require_name(cell, line);
    if (!list.empty()) draft.vertex(name_in(list[0], blanks));
  }
  for (std::size_t k = 0; k < lines.size(); ++k) {
    draft.at_line(lines[k].number);
    for (std::size_t other = 1; other < lists[k].size(); ++other)
      draft.edge(draft.vertex(name_in(lists[k][0], blanks)),
                 draft.vertex(name_in(lists[k][other], blanks)));
  }
  draft.warn_of_similar_names();
  return draft.finish();
}

bool looks_like_adjacency_lists(const TableText& table) {
  const auto& lines = table.lines;
  if (table.declares("adjacency lists")) return lines.empty() || is_named_list(lines[0]);
  if (lines.size() < 2) return !lines.empty() && is_named_list(lines[0]);
  return 2 * std::count_if(lines.begin() + 1, lines.end(), is_named_list) > std::ssize(lines) - 1;
}

}  // namespace snortlab::formats
