#include "portable/stated_split.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "graph/vertex_finder.hpp"

namespace snortlab::api {
namespace {

/// Names may hold hyphens themselves, so every hyphen is tried.
check::Pairs readings(const graph::VertexFinder& finder, std::string_view text) {
  check::Pairs found;
  for (const std::string_view dash : {"-", "--", "–"})
    for (auto at = text.find(dash); at != std::string_view::npos; at = text.find(dash, at + 1)) {
      const auto u = finder.find(base::trim(text.substr(0, at)));
      const auto v = finder.find(base::trim(text.substr(at + dash.size())));
      if (u && v) found.emplace_back(*u, *v);
    }
  return found;
}

graph::Edge edge_named(const graph::Graph& graph, const graph::VertexFinder& finder,
                       std::string_view text) {
  check::Pairs found = readings(finder, text);
  if (found.empty())
    throw InputError(fmt::format("{} is not two vertices with a hyphen between them, as in 3,1-4,1",
                                 base::quote(text)));
  std::erase_if(found, [&](graph::Edge edge) { return !graph.adjacent(edge.first, edge.second); });
  if (found.size() != 1)
    throw InputError(fmt::format("{} names {} of the board", base::quote(text),
                                 found.empty() ? "no edge" : "more than one edge"));
  return found.front();
}

}  // namespace

std::optional<prove::StatedSplit> stated_split(const graph::Graph& graph,
                                               const ProofOptions& options) {
  if (options.first_move.empty() && options.ignore.empty() && options.ignore_edges.empty())
    return std::nullopt;
  const graph::VertexFinder finder(graph);
  prove::StatedSplit split;
  if (!options.first_move.empty()) split.first_move = finder.get(options.first_move);
  for (const std::string& names : options.ignore)
    for (const graph::Vertex v : finder.get_list(names)) split.ignored.push_back(v);
  for (const std::string& entry : options.ignore_edges) {
    const bool is_one = !readings(finder, entry).empty();
    for (const std::string_view text :
         is_one ? std::vector<std::string_view>{entry} : base::words(entry))
      split.ignored_edges.push_back(edge_named(graph, finder, text));
  }
  return split;
}

}  // namespace snortlab::api
