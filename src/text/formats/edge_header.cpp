#include "formats/edge_header.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace snortlab::formats {
namespace {

constexpr std::size_t most_title_lines = 100;

struct ColumnNames {
  std::string_view source;
  std::string_view target;
  bool doubtful = false;
};

constexpr std::array<ColumnNames, 14> known_names{{
    {"source", "target"},
    {"from", "to"},
    {"src", "dst"},
    {"src", "dest"},
    {"source", "destination"},
    {"sourceid", "targetid"},
    {"sourcenode", "targetnode"},
    {"fromnode", "tonode"},
    {"fromnodeid", "tonodeid"},
    {"tail", "head", true},
    {"node1", "node2", true},
    {"nodea", "nodeb", true},
    {"vertex1", "vertex2", true},
    {"vertexa", "vertexb", true},
}};

/// "Source_ID" and "source id" are "sourceid".
std::string plain(std::string_view text) {
  std::string name = base::lower(as_seen(text));
  std::erase_if(name, [](char c) { return c == ' ' || c == '_' || c == '-' || c == '.'; });
  return name;
}

std::optional<EdgeHeader> as_header(std::string_view line, base::Budget& budget) {
  constexpr std::size_t longest = 100'000;
  const auto separator = line.size() > longest ? std::nullopt : separator_of(line, budget);
  if (!separator) return std::nullopt;
  std::vector<std::string> names;
  for (const Cell& cell : split_cells(line, *separator, budget).value_or(std::vector<Cell>()))
    names.push_back(plain(cell.text));
  const auto column = [&](std::string_view name) {
    return static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
  };
  for (const auto& [source, target, doubtful] : known_names) {
    const std::size_t last = std::max(column(source), column(target));
    // Between blanks, the two names must lead: "Roads from Ely to York" is a title.
    if (last < names.size() && (*separator != blanks || last == 1))
      return EdgeHeader{0, *separator, column(source), column(target), names.size(), doubtful};
  }
  return std::nullopt;
}

/// A line on which a vertex is named like one of the header's columns: `node3` is like `node1`.
const Line* line_with_like_name(const TableText& table, const EdgeHeader& header) {
  const std::string_view header_line = table.lines[header.index].text;
  const auto titles = *split_cells(header_line, header.separator, table.budget);
  const auto stem = [&](const Cell& cell) {
    std::string name(cell.text);
    if (header.doubtful && name.size() > 4) name.resize(4);
    return name;
  };
  const std::array stems{stem(titles[header.source_column]), stem(titles[header.target_column])};
  for (const Line& line : table.lines) {
    if (line.text == header_line) continue;
    const auto cells =
        split_cells(line.text, header.separator, table.budget).value_or(std::vector<Cell>());
    for (const std::size_t column : {header.source_column, header.target_column})
      if (column < cells.size() && (header.doubtful || !cells[column].quoted) &&
          cells.size() <= header.columns && std::ranges::count(stems, stem(cells[column])) > 0)
        return &line;
  }
  return nullptr;
}

}  // namespace

std::optional<EdgeHeader> find_edge_header(const TableText& table) {
  const std::size_t candidates = has_commented_header(table) ? 1 : most_title_lines;
  for (std::size_t index = 0; index < std::min(candidates, table.lines.size()); ++index) {
    auto header = as_header(table.lines[index].text, table.budget);
    if (!header) continue;
    header->index = index;
    if (has_commented_header(table) && header->separator == blanks) return std::nullopt;
    const Line* const like = line_with_like_name(table, *header);
    if (like == nullptr) return header;
    if (header->doubtful) return std::nullopt;
    fail_at(table.lines[index].number,
            fmt::format("{} may be a header or an edge, since line {} has a vertex of that name. "
                        "For a header, put the name on line {} in double quotes; for an edge, "
                        "separate by spaces and begin the file with '# source target'",
                        base::quote(table.lines[index].text), like->number, like->number));
  }
  return std::nullopt;
}

bool has_commented_header(const TableText& table) {
  return std::ranges::any_of(table.opening_comments, [&](const Line& line) {
    return as_header(base::trim(base::trim(line.text).substr(1)), table.budget).has_value();
  });
}

}  // namespace snortlab::formats
