// The formats that carry tints and stones as attributes of vertices.
#include <fmt/core.h>

#include <pugixml.hpp>
#include <sstream>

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

}  // namespace

std::string write_dot(const graph::MarkedGraph& board) {
  std::vector<std::string> names;
  std::string text = "graph {\n";
  for (Vertex v = 0; v < board.graph.size(); ++v) {
    const std::string& name = board.graph.name(v);
    text += "  " + names.emplace_back(dot_name(name));
    std::vector<Attribute> attributes = attributes_of(board.marks[v]);
    // Graphviz reads escapes and entities in what it shows.
    if (name.find_first_of("\\&") != std::string::npos)
      attributes.emplace_back("label",
                              dot_string(replaced(replaced(name, '\\', "\\\\"), '&', "&amp;")));
    for (std::size_t k = 0; k < attributes.size(); ++k)
      text +=
          fmt::format("{}{}={}", k == 0 ? " [" : ", ", attributes[k].first, attributes[k].second);
    text += attributes.empty() ? ";\n" : "];\n";
  }
  for (const auto& [u, v] : board.graph.edges())
    text += fmt::format("  {} -- {};\n", names[u], names[v]);
  return text + "}\n";
}

std::string write_graphml(const graph::MarkedGraph& board) {
  pugi::xml_document document;
  const auto add = [](pugi::xml_node parent, const char* name,
                      std::initializer_list<Attribute> attributes) {
    pugi::xml_node child = parent.append_child(name);
    for (const auto& [key, value] : attributes) child.append_attribute(key) = value.c_str();
    return child;
  };
  const auto root = add(document, "graphml", {{"xmlns", "http://graphml.graphdrawing.org/xmlns"}});
  for (const char* const key : {"tint", "stone"})
    if (board.has_marks())
      add(root, "key", {{"id", key}, {"for", "node"}, {"attr.name", key}, {"attr.type", "string"}});
  const auto graph = add(root, "graph", {{"edgedefault", "undirected"}});
  for (Vertex v = 0; v < board.graph.size(); ++v) {
    const auto node = add(graph, "node", {{"id", board.graph.name(v)}});
    for (const auto& [key, value] : attributes_of(board.marks[v]))
      add(node, "data", {{"key", key}}).text() = value.c_str();
  }
  for (const auto& [u, v] : board.graph.edges())
    add(graph, "edge", {{"source", board.graph.name(u)}, {"target", board.graph.name(v)}});
  std::ostringstream text;
  document.save(text, "  ");
  return std::move(text).str();
}

std::string write_json(const graph::MarkedGraph& board) {
  std::vector<std::string> names;
  std::string text = R"({"directed":false,"multigraph":false,"graph":{},"nodes":[)";
  for (Vertex v = 0; v < board.graph.size(); ++v) {
    text += fmt::format(R"({}{{"id":{})", v == 0 ? "" : ",",
                        names.emplace_back(json_string(board.graph.name(v))));
    for (const auto& [key, value] : attributes_of(board.marks[v]))
      text += fmt::format(R"(,"{}":"{}")", key, value);
    text += '}';
  }
  text += R"(],"edges":[)";
  for (const auto& [u, v] : board.graph.edges())
    text += fmt::format(R"({}{{"source":{},"target":{}}})", text.ends_with('[') ? "" : ",",
                        names[u], names[v]);
  return text + "]}\n";
}

}  // namespace snortlab::formats
