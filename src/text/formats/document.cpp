// Tells formats apart. Where two readings fit and give different graphs, the user must choose.
#include "formats/document.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "formats/bytes.hpp"
#include "formats/limits.hpp"
#include "formats/readers.hpp"

namespace snortlab::formats {
namespace {

constexpr auto none = std::string_view::npos;

template <class Read>
std::optional<Reading> attempt(Read read) {
  try {
    return read();
  } catch (const InputError&) {
    return std::nullopt;
  }
}

Reading matrix_or_edges(const TableText& table, base::Budget& budget) {
  const auto edges = attempt([&] { return read_edge_list(table, false, budget); });
  if (!edges) return read_matrix(table, budget);
  const auto matrix = attempt([&] { return read_matrix(table, budget); });
  const auto is_long = [](const std::string& name) { return name.size() > 1; };
  // Below a heading, or written as 1.0, three rows of 0 and 1 are no list of edges.
  if (matrix && matrix->board.graph.size() == 3 &&
      (table.lines.size() > 3 || std::ranges::any_of(edges->board.graph.names(), is_long)))
    return *matrix;
  if (matrix) require_agreement(*matrix, *edges);
  // Three or more lines on the vertices 0 and 1 alone are a faulty matrix, and so is `0 1` over
  // `1`.
  const bool odd_list = table.lines.size() > 2 || !separator_of(table.lines.back().text);
  if (!matrix && odd_list && edges->board.graph.size() <= 2) return read_matrix(table, budget);
  return *edges;
}

/// An edge list, unless its first line may as well count the vertices.
Reading edges_or_counted(const TableText& table, base::Budget& budget) {
  const auto head = split_cells(table.lines[0].text, usual_separator(table.lines));
  const auto count = head && !head->empty() ? base::whole_number((*head)[0].text) : std::nullopt;
  // A count that leaves most vertices unmentioned is more likely a name.
  const bool plausible = count && table.lines.size() > 1 && *count <= 4 * std::ssize(table.lines);
  const auto counted =
      plausible ? attempt([&] { return read_counted_edges(table, budget); }) : std::nullopt;
  if (!counted) return read_edge_list(table, false, budget);
  const auto edges = attempt([&] { return read_edge_list(table, false, budget); });
  if (!edges)
    fail_at(table.lines[0].number,
            "this is not a plain edge list; if this line counts the vertices and edges, use "
            "--input-format counted-edges");
  require_agreement(*edges, *counted);
  return *edges;
}

Reading lists_or_edges(const TableText& table, base::Budget& budget) {
  Reading lists = read_adjacency_lists(table, budget);
  // `a:b c` may be an edge too.
  if (const auto edges = attempt([&] { return read_edge_list(table, false, budget); }))
    require_agreement(lists, *edges);
  return lists;
}

Reading read_table(const TableText& table, base::Budget& budget) {
  if (table.declares("adjacency matrix")) return read_matrix(table, budget);
  if (table.declares("adjacency lists")) return read_adjacency_lists(table, budget);
  if (table.declares("counted edges")) return read_counted_edges(table, budget);
  if (looks_like_dimacs(table)) return read_dimacs(table, budget);
  if (has_edge_list_header(table)) return read_edge_list(table, false, budget);
  if (table.lines.empty()) throw InputError("there is no graph in it, only comments");
  if (looks_like_adjacency_lists(table)) return lists_or_edges(table, budget);
  if (looks_like_matrix(table)) return matrix_or_edges(table, budget);
  return edges_or_counted(table, budget);
}

Reading read_table_as(std::optional<Format> format, const TableText& table, base::Budget& budget) {
  if (!format) return read_table(table, budget);
  if (format == Format::counted_edges) return read_counted_edges(table, budget);
  if (format == Format::adjlist) return read_adjacency_lists(table, budget);
  if (format == Format::matrix) return read_matrix(table, budget);
  if (format == Format::dimacs) return read_dimacs(table, budget);
  return read_edge_list(table, true, budget);
}

/// Formats of other programs, which could pass for edge lists.
void refuse_foreign(std::string_view text) {
  static constexpr std::array<std::pair<std::string_view, std::string_view>, 6> openings{{
      {"%%matrixmarket", "Matrix Market"},
      {"*vertices", "Pajek"},
      {"*network", "Pajek"},
      {"graph [", "GML"},
      {"graph\n[", "GML"},
      {"leda.graph", "LEDA"},
  }};
  const std::string start = base::lower(base::trim(text).substr(0, 20));
  for (const auto& [opening, name] : openings)
    if (start.starts_with(opening))
      throw InputError(fmt::format("the {} format is not read; save the graph as GraphML", name));
}

/// Takes away what editors and copying leave unseen: marks of byte order inside joined files,
/// spaces of no width, and the end mark of DOS. A space that does not break becomes a plain one.
std::string without_invisibles(std::string_view text) {
  if (text.ends_with('\x1A')) text.remove_suffix(1);
  std::string result;
  result.reserve(text.size());
  while (!text.empty()) {
    const bool unseen = text.starts_with("\uFEFF") || text.starts_with("\u200B");
    const bool space = text.starts_with("\u00A0");
    if (!unseen) result += space ? ' ' : text[0];
    text.remove_prefix(unseen ? 3 : space ? 2 : 1);
  }
  return result;
}

/// Blanks the lines of backticks around a block that was copied from Markdown.
void blank_fences(std::string& text) {
  const std::string_view block = base::trim(text);
  if (!block.starts_with("```") || !block.ends_with("\n```")) return;
  const auto start = static_cast<std::size_t>(block.data() - text.data());
  const std::size_t first_line = block.find('\n');
  text.resize(start + block.size() - 3);
  text.erase(start, first_line);
}

std::vector<Reading> read_as(std::optional<Format> format, std::string_view text,
                             base::Budget& budget) {
  if (format == Format::graphml) return read_graphml(text, budget);
  if (format == Format::json) return read_json(text, budget);
  std::vector<Reading> readings;
  const bool picture =
      format == Format::picture || format == Format::tri_picture || format == Format::grid_picture;
  readings.push_back(picture ? read_picture(text, *format, budget)
                             : read_table_as(format, TableText(text), budget));
  return readings;
}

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

std::string describe(const Reading& reading) {
  const graph::Graph& graph = reading.board.graph;
  return fmt::format("{} and {} with --input-format {}",
                     base::counted(graph.size(), "vertex", "vertices"),
                     base::counted(graph.edge_count(), "edge", "edges"), name_of(reading.format));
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

bool opens_as_written_table(std::string_view text) {
  return text.starts_with("# source target\n") || text.starts_with("# adjacency ");
}

std::optional<Format> evident_format(std::string_view text) {
  text = base::trim(text);
  if (opens_as_written_table(text)) return std::nullopt;
  if (looks_like_dot(text)) return Format::dot;
  if (text.starts_with("<?xml") || text.starts_with("<!") ||
      (text.starts_with('<') && text.find("graphml") != none))
    return Format::graphml;
  const std::string_view inner = text.starts_with('[') ? base::trim(text.substr(1)) : text;
  if (inner.starts_with('{') && (text.find(':') != none || inner == "{}")) return Format::json;
  if (looks_like_picture(text)) return Format::picture;
  return std::nullopt;
}

std::vector<Reading> read_document(std::string text, const FormatHints& hints,
                                   base::Budget& budget) {
  if (const std::size_t zero = text.find('\0'); zero != std::string::npos)
    fail_at(line_at(text, zero), "a zero byte; this is not a text file");
  const bool utf8 = base::is_utf8(text);
  text = without_invisibles(utf8 ? text : from_windows_1252(text, budget));
  blank_fences(text);
  if (base::trim(text).empty()) return {};

  std::optional<Format> format = hints.chosen;
  if (!format) refuse_foreign(text);
  if (!format) format = evident_format(text);
  // CSV may hold a matrix, and the ending of an edge list does not settle what its first line is.
  if (!format && hints.by_ending != Format::csv && hints.by_ending != Format::edges)
    format = hints.by_ending;

  if (format == Format::dot && !hints.read_dot)
    throw InputError("DOT needs Graphviz, which is not here; save the graph as GraphML");
  std::vector<Reading> readings =
      format == Format::dot ? hints.read_dot(text, budget) : read_as(format, text, budget);
  if (!utf8 && !readings.empty())
    readings[0].warnings.emplace_back("the text is not UTF-8, and is read as Windows-1252");
  return readings;
}

void require_agreement(const Reading& one, const Reading& other) {
  // Wherever two readings are tried, one graph lies within the other, so that counts tell.
  const graph::Graph& first = one.board.graph;
  const graph::Graph& second = other.board.graph;
  if (first.size() != second.size() || first.edge_count() != second.edge_count())
    throw InputError(fmt::format("this reads as two different graphs: {}, or {}", describe(one),
                                 describe(other)));
}

void add_reading(std::vector<Reading>& readings, Reading reading) {
  if (readings.size() == max_graphs_in_document)
    throw InputError(fmt::format("more than the limit of {} graphs; use graph6 for so many",
                                 base::with_commas(max_graphs_in_document)));
  readings.push_back(std::move(reading));
}

}  // namespace snortlab::formats
