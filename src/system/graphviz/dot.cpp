#include "graphviz/dot.hpp"

#include <graphviz/cgraph.h>

#include <algorithm>
#include <memory>

#include "formats/readers.hpp"
#include "graphviz/dot_scan.hpp"
#include "graphviz/session.hpp"

namespace snortlab::graphviz {
namespace {

using formats::Draft, formats::Format, formats::Reading, graph::Vertex;
using GraphvizGraph = std::unique_ptr<Agraph_t, decltype(&agclose)>;

/// Stops after each closing brace, since a newer Graphviz drops what it has read beyond a graph.
int feed(void* channel, char* buffer, int size) {
  auto& text = *static_cast<std::string_view*>(channel);
  const std::string_view most = text.substr(0, static_cast<std::size_t>(size));
  const std::size_t copied = most.copy(buffer, std::min(most.find('}'), most.size()) + 1);
  text.remove_prefix(copied);
  return static_cast<int>(copied);
}

Reading reading_of(Agraph_t* source, base::Budget& budget) {
  Draft draft(Format::dot, budget);
  if (agisdirected(source) != 0) draft.warn_directed();
  for (Agnode_t* node = agfstnode(source); node != nullptr; node = agnxtnode(source, node)) {
    const Vertex v = draft.declare(agnameof(node));
    for (Agsym_t* key = nullptr; (key = agnxtattr(source, AGNODE, key)) != nullptr;)
      draft.attribute(v, key->name, agxget(node, key));
  }
  for (Agnode_t* node = agfstnode(source); node != nullptr; node = agnxtnode(source, node)) {
    const Vertex u = draft.declared(agnameof(node));
    for (Agedge_t* edge = agfstout(source, node); edge != nullptr; edge = agnxtout(source, edge))
      draft.edge(u, draft.declared(agnameof(aghead(edge))));
  }
  return draft.finish();
}

}  // namespace

std::vector<Reading> read_dot(std::string_view text, base::Budget& budget) {
  const std::string vetted = vetted_dot(text, budget);
  std::string_view unread = vetted;
  Agiodisc_t input{feed, AgIoDisc.putstr, AgIoDisc.flush};
  Agdisc_t discipline{};
  discipline.io = &input;

  // Every graph is parsed before any is judged, so that no text stays behind in Graphviz's lexer.
  const Session session;
#ifdef SNORTLAB_HAS_AGSETFILE
  agsetfile(nullptr);
#endif
  std::vector<GraphvizGraph> graphs;
  while (Agraph_t* const graph = agread(&unread, &discipline)) graphs.emplace_back(graph, agclose);
  // Its warnings are of such things as `1a` being read as two vertices.
  if (const std::string messages = session.messages(); !messages.empty())
    throw InputError("this is not valid DOT: " + messages);

  std::vector<Reading> readings;
  for (const GraphvizGraph& graph : graphs) add_reading(readings, reading_of(graph.get(), budget));
  return readings;
}

}  // namespace snortlab::graphviz
