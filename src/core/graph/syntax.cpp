#include "graph/syntax.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

#include "base/text.hpp"
#include "graph/graph6.hpp"
#include "snortlab/errors.hpp"

namespace snortlab::graph {
namespace {

std::string kind_of(std::string_view text) {
  return base::lower(base::trim(text.substr(0, text.find_first_of(":+"))));
}

/// Splits at the separators that stand outside brackets, so that "(1,2)" can be a name.
std::vector<std::string_view> split_outside_brackets(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  std::size_t start = 0;
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '(') ++depth;
    if (text[at] == ')' && depth > 0) --depth;
    if (text[at] != separator || depth > 0) continue;
    parts.push_back(base::trim(text.substr(start, at - start)));
    start = at + 1;
  }
  if (depth > 0)
    throw InputError(fmt::format("edges: a bracket is not closed in {}", base::quote(text)));
  parts.push_back(base::trim(text.substr(start)));
  return parts;
}

Graph parse_edges(std::string_view text) {
  if (!base::is_utf8(text)) throw InputError("edges: the vertex names are not valid UTF-8");
  if (text.empty()) return {};
  std::vector<std::string> names;
  std::unordered_map<std::string_view, Vertex> vertices;
  std::vector<Edge> edges;
  for (const std::string_view item : split_outside_brackets(text, ',')) {
    std::optional<Vertex> previous;
    for (const std::string_view name : split_outside_brackets(item, '-')) {
      if (name.empty())
        throw InputError(fmt::format("edges: a vertex name is missing in {}; write a-b,b-c,d",
                                     base::quote(item.empty() ? text : item)));
      // Otherwise "a-b b-c" would silently be a path through a vertex called "b b".
      if (!name.ends_with(')') && std::ranges::any_of(name, base::is_space))
        throw InputError(fmt::format("edges: the name {} has a space; separate edges by commas",
                                     base::quote(name)));
      const auto [entry, is_new] = vertices.emplace(name, names.size());
      if (is_new) names.emplace_back(name);
      if (previous) edges.emplace_back(*previous, entry->second);
      previous = entry->second;
    }
  }
  return {std::move(names), edges};
}

MarkedGraph parse_summand(std::string_view text, base::Budget& budget) {
  const std::string kind = kind_of(text);
  if (kind != "g6" && kind != "s6" && kind != "edges") {
    const BoardName name = BoardName::parse(text);
    return MarkedGraph(build(name, budget), name.text());
  }
  const std::size_t colon = text.find_first_of(":+");
  if (colon == std::string_view::npos || text[colon] != ':')
    throw InputError(fmt::format("{0} needs a colon and then the graph, as in {0}:{1}", kind,
                                 kind == "edges" ? "a-b,b-c"
                                 : kind == "g6"  ? "Bg"
                                                 : ":An"));
  const std::string_view body = base::trim(text.substr(colon + 1));
  return MarkedGraph(kind == "g6"   ? from_graph6(body)
                     : kind == "s6" ? from_sparse6(body)
                                    : parse_edges(body),
                     fmt::format("{}:{}", kind, body));
}

}  // namespace

bool is_board_syntax(std::string_view text) {
  const std::string kind = kind_of(text);
  return kind == "g6" || kind == "s6" || kind == "edges" || find_family(kind) != nullptr;
}

std::vector<std::string_view> summands(std::string_view text) {
  std::vector<std::string_view> parts;
  for (std::size_t at = 0; (at = text.find(" + ", at)) != std::string_view::npos;) {
    if (is_board_syntax(text.substr(at + 3))) {
      parts.push_back(text.substr(0, at));
      text.remove_prefix(at + 3);
      at = 0;
    } else {
      ++at;
    }
  }
  parts.push_back(text);
  return parts;
}

bool is_family_syntax(std::string_view text) {
  return find_family(kind_of(text)) != nullptr && summands(text).size() == 1 &&
         BoardName::parse(text).is_family();
}

MarkedGraph parse_board(std::string_view text, base::Budget& budget) {
  if (base::trim(text).empty()) throw InputError("the board is empty; try tri:7,3");
  const auto texts = summands(text);
  if (texts.size() == 1) return parse_summand(text, budget);

  base::Reservation memory(budget);
  std::int64_t vertices = 0;
  std::int64_t edges = 0;
  std::vector<MarkedGraph> parts;
  for (const std::string_view part : texts) {
    if (is_family_syntax(part)) throw InputError("a sum is no family: put a number for n");
    const Graph& graph = parts.emplace_back(parse_summand(part, budget)).graph;
    memory.add(graph.bytes());
    require_room(budget, vertices += graph.size(),
                 edges += static_cast<std::int64_t>(graph.edge_count()));
  }
  std::vector<const MarkedGraph*> pointers(parts.size());
  std::ranges::transform(parts, pointers.begin(), [](const MarkedGraph& part) { return &part; });
  return sum(pointers, budget);
}

MarkedGraph parse_board(std::string_view text, std::size_t memory_bytes) {
  base::Budget budget(base::unlimited(), 1, 0, std::max<std::size_t>(memory_bytes, 1));
  return parse_board(text, budget);
}

}  // namespace snortlab::graph
