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

std::string describe(const Reading& reading) {
  const graph::Graph& graph = reading.board.graph;
  return fmt::format("{} and {} with --input-format {}",
                     base::counted(graph.size(), "vertex", "vertices"),
                     base::counted(graph.edge_count(), "edge", "edges"), name_of(*reading.format));
}

std::vector<Reading> just(Reading reading) {
  std::vector<Reading> readings;
  readings.push_back(std::move(reading));
  return readings;
}

Reading matrix_or_edges(const TableText& table) {
  const auto edges = attempt([&] { return read_edge_list(table, false); });
  if (!edges) return read_matrix(table);
  const auto matrix = attempt([&] { return read_matrix(table); });
  const auto is_long = [](const std::string& name) { return name.size() > 1; };
  // Below a heading, or written as 1.0, three rows of 0 and 1 are no list of edges.
  if (matrix && matrix->board.graph.size() == 3 &&
      (table.lines.size() > 3 || std::ranges::any_of(edges->board.graph.names(), is_long)))
    return *matrix;
  if (matrix) require_agreement(*matrix, *edges);
  // Three or more lines on the vertices 0 and 1 alone are a faulty matrix, and so is `0 1` over
  // `1`.
  const bool odd_list =
      table.lines.size() > 2 || !separator_of(table.lines.back().text, table.budget);
  if (!matrix && odd_list && edges->board.graph.size() <= 2) return read_matrix(table);
  return *edges;
}

/// An edge list, unless its first line may as well count the vertices.
Reading edges_or_counted(const TableText& table) {
  const auto head =
      split_cells(table.lines[0].text, usual_separator(table.lines, table.budget), table.budget);
  const auto count = head && !head->empty() ? base::whole_number((*head)[0].text) : std::nullopt;
  // A count that leaves most vertices unmentioned is more likely a name.
  const bool plausible = count && table.lines.size() > 1 && *count <= 4 * std::ssize(table.lines);
  const auto counted =
      plausible ? attempt([&] { return read_counted_edges(table); }) : std::nullopt;
  if (!counted) return read_edge_list(table, false);
  const auto edges = attempt([&] { return read_edge_list(table, false); });
  if (!edges)
    fail_at(table.lines[0].number,
            "this is not a plain edge list; if this line counts the vertices and edges, use "
            "--input-format counted-edges");
  require_agreement(*edges, *counted);
  return *edges;
}

std::vector<Reading> lists_or_edges(const TableText& table) {
  std::vector<Reading> lists = read_adjacency_lists(table);
  if (lists.size() > 1) return lists;
  // `a:b c` may be an edge too.
  if (const auto edges = attempt([&] { return read_edge_list(table, false); }))
    require_agreement(lists[0], *edges);
  if (table.lines.size() == 1)
    lists[0].warnings.push_back(base::quote(table.lines[0].text) +
                                " is read as a vertex and its neighbours");
  return lists;
}

bool has_shared_end(const graph::Graph& graph) {
  for (Vertex v = 0; v < graph.size(); ++v)
    if (graph.neighbours(v).size() > 1) return true;
  return false;
}

/// Each name of `edges` is an edge of `pairs`, as in `0-1, 1-2`. Two things speak for the pairs:
/// that the names, as vertices, never meet again; and that their halves look like vertices.
void weigh_pairs(Reading& edges, const Reading& pairs) {
  const auto& halves = pairs.board.graph.names();
  // `a -- b` is the same edge in both.
  if (std::ranges::count(halves, edges.board.graph.name(0)) > 0) return;
  const auto is_number = [](const std::string& name) { return as_number(name).has_value(); };
  const auto is_letter = [](const std::string& name) { return name.size() == 1; };
  const bool never_meet = !has_shared_end(edges.board.graph);
  const bool like_vertices =
      std::ranges::all_of(halves, is_number) ||
      (std::ranges::none_of(halves, is_number) &&
       (std::ranges::all_of(halves, is_letter) || has_shared_end(pairs.board.graph)));
  if (never_meet && like_vertices) require_agreement(edges, pairs);
  if (never_meet || like_vertices)
    edges.warnings.push_back(fmt::format("{} is read as one vertex; as an edge, it gives {}",
                                         base::quote(edges.board.graph.name(0)), describe(pairs)));
}

