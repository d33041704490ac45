#include <algorithm>
#include <cstring>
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

/// Leaves `at` on the element that it refuses.
Reading read_graph(const pugi::xml_node& graph, const std::map<std::string, Key>& keys,
                   pugi::xml_node& at, base::Budget& budget) {
  Draft draft(Format::graphml, budget);
  for (at = graph.first_child(); !at.empty(); at = at.next_sibling(), budget.step()) {
    if ((is(at, "node") || is(at, "edge")) && !children(at, "graph").empty())
      draft.fail("it holds a nested graph; ungroup the nodes before saving");
    if (is(at, "node"))
      read_node(at, keys, draft);
    else if (at.type() == pugi::node_element && !is(at, "edge") && !is(at, "data") &&
             !is(at, "desc"))
      draft.fail("a graph cannot have the element " + base::quote(at.name()));
  }
  const bool directed = std::string_view(graph.attribute("edgedefault").value()) == "directed";
  for (const pugi::xml_node& edge : children(graph, "edge")) {
    at = edge;
    if (edge.attribute("directed").as_bool(directed)) draft.note_directed();
    const Vertex source = draft.declared(edge.attribute("source").value());
    draft.edge(source, draft.declared(edge.attribute("target").value()));
  }
  at = graph;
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

  std::vector<Reading> readings;
  pugi::xml_node at;
  try {
    for (const pugi::xml_node& root : document) {
      at = root;
      // pugixml leaves a file's own entities unexpanded, which would misname vertices.
      if (root.type() == pugi::node_doctype && std::strstr(root.value(), "<!ENTITY") != nullptr)
        throw InputError("the file defines XML entities, which are never expanded");
      if (root.type() != pugi::node_element) continue;
      if (!is(root, "graphml"))
        throw InputError("this XML is not GraphML: it begins with " + base::quote(root.name()));
      const auto keys = mark_keys(root);
      if (keys.size() > 16) throw InputError("too many keys are named tint or stone");
      for (const pugi::xml_node& graph : children(root, "graph"))
        add_reading(readings, read_graph(graph, keys, at, budget), meter);
    }
  } catch (const InputError& error) {
    fail_at(line_at(text, static_cast<std::size_t>(at.offset_debug())), error.what());
  }
  return readings;
}

}  // namespace snortlab::formats
