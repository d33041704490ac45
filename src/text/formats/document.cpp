// Gives a text to the reader of the format that is named: by the user, by a signature or by the
// file's ending, in that order. Other text must be a plain edge list.
#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "formats/bytes.hpp"
#include "formats/list_draft.hpp"
#include "formats/readers.hpp"

namespace snortlab::formats {
namespace {

constexpr const char* ways_on =
    ". This is no plain edge list, in which a title has '# ' before it, and nothing names its "
    "format. snortlab reads graph6, sparse6, "
    "edge lists, adjacency lists, matrices, DIMACS, DOT, GraphML, node-link JSON, and pictures "
    "whose first line names the lattice. Other tools print graph6: networkx by write_graph6, Sage "
    "by graph6_string, GAP by Graph6String, and Mathematica by Export";

std::string_view after_comments(std::string_view text) {
  for (text = base::trim(text); !text.empty();) {
    const std::size_t end = dot_comment_end(text, 0);
    if (end == 0) break;
    text = base::trim(text.substr(std::min(end, text.size())));
  }
  return text;
}

bool looks_like_dot(std::string_view text) {
  text = after_comments(text);
  const auto take = [&](std::string_view keyword) {
    if (base::lower(text.substr(0, keyword.size())) != keyword) return false;
    text = after_comments(text.substr(keyword.size()));
    return true;
  };
  take("strict");
  if (!take("graph") && !take("digraph")) return false;
  // The graph's name may follow.
  const std::size_t name_end =
      text.starts_with('"') ? text.find('"', 1) + 1 : text.find_first_of(" \t\n{");
  return after_comments(text.substr(std::min(name_end, text.size()))).starts_with('{');
}

/// The advice to name a format that has no signature. It is given only if that format's reader
/// takes the text, and says what the reader makes of it.
std::string other_readings(const TableText& table) {
  std::string advice;
  const auto offer = [&](std::string_view condition, const std::optional<Reading>& reading) {
    if (reading) advice += fmt::format(". If {}, {}", condition, option_for(*reading));
  };
  offer("the first line has the counts and each other line is one edge",
        attempt([&] { return read_counted_edges(table); }));
  offer("each entry is an edge or a path",
        attempt([&] { return read_pairs(table, Naming::none); }));
  offer("each line is a vertex and its neighbours",
        attempt([&] { return read_adjacency_lists(table, Naming::none)[0]; }));
  return advice;
}

Reading plain_edges(const TableText& table, Naming naming) {
  try {
    return read_edge_list(table, naming);
  } catch (const Unclear& refusal) {
    if (has_edge_list_header(table)) throw;
    throw InputError(refusal.what() + other_readings(table) + (refusal.has_reading ? "" : ways_on));
  }
}

/// Wherever two readings are tried, one graph lies within the other, so their sizes tell them
/// apart.
auto size_of(const Reading& one) {
  return std::pair(one.board.graph.size(), one.board.graph.edge_count());
}

/// A table of no named format. The ending of an edge list does not rule out the others, since
/// people give it to them too.
std::vector<Reading> read_by_rows(const TableText& table, Naming naming) {
  if (table.lines.empty()) throw InputError("there is no graph in it, only comments");
  if (looks_like_dimacs(table)) return {read_dimacs(table)};
  if (has_edge_list_header(table)) return {read_edge_list(table, naming)};
  const bool is_matrix = looks_like_matrix(table);
  if (is_matrix || looks_like_adjacency_lists(table)) {
    const auto read = [&] {
      return is_matrix ? std::vector{read_matrix(table)}
                       : read_adjacency_lists(table, Naming::none);
    };
    // `0 1 0` and `a:b c` may be edges too.
    const auto edges =
        attempt([&] { return read_edge_list(table, is_matrix ? Naming::option : Naming::ending); });
    if (!edges || !separator_of(table.lines[0].text, table.budget)) return read();
    const auto other = attempt(read);
    if (other && size_of((*other)[0]) != size_of(*edges))
      throw InputError("this reads as two different graphs. For one, " + option_for((*other)[0]) +
                       ". For the other, " + option_for(*edges));
    // Three lines about two vertices are a faulty matrix.
    if (!other && table.lines.size() > 2 && edges->board.graph.size() == 2) return read();
  }
  return {plain_edges(table, naming)};
}

std::vector<Reading> read_table(const TableText& table, std::optional<Format> format,
                                Naming naming) {
  const bool is_open = naming != Naming::option || format == Format::csv;
  if (table.stated_format && (is_open || format == table.stated_format))
    std::tie(format, naming) = std::pair(table.stated_format, Naming::comment);
  // CSV says only that there are cells, and not whether the first row is a header.
  if (format == Format::csv && naming == Naming::option) return {plain_edges(table, Naming::none)};
  if (!format || format == Format::csv) return read_by_rows(table, Naming::none);
  if (format == Format::edges && naming == Naming::ending) return read_by_rows(table, naming);
  if (format == Format::counted_edges) return {read_counted_edges(table)};
  if (format == Format::adjlist) return read_adjacency_lists(table, naming);
  if (format == Format::matrix) return {read_matrix(table)};
  if (format == Format::dimacs) return {read_dimacs(table)};
  return {format == Format::pairs ? read_pairs(table, naming) : read_edge_list(table, naming)};
}

std::vector<Reading> read_as(std::optional<Format> format, std::string text,
                             const FormatHints& hints, base::Budget& budget) {
  const Naming naming = hints.chosen                          ? Naming::option
                        : format && format == hints.by_ending ? Naming::ending
                                                              : Naming::none;
  if (format == Format::dot) return hints.read_dot(text, budget);
  if (format == Format::graphml) return read_graphml(text, budget);
  if (format == Format::json) return read_json(std::move(text), budget);
  if (format && is_picture(*format)) return {read_picture(text, *format, naming, budget)};
  return read_table(TableText(text, budget), format, naming);
}

/// Takes away what editors and copying leave unseen, but not inside quotes: marks of byte order in
/// joined files, and spaces of no width. A space that does not break becomes a plain one.
std::string without_invisibles(std::string_view text, bool has_escapes, base::Budget& budget) {
  std::string result;
  for (bool in_quotes = false; !text.empty(); budget.step()) {
    if (text[0] == '"' || text[0] == '\n') in_quotes = text[0] == '"' && !in_quotes;
    const bool unseen = !in_quotes && (text.starts_with("\uFEFF") || text.starts_with("\u200B"));
    const bool space = !in_quotes && text.starts_with("\u00A0");
    const std::size_t size = unseen ? 3 : space || (has_escapes && text[0] == '\\') ? 2 : 1;
    if (!unseen) result += space ? " " : text.substr(0, size);
    text.remove_prefix(std::min(size, text.size()));
  }
  return result;
}

}  // namespace

std::size_t dot_comment_end(std::string_view text, std::size_t at) {
  const std::string_view rest = text.substr(at);
  if (rest.starts_with('#') || rest.starts_with("//"))
    return std::min(text.find('\n', at), text.size());
  if (!rest.starts_with("/*")) return at;
  const std::size_t end = text.find("*/", at + 2);
  return end == none ? none : end + 2;
}

std::optional<Format> format_by_signature(std::string_view text, base::Budget& budget) {
  text = base::trim(text);
  if (const auto format = format_by_comment(text.substr(0, text.find('\n')))) return format;
  if (looks_like_dot(text)) return Format::dot;
  if (text.starts_with("<?xml") || text.starts_with("<!") ||
      (text.starts_with('<') && text.find("graphml") != none))
    return Format::graphml;
  const std::string_view inner = text.starts_with('[') ? base::trim(text.substr(1)) : text;
  // As Python prints a list of edges.
  if (text.starts_with('[') ? inner.starts_with('(') : text.starts_with("{(")) return Format::pairs;
  if (inner.starts_with('{') && (text.find(':') != none || inner == "{}")) return Format::json;
  if (looks_like_picture(text, budget)) return Format::picture;
  return std::nullopt;
}

void require_text(std::string_view text) {
  if (const std::size_t zero = text.find('\0'); zero != none)
    fail_at(line_at(text, zero),
            "a zero byte, so this is not a text file. Save a spreadsheet as CSV, and unpack an "
            "archive");
}

std::vector<Reading> read_document(std::string text, const FormatHints& hints,
                                   base::Budget& budget) {
  require_text(text);
  Meter meter(budget);
  const bool utf8 = base::is_utf8(text);
  meter.spend((utf8 ? 1 : 4) * text.size());
  if (!utf8) text = from_windows_1252(text, budget);
  // The end mark of DOS.
  if (text.ends_with('\x1A')) text.pop_back();
  std::optional<Format> format = hints.chosen ? hints.chosen : format_by_signature(text, budget);
  if (!format) format = hints.by_ending;
  if (format != Format::graphml && text.find_first_of("\xC2\xE2\xEF") != none)
    text = without_invisibles(text, format == Format::dot || format == Format::json, budget);
  if (base::trim(text).empty()) return {};

  std::vector<Reading> readings = read_as(format, std::move(text), hints, budget);
  if (!utf8 && !readings.empty())
    readings[0].warnings.emplace_back("the text is not UTF-8, and is read as Windows-1252");
  return readings;
}

}  // namespace snortlab::formats
