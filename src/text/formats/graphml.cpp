#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <pugixml.hpp>

#include "base/text.hpp"
#include "formats/readers.hpp"

namespace snortlab::formats {
namespace {

/// Whether the element has this name, under any namespace prefix.
bool is(const pugi::xml_node& node, std::string_view name) {
  const std::string_view full = node.name();
  return node.type() == pugi::node_element && full.substr(full.rfind(':') + 1) == name;
}

std::vector<pugi::xml_node> children(const pugi::xml_node& parent, std::string_view name) {
  std::vector<pugi::xml_node> found;
  for (const pugi::xml_node& child : parent)
    if (is(child, name)) found.push_back(child);
  return found;
}

/// Turns offsets into line numbers, in time linear in the distance from the last one.
class LineCounter {
 public:
  explicit LineCounter(std::string_view text) : text_(text) {}

  std::size_t line_of(const pugi::xml_node& node) {
    const auto offset = static_cast<std::size_t>(std::max<std::ptrdiff_t>(node.offset_debug(), 0));
    const auto [low, high] = std::minmax(offset, offset_);
    const std::size_t between = line_at(text_.substr(low), high - low) - 1;
    line_ = offset > offset_ ? line_ + between : line_ - between;
    offset_ = offset;
    return line_;
  }

 private:
  std::string_view text_;
  std::size_t offset_ = 0;
  std::size_t line_ = 1;
};

struct Key {
  std::string name;
  std::string value;
};

/// The keys for tints and stones by id, each with its default.
std::map<std::string, Key> mark_keys(const pugi::xml_node& root) {
  std::map<std::string, Key> keys{{"tint", {"tint", ""}}, {"stone", {"stone", ""}}};
  for (const pugi::xml_node& key : children(root, "key")) {
    const std::string id = key.attribute("id").value();
    const std::string name = base::lower(key.attribute("attr.name").as_string(id.c_str()));
    const std::string_view domain = key.attribute("for").as_string("all");
    const auto defaults = children(key, "default");
    if ((name == "tint" || name == "stone") && (domain == "node" || domain == "all"))
      keys[id] = {name, defaults.empty() ? "" : defaults[0].text().get()};
    else
      keys.erase(id);
  }
  return keys;
}

void read_node(const pugi::xml_node& node, std::map<std::string, Key> keys, Draft& draft) {
  const Vertex v = draft.declare(node.attribute("id").value());
  for (const pugi::xml_node& data : children(node, "data"))
    if (const auto key = keys.find(data.attribute("key").value()); key != keys.end())
      key->second.value = data.text().get();
  for (const auto& [id, key] : keys) draft.attribute(v, key.name, key.value);
}

Reading read_graph(const pugi::xml_node& graph, const std::map<std::string, Key>& keys,
                   LineCounter& lines, base::Budget& budget) {
  Draft draft(Format::graphml, budget);
  for (const pugi::xml_node& child : graph) {
    if (child.type() != pugi::node_element) continue;
    draft.at_line(lines.line_of(child));
    budget.step();
    if ((is(child, "node") || is(child, "edge")) && !children(child, "graph").empty())
      draft.fail(is(child, "node") ? "a node holds a nested graph; ungroup the nodes before saving"
                                   : "an edge holds a nested graph, which cannot be read");
    if (is(child, "node"))
      read_node(child, keys, draft);
    else if (!is(child, "edge") && !is(child, "data") && !is(child, "desc"))
      draft.fail(
          fmt::format("a graph with the element {} cannot be read", base::quote(child.name())));
  }
  const bool directed = std::string_view(graph.attribute("edgedefault").value()) == "directed";
  for (const pugi::xml_node& edge : children(graph, "edge")) {
    draft.at_line(lines.line_of(edge));
    if (edge.attribute("directed").as_bool(directed)) draft.warn_directed();
    const Vertex source = draft.declared(edge.attribute("source").value());
    draft.edge(source, draft.declared(edge.attribute("target").value()));
  }
  return draft.finish();
}

}  // namespace

std::vector<Reading> read_graphml(std::string_view text, base::Budget& budget) {
  // pugixml keeps a copy of the text, and a record for each element, text and attribute.
  Meter meter(budget);
  for (std::size_t at = 0; at < text.size(); at += 4096) {
    const std::string_view part = text.substr(at, 4096);
    meter.spend(part.size() + 96 * std::ranges::count(part, '<') +
                40 * std::ranges::count(part, '='));
  }
  pugi::xml_document document;
  const pugi::xml_parse_result parsed = document.load_buffer(
      text.data(), text.size(), pugi::parse_default | pugi::parse_doctype, pugi::encoding_utf8);
  if (!parsed)
    fail_at(line_at(text, static_cast<std::size_t>(parsed.offset)),
            "this is not valid XML: " + base::lower(parsed.description()));

  LineCounter lines(text);
  std::vector<Reading> readings;
  for (const pugi::xml_node& root : document) {
    // pugixml leaves a file's own entities unexpanded, which would misname vertices.
    if (root.type() == pugi::node_doctype &&
        std::string_view(root.value()).find("<!ENTITY") != std::string_view::npos)
      fail_at(lines.line_of(root), "the file defines XML entities, which are never expanded");
    if (root.type() != pugi::node_element) continue;
    if (!is(root, "graphml"))
      fail_at(lines.line_of(root),
              "this XML is not GraphML: it begins with the element " + base::quote(root.name()));
    const auto keys = mark_keys(root);
    if (keys.size() > 16) fail_at(lines.line_of(root), "too many keys are named tint or stone");
    for (const pugi::xml_node& graph : children(root, "graph"))
      add_reading(readings, read_graph(graph, keys, lines, budget), meter);
  }
  return readings;
}

}  // namespace snortlab::formats
