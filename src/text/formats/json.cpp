// networkx's node-link JSON.
#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "base/text.hpp"
#include "formats/limits.hpp"
#include "formats/readers.hpp"
#include "formats/writers.hpp"

namespace snortlab::formats {
namespace {

using Json = nlohmann::json;

/// Before the parse, because nlohmann's own hook for this takes quadratic time on long lists.
void refuse_deep_nesting(std::string_view text) {
  std::size_t depth = 0;
  bool in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '\\') ++at;
    if (c == '"') in_string = !in_string;
    if (in_string) continue;
    if ((c == ']' || c == '}') && depth > 0) --depth;
    if ((c == '[' || c == '{') && ++depth > max_nesting)
      fail_at(line_at(text, at),
              fmt::format("JSON is nested deeper than the limit of {}", max_nesting));
  }
}

/// networkx writes the node (1, 2) as the list [1, 2].
std::string name_of_node(const Json& id, const Draft& draft) {
  if (id.is_string()) return id.get<std::string>();
  if (id.is_number()) return id.dump();
  if (!id.is_array()) draft.fail("a node's id must be a string, a number or a list of them");
  std::string name;
  for (const Json& part : id) name += (name.empty() ? "" : ",") + name_of_node(part, draft);
  return "(" + name + ")";
}

/// Null if there is none. Keys may be in any letter case.
const Json* member(const Json& object, std::string_view key, const Draft& draft) {
  const Json* found = nullptr;
  if (!object.is_object()) return found;
  for (const auto& [name, value] : object.items()) {
    if (base::lower(name) != key) continue;
    if (found != nullptr) draft.fail(fmt::format("an object has \"{}\" twice", key));
    found = &value;
  }
  return found;
}

void read_nodes(const Json& nodes, Draft& draft) {
  std::size_t index = 0;
  for (const Json& node : nodes) {
    const Json* const id = node.is_object() ? member(node, "id", draft) : &node;
    const Vertex v =
        draft.declare(id != nullptr ? name_of_node(*id, draft) : std::to_string(index));
    ++index;
    for (const char* const key : {"tint", "stone"})
      if (const Json* const value = member(node, key, draft); value != nullptr && !value->is_null())
        draft.attribute(v, key, value->is_string() ? value->get<std::string>() : value->dump());
  }
}

void read_links(const Json& links, Draft& draft) {
  for (const Json& link : links) {
    const auto end = [&](std::string_view key) {
      const Json* const id = member(link, key, draft);
      if (id == nullptr)
        draft.fail(fmt::format("the edge {} has no \"{}\"", base::quote(link.dump()), key));
      return draft.declared(name_of_node(*id, draft));
    };
    const Vertex source = end("source");
    draft.edge(source, end("target"));
  }
}

Reading read_graph(const Json& graph, base::Budget& budget) {
  Draft draft(Format::json, budget);
  const Json* const nodes = member(graph, "nodes", draft);
  const Json* const edges = member(graph, "edges", draft);
  const Json* const links = member(graph, "links", draft);
  const Json* const list = edges != nullptr ? edges : links;
  if (nodes == nullptr || list == nullptr || !nodes->is_array() || !list->is_array())
    draft.fail(
        R"(this JSON is not node-link data, which has the lists "nodes" and "links" or "edges")");
  if (edges != nullptr && links != nullptr && *edges != *links)
    draft.fail(R"(the lists "links" and "edges" differ; keep one of them)");
  if (const Json* const directed = member(graph, "directed", draft);
      directed != nullptr && *directed == true)
    draft.warn_directed();
  read_nodes(*nodes, draft);
  read_links(*list, draft);
  return draft.finish();
}

Json next_value(std::istringstream& stream, std::string_view text) {
  const auto start = static_cast<std::size_t>(stream.tellg());
  try {
    Json value;
    stream >> value;
    return value;
  } catch (const Json::parse_error& error) {
    const std::string_view message = error.what();
    const std::string_view cause = message.substr(message.find(": ") + 2);
    fail_at(line_at(text, start + error.byte - 1),
            "this is not valid JSON: " + std::string(cause.substr(0, cause.find("; last read"))));
  } catch (const Json::out_of_range&) {
    fail_at(0, "a number in this JSON is too large");
  }
}

}  // namespace

std::vector<Reading> read_json(std::string_view text, base::Budget& budget) {
  refuse_deep_nesting(text);
  std::istringstream stream{std::string(text)};
  std::vector<Reading> readings;
  while (!(stream >> std::ws).eof()) {
    const Json value = next_value(stream, text);
    if (!value.is_array()) add_reading(readings, read_graph(value, budget));
    for (std::size_t k = 0; value.is_array() && k < value.size(); ++k)
      add_reading(readings, read_graph(value[k], budget));
  }
  return readings;
}

std::string json_string(std::string_view text) { return Json(text).dump(); }

}  // namespace snortlab::formats
