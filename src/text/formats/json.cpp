// networkx's node-link JSON.
#include <fmt/core.h>

#include <map>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "formats/readers.hpp"
#include "formats/writers.hpp"

namespace snortlab::formats {
namespace {

using Json = nlohmann::json;
using Event = Json::parse_event_t;

/// Where the list or object that begins at `at` ends. On the way it refuses deep nesting, and
/// overwrites Python's NaN and Infinity, which JSON lacks, by an empty object, which names nothing.
std::size_t prepare_value(std::string& text, std::size_t at, base::Budget& budget) {
  std::size_t depth = 0;
  for (bool in_string = false; at < text.size(); ++at, budget.step()) {
    const char c = text[at];
    if (c == '\\') ++at;
    if (c == '"') in_string = !in_string;
    if (in_string) continue;
    if ((c == ']' || c == '}') && depth-- <= 1) return at + 1;
    if ((c == '[' || c == '{') && ++depth > max_nesting)
      fail_at(line_at(text, at),
              fmt::format("JSON is nested deeper than the limit of {}", max_nesting));
    for (const std::string_view word : {"NaN", "Infinity", "-Infinity"})
      if (c == word[0] && text.compare(at, word.size(), word) == 0)
        std::string_view("{}       ").copy(&text[at++], word.size());
  }
  return text.size();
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

/// Hears of each part as it is parsed. It takes each node and link out at once, so that the file's
/// whole tree is never held.
class NodeLinkReader {
 public:
  NodeLinkReader(std::vector<Reading>& readings, Meter& meter)
      : readings_(readings), meter_(meter) {}

  /// A graph is at level 0, its lists at 1 and their entries at 2. Returns whether to keep `value`.
  bool hear(int level, Event event, const Json& value) {
    if (level < 0) return true;
    const bool ends =
        event == Event::value || event == Event::object_end || event == Event::array_end;
    if (level == 0) {
      if (event != Event::object_start) end_graph(event);
      draft_.emplace(Format::json, meter_.budget());
      entry_.emplace(meter_.budget());
      lists_.clear();
      list_ = nullptr;
      return !ends;
    }
    entry_->spend(sizeof(Json) * 8);
    if (level == 1) hear_member(event, value);
    if (level == 1 || !ends) return true;
    if (list_ == nullptr) return false;
    // The parser looks through all that a list has kept whenever an object in it ends.
    if (level > 2) return level == 3 || event != Event::object_end;
    if (key_ == "nodes")
      read_node(value);
    else
      read_link(value);
    entry_.emplace(meter_.budget());
    return false;
  }

 private:
  using Ends = std::vector<std::string>;

  void hear_member(Event event, const Json& value) {
    if (event == Event::key) {
      key_ = base::lower(value.get_ref<const std::string&>());
      list_ = nullptr;
    } else if (event == Event::array_start &&
               (key_ == "nodes" || key_ == "edges" || key_ == "links")) {
      if (lists_.contains(key_)) draft_->fail(fmt::format("an object has \"{}\" twice", key_));
      list_ = &lists_[key_];
    } else if (key_ == "directed" && value == true) {
      draft_->note_directed();
    }
  }

  void read_node(const Json& node) {
    Draft& draft = *draft_;
    const Json* const id = node.is_object() ? member(node, "id", draft) : &node;
    const Vertex v = draft.declare(id != nullptr ? name_of_node(*id, draft)
                                                 : std::to_string(draft.names().size()));
    for (const char* const key : {"tint", "stone"})
      if (const Json* const value = member(node, key, draft); value != nullptr && !value->is_null())
        draft.attribute(v, key, value->is_string() ? value->get<std::string>() : value->dump());
  }

  void read_link(const Json& link) {
    for (const std::string_view key : {"source", "target"}) {
      const Json* const id = member(link, key, *draft_);
      if (id == nullptr)
        draft_->fail(fmt::format("the edge {} has no \"{}\"", base::quote(link.dump()), key));
      draft_->meter().spend(2 * sizeof(std::string) +
                            list_->emplace_back(name_of_node(*id, *draft_)).size());
    }
  }

  void end_graph(Event event) {
    if (event != Event::object_end || !lists_.contains("nodes") || lists_.size() < 2)
      fail_at(0, R"(this JSON is not node-link data, with "nodes" and "links" or "edges")");
    Draft& draft = *draft_;
    if (lists_.size() == 3 && lists_["edges"] != lists_["links"])
      draft.fail(R"(the lists "links" and "edges" differ; keep one of them)");
    const Ends& ends = lists_.begin()->second;
    const std::int64_t count = std::ssize(draft.names());
    // D3, and networkx before 2.0, give a node by its place in the list.
    const bool by_place = !ends.empty() && std::ranges::all_of(ends, [&](const std::string& name) {
      return !draft.find(name) && base::whole_number(name).value_or(count) < count;
    });
    const auto vertex = [&](const std::string& name) {
      return by_place ? static_cast<Vertex>(*base::whole_number(name)) : draft.declared(name);
    };
    for (std::size_t k = 0; k < ends.size(); k += 2) {
      const Vertex source = vertex(ends[k]);
      draft.edge(source, vertex(ends[k + 1]));
    }
    add_reading(readings_, draft.finish(), meter_);
  }

  std::vector<Reading>& readings_;
  Meter& meter_;
  std::optional<Draft> draft_;
  /// For what the parser holds.
  std::optional<Meter> entry_;
  std::string key_;
  /// The lists met so far, with the two ends of each link.
  std::map<std::string, Ends> lists_;
  Ends* list_ = nullptr;
};

}  // namespace

std::vector<Reading> read_json(std::string text, base::Budget& budget) {
  std::vector<Reading> readings;
  Meter meter(budget);
  NodeLinkReader reader(readings, meter);
  for (std::size_t at = 0, end = 0; (at = text.find_first_not_of(" \t\n", end)) != none;) {
    end = prepare_value(text, at, budget);
    const auto hear = [&, outside = text[at] == '[' ? 1 : 0](int depth, Event event, Json& value) {
      return reader.hear(depth - outside, event, value);
    };
    try {
      std::ignore = Json::parse(text.data() + at, text.data() + end, hear);
    } catch (const Json::parse_error& error) {
      const std::string_view message = error.what();
      const std::string_view cause = message.substr(message.find(": ") + 2);
      fail_at(line_at(text, at + error.byte - 1),
              "this is not valid JSON: " + std::string(cause.substr(0, cause.find("; last read"))));
    } catch (const Json::out_of_range&) {
      fail_at(0, "a number in this JSON is too large");
    }
  }
  return readings;
}

std::string json_string(std::string_view text) { return Json(text).dump(); }

}  // namespace snortlab::formats