/// A table that does not say what it is.
std::vector<Reading> read_by_look(const TableText& table) {
  if (table.lines.empty()) throw InputError("there is no graph in it, only comments");
  if (looks_like_tuples(table)) return just(read_pairs(table, false));
  refuse_list_of_graphs(table);
  if (looks_like_adjacency_lists(table)) return lists_or_edges(table);
  const auto has_head = [](const Line& line) {
    return line.text.find(": ") < line.text.find_first_of("\"{,;\t");
  };
  if (std::ranges::all_of(table.lines, has_head) && !looks_like_matrix(table))
    fail_at(table.lines[0].number,
            "if these are adjacency lists, put each name with a space in double quotes; if the "
            "colons belong to names, use --input-format edges");
  const auto pairs = attempt([&] { return read_pairs(table, false); });
  const auto read = [&] {
    return looks_like_matrix(table) ? matrix_or_edges(table) : edges_or_counted(table);
  };
  std::optional<Reading> reading = pairs ? attempt(read) : read();
  if (!reading)
    throw InputError(fmt::format(
        "this is no plain edge list, which has two names on each line. If each entry is an edge or "
        "a path, and no list of neighbours, it has {}. Otherwise: {}",
        describe(*pairs), save_as_graph6));
  if (reading->format == Format::edges && pairs) weigh_pairs(*reading, *pairs);
  if (reading->format == Format::edges && table.lines[0].text.find('"') == none)
    refuse_compound_names(reading->board.graph, table.budget);
  return just(std::move(*reading));
}

/// The format that a comment at the top or a line such as `p edge 3 2` states.
std::optional<Format> stated_format(const TableText& table) {
  if (table.declares("adjacency matrix")) return Format::matrix;
  if (table.declares("adjacency lists")) return Format::adjlist;
  if (table.declares("counted edges")) return Format::counted_edges;
  if (table.declares("pairs of names")) return Format::pairs;
  return looks_like_dimacs(table) ? std::optional(Format::dimacs) : std::nullopt;
}

std::vector<Reading> read_table(std::string_view text, std::optional<Format> format,
                                const FormatHints& hints, base::Budget& budget) {
  const TableText table(text, budget);
  if (!hints.chosen && !opens_as_written_table(text)) refuse_foreign(text, table, hints.ending);
  if (!format) format = stated_format(table);
  if (!format)
    return has_edge_list_header(table) ? just(read_edge_list(table, false)) : read_by_look(table);
  if (format == Format::counted_edges) return just(read_counted_edges(table));
  if (format == Format::adjlist) return read_adjacency_lists(table);
  if (format == Format::matrix) return just(read_matrix(table));
  if (format == Format::dimacs) return just(read_dimacs(table));
  return just(format == Format::pairs ? read_pairs(table, true) : read_edge_list(table, true));
}

/// Where the quoted text that begins `text` ends, if it does on this line; otherwise 0.
std::size_t quoted_size(std::string_view text, bool has_escapes) {
  for (std::size_t at = 1; at < text.size() && text[at] != '\n'; ++at) {
    if (text[at] == text[0]) return at + 1;
    if (text[at] == '\\' && has_escapes) ++at;
  }
  return 0;
}

