// The formats that carry tints and stones as attributes of vertices.
#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "formats/draft.hpp"
#include "formats/writers.hpp"

namespace snortlab::formats {
namespace {

using Attribute = std::pair<const char*, std::string>;

std::vector<Attribute> attributes_of(std::uint8_t marks) {
  std::vector<Attribute> all{{"tint", std::string(tint_attribute(marks))},
                             {"stone", std::string(stone_attribute(marks))}};
  std::erase_if(all, [](const Attribute& attribute) { return attribute.second.empty(); });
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
    throw InputError(
        fmt::format("dot cannot hold the name {}; graphml and json can", base::quote(name)));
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

}  // namespace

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
  for_each_edge(board.graph,
                [&](Vertex u, Vertex v) { out.put("  ", names[u], " -- ", names[v], ";\n"); });
  out.put("}\n");
}

void write_graphml(const graph::MarkedGraph& board, Output& out) {
  const std::vector<std::string> names = out.names(board.graph, xml_name);
  out.put("<?xml version=\"1.0\"?>\n<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n");
  for (const char* const key : {"tint", "stone"})
    if (board.has_marks())
      out.put(
          fmt::format(R"(  <key id="{0}" for="node" attr.name="{0}" attr.type="string" />)", key),
          '\n');
  out.put("  <graph edgedefault=\"undirected\">\n");
  for (Vertex v = 0; v < board.graph.size(); ++v) {
    const std::vector<Attribute> attributes = attributes_of(board.marks[v]);
    out.put("    <node id=", names[v], attributes.empty() ? " />\n" : ">\n");
    for (const auto& [key, value] : attributes)
      out.put("      <data key=\"", key, "\">", value, "</data>\n");
    if (!attributes.empty()) out.put("    </node>\n");
  }
  for_each_edge(board.graph, [&](Vertex u, Vertex v) {
    out.put("    <edge source=", names[u], " target=", names[v], " />\n");
  });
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
    for_each_edge(board.graph, [&](Vertex u, Vertex v) {
      out.put(out.text.ends_with('[') ? "" : ",", R"({"source":)", names[u], R"(,"target":)",
              names[v], '}');
    });
  }
  out.put("]}\n");
}

}  // namespace snortlab::formats
