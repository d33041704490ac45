#include "formats/writers.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "formats/names.hpp"
#include "formats/table.hpp"
#include "graph/graph6.hpp"
#include "graph/removal.hpp"

namespace snortlab::formats {
namespace {

/// A file while it is being written, within the limits.
struct Output {
  template <class... Parts>
  void put(const Parts&... parts) {
    const std::size_t size = text.size();
    ((text += parts), ...);
    // The text is copied as it grows.
    meter.spend(2 * (text.size() - size));
  }

  /// Each vertex's name as `write` gives it.
  template <class Write>
  std::vector<std::string> names(const graph::Graph& graph, Write write) {
    std::vector<std::string> all;
    all.reserve(graph.size());
    for (const std::string& name : graph.names())
      meter.spend(sizeof(std::string) + all.emplace_back(write(name)).size());
    return all;
  }

  Meter meter;
  std::string text;
};

using graph::Vertex;

/// Each name as a cell. Words among numbers are quoted, or they could pass for a title or a total.
std::vector<std::string> cells_for(const graph::Graph& graph, Format format, Output& out) {
  const bool has_numbers = std::ranges::any_of(graph.names(), [&](const std::string& name) {
    out.meter.budget().step();
    return as_number(name).has_value();
  });
  return out.names(graph, [&](const std::string& name) {
    if (name.empty() || base::trim(name) != name || name.find_first_of("\n\r") != name.npos)
      throw InputError("a table cannot hold the name " + base::quote(name) + "; json can");
    const std::string text = format == Format::csv ? with_formula_guard(name) : name;
    const bool bare =
        (is_one_word(name) && as_seen(name) == name &&
         (format != Format::pairs || name.find_first_of("–—→↔") == std::string::npos)) ||
        (format == Format::edges && is_point(name));
    const bool like_a_title =
        name == "source" || name == "target" || (has_numbers && !as_number(name));
    return bare && !like_a_title ? text : in_quotes(text);
  });
}

using Attribute = std::pair<const char*, std::string>;

std::vector<Attribute> attributes_of(std::uint8_t marks) {
  const bool left = (marks & graph::left_tint) != 0;
  const bool right = (marks & graph::right_tint) != 0;
  std::vector<Attribute> all;
  if (left || right) all.emplace_back("tint", !right ? "left" : !left ? "right" : "both");
  if ((marks & graph::left_stone) != 0) all.emplace_back("stone", "left");
  if ((marks & graph::right_stone) != 0) all.emplace_back("stone", "right");
  return all;
}

std::string replaced(std::string_view text, char what, std::string_view with) {
  std::string result;
  for (const char c : text) result += c == what ? with : std::string_view(&c, 1);
  return result;
}

std::string dot_string(std::string_view text) { return '"' + replaced(text, '"', "\\\"") + '"'; }

/// DOT keeps backslashes as they are, so it has no way to write an odd one before a quote.
/// Graphviz takes a name that begins with % for one of its own.
std::string dot_name(const std::string& name) {
  bool fits = !name.starts_with('%');
  bool odd = false;
  for (const char c : name + '"') {
    if (c == '"' && odd) fits = false;
    odd = c == '\\' && !odd;
  }
  if (!fits)
    throw InputError("dot cannot hold the name " + base::quote(name) + "; graphml and json can");
  return dot_string(name);
}

/// XML has no way to write most control characters, U+FFFE or U+FFFF.
std::string xml_name(const std::string& name) {
  if (std::ranges::any_of(base::characters(name), [](const base::Character& character) {
        return character.code < ' ' || character.code == 0xFFFE || character.code == 0xFFFF;
      }))
    throw InputError(fmt::format("graphml cannot hold the name {}; json can", base::quote(name)));
  return '"' + replaced(replaced(replaced(name, '&', "&amp;"), '<', "&lt;"), '"', "&quot;") + '"';
}

void write_edge_list(const graph::Graph& graph, Format format, Output& out) {
  const std::vector<std::string> cells = cells_for(graph, format, out);
  const bool csv = format == Format::csv;
  const char separator = csv ? ',' : format == Format::pairs ? '-' : blanks;
  out.put(csv ? "source,target" : own_comment(format), '\n');
  for (const auto& [u, v] : graph.edges()) out.put(cells[u], separator, cells[v], '\n');
  for (Vertex v = 0; v < graph.size(); ++v)
    if (graph.neighbours(v).empty()) out.put(cells[v], csv ? ",\n" : "\n");
}

void write_adjacency_lists(const graph::Graph& graph, Output& out) {
  const std::vector<std::string> cells = cells_for(graph, Format::edges, out);
  out.put(own_comment(Format::adjlist), '\n');
  for (Vertex v = 0; v < graph.size(); ++v) {
    out.put(cells[v], ':');
    for (const Vertex other : graph.neighbours(v)) out.put(' ', cells[other]);
    out.put('\n');
  }
}

void write_matrix(const graph::Graph& graph, Output& out) {
  if (std::size_t{graph.size()} * graph.size() > max_cells)
    throw InputError(fmt::format("a matrix cannot hold this board within the limit of {} entries",
                                 base::with_commas(max_cells)));
  out.put(own_comment(Format::matrix), '\n');
  for (Vertex u = 0; u < graph.size(); ++u)
    for (Vertex v = 0; v < graph.size(); ++v)
      out.put(graph.adjacent(u, v) ? '1' : '0', v + 1 < graph.size() ? ' ' : '\n');
}

void write_numbered_edges(const graph::Graph& graph, Format format, Output& out) {
  const bool dimacs = format == Format::dimacs;
  if (!dimacs) out.put(own_comment(format), '\n');
  out.put(dimacs ? "p edge " : "", fmt::format("{} {}\n", graph.size(), graph.edge_count()));
  for (const auto& [u, v] : graph.edges())
    out.put(dimacs ? "e " : "", fmt::format("{} {}\n", u + 1, v + 1));
}

// The formats that carry tints and stones as attributes of vertices.

void write_dot(const graph::MarkedGraph& board, Output& out) {
  const std::vector<std::string> names = out.names(board.graph, dot_name);
  out.put("graph {\n");
  for (Vertex v = 0; v < board.graph.size(); ++v) {
    const std::string& name = board.graph.name(v);
    out.put("  ", names[v]);
    std::vector<Attribute> attributes = attributes_of(board.marks[v]);
    // Graphviz reads escapes and entities in what it shows.
    if (name.find_first_of("\\&") != std::string::npos)
      attributes.emplace_back("label",
                              dot_string(replaced(replaced(name, '\\', "\\\\"), '&', "&amp;")));
    for (std::size_t k = 0; k < attributes.size(); ++k)
      out.put(k == 0 ? " [" : ", ", attributes[k].first, '=', attributes[k].second);
    out.put(attributes.empty() ? ";\n" : "];\n");
  }
  for (const auto& [u, v] : board.graph.edges()) out.put("  ", names[u], " -- ", names[v], ";\n");
  out.put("}\n");
}

void write_graphml(const graph::MarkedGraph& board, Output& out) {
  const std::vector<std::string> names = out.names(board.graph, xml_name);
  out.put("<?xml version=\"1.0\"?>\n<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n");
  for (const char* const key : {"tint", "stone"})
    if (board.has_marks())
      out.put("  <key id=\"", key, R"(" for="node" attr.name=")", key,
              "\" attr.type=\"string\" />\n");
  out.put("  <graph edgedefault=\"undirected\">\n");
  for (Vertex v = 0; v < board.graph.size(); ++v) {
    const std::vector<Attribute> attributes = attributes_of(board.marks[v]);
    out.put("    <node id=", names[v], attributes.empty() ? " />\n" : ">\n");
    for (const auto& [key, value] : attributes)
      out.put("      <data key=\"", key, "\">", value, "</data>\n");
    if (!attributes.empty()) out.put("    </node>\n");
  }
  for (const auto& [u, v] : board.graph.edges())
    out.put("    <edge source=", names[u], " target=", names[v], " />\n");
  out.put("  </graph>\n</graphml>\n");
}

void write_json(const graph::MarkedGraph& board, Output& out) {
  const std::vector<std::string> names = out.names(board.graph, json_string);
  out.put(R"({"directed":false,"multigraph":false,"graph":{},"nodes":[)");
  for (Vertex v = 0; v < board.graph.size(); ++v) {
    out.put(v == 0 ? "" : ",", R"({"id":)", names[v]);
    for (const auto& [key, value] : attributes_of(board.marks[v]))
      out.put(fmt::format(R"(,"{}":"{}")", key, value));
    out.put('}');
  }
  // Older versions of networkx look for "links", and newer ones for "edges".
  for (const char* const list : {"edges", "links"}) {
    out.put("],\"", list, "\":[");
    for (const auto& [u, v] : board.graph.edges())
      out.put(out.text.ends_with('[') ? "" : ",", R"({"source":)", names[u], R"(,"target":)",
              names[v], '}');
  }
  out.put("]}\n");
}

void write(const graph::MarkedGraph& board, Format format, Output& out) {
  if (format == Format::dot) return write_dot(board, out);
  if (format == Format::graphml) return write_graphml(board, out);
  if (format == Format::json) return write_json(board, out);
  if (is_picture(format)) return out.put(write_picture(board, format, out.meter));
  if (board.has_marks())
    throw InputError(
        fmt::format("{} cannot hold stones or tints; dot, graphml and json can", name_of(format)));
  if (format == Format::adjlist) return write_adjacency_lists(board.graph, out);
  if (format == Format::matrix) return write_matrix(board.graph, out);
  if (format == Format::dimacs || format == Format::counted_edges)
    return write_numbered_edges(board.graph, format, out);
  if (!has_one_graph_a_line(format)) return write_edge_list(board.graph, format, out);
  const auto encode = format == Format::graph6 ? graph::to_graph6 : graph::to_sparse6;
  out.text = encode(board.graph, out.meter.budget());
  out.put('\n');
}

}  // namespace

std::string write_board(const graph::MarkedGraph& board, Format format, base::Budget& budget) {
  Output out{Meter(budget)};
  out.meter.spend(board.graph.bytes());
  const graph::MarkedGraph kept = graph::without_removed(board, budget);
  if (kept.graph.size() < board.graph.size()) out.meter.spend(kept.graph.bytes());
  write(kept, format, out);
  return std::move(out.text);
}

}  // namespace snortlab::formats