/// Takes away what editors and copying leave unseen: marks of byte order inside joined files and
/// spaces of no width. A space that does not break becomes a plain one. What stands between
/// `quotes` is a name, and is kept whole.
std::string without_invisibles(std::string_view text, std::string_view quotes, bool has_escapes,
                               base::Budget& budget) {
  std::string result;
  result.reserve(text.size());
  while (!text.empty()) {
    const bool unseen = text.starts_with("\uFEFF") || text.starts_with("\u200B");
    const bool space = text.starts_with("\u00A0");
    const std::size_t quoted = quotes.find(text[0]) == none ? 0 : quoted_size(text, has_escapes);
    const std::size_t size = unseen ? 3 : space ? 2 : std::max<std::size_t>(quoted, 1);
    if (!unseen) result += space ? " " : text.substr(0, size);
    text.remove_prefix(size);
    budget.step(size);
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

std::vector<Reading> read_as(std::optional<Format> format, std::string text,
                             const FormatHints& hints, base::Budget& budget) {
  if (format == Format::dot && !hints.read_dot)
    throw InputError(
        "DOT needs the native program; `snortlab convert FILE --to json` gives text to paste");
  if (format == Format::dot) return hints.read_dot(text, budget);
  if (format == Format::graphml) return read_graphml(text, budget);
  if (format == Format::json) return read_json(std::move(text), budget);
  if (format == Format::picture || format == Format::tri_picture || format == Format::grid_picture)
    return just(read_picture(text, *format, budget));
  return read_table(text, format, hints, budget);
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
  return text.starts_with("# source target\n") || text.starts_with("# adjacency ") ||
         text.starts_with("# pairs of names\n");
}

std::optional<Format> evident_format(std::string_view text, base::Budget& budget) {
  text = base::trim(text);
  if (opens_as_written_table(text)) return std::nullopt;
  if (looks_like_dot(text)) return Format::dot;
  if (text.starts_with("<?xml") || text.starts_with("<!") ||
      (text.starts_with('<') && text.find("graphml") != none))
    return Format::graphml;
  const std::string_view inner = text.starts_with('[') ? base::trim(text.substr(1)) : text;
  if (inner.starts_with('{') && (text.find(':') != none || inner == "{}")) return Format::json;
  if (looks_like_picture(text, budget)) return Format::picture;
  return std::nullopt;
}

std::vector<Reading> read_document(std::string text, const FormatHints& hints,
                                   base::Budget& budget) {
  if (const std::size_t zero = text.find('\0'); zero != std::string::npos)
    fail_at(line_at(text, zero), "a zero byte; this is not a text file");
  Meter meter(budget);
  meter.spend(text.size());
  const bool utf8 = base::is_utf8(text);
  const bool has_invisibles =
      !utf8 || std::ranges::any_of(std::array{"\uFEFF", "\u200B", "\u00A0"},
                                   [&](const char* one) { return text.find(one) != none; });
  meter.spend(!utf8 ? 3 * text.size() : has_invisibles ? text.size() : 0);
  if (!utf8) text = from_windows_1252(text, budget);
  // The end mark of DOS.
  if (text.ends_with('\x1A')) text.pop_back();
  blank_fences(text);
  const auto format_of = [&](std::string_view plain) {
    const auto format = hints.chosen ? hints.chosen : evident_format(plain, budget);
    // CSV may hold a matrix, and the ending of an edge list does not settle what its first line is.
    const bool vague = hints.by_ending == Format::csv || hints.by_ending == Format::edges;
    return format || vague ? format : hints.by_ending;
  };
  if (has_invisibles) {
    // How a name is quoted depends on the format.
    const auto format = format_of(without_invisibles(text, "", false, budget));
    text = without_invisibles(text, format == Format::graphml ? "\"'" : "\"",
                              format == Format::dot || format == Format::json, budget);
  }
  const std::optional<Format> format = format_of(text);
  if (base::trim(text).empty()) return {};

  std::vector<Reading> readings = read_as(format, std::move(text), hints, budget);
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

void add_reading(std::vector<Reading>& readings, Reading reading, Meter& meter) {
  // The last graph still counts in its draft.
  if (!readings.empty()) meter.spend(4 * sizeof(Reading) + readings.back().board.graph.bytes());
  if (readings.size() == max_graphs_in_document)
    throw InputError(fmt::format("more than the limit of {} graphs; use graph6 for so many",
                                 base::with_commas(max_graphs_in_document)));
  readings.push_back(std::move(reading));
}

}  // namespace snortlab::formats
