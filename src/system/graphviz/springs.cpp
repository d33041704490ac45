#include "graphviz/springs.hpp"

#include <graphviz/gvc.h>

#include <algorithm>
#include <array>
#include <future>
#include <memory>

#include "graphviz/session.hpp"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

extern "C" gvplugin_library_t gvplugin_neato_layout_LTX_library;  // NOLINT(*-identifier-naming)

namespace snortlab::graphviz {
namespace {

using Places = std::vector<std::pair<double, double>>;

/// Up to here neato is quick, and better than sfdp.
constexpr std::size_t most_for_neato = 400;
// What Graphviz takes, as measured.
constexpr std::size_t bytes_of_vertex = 2500;
constexpr std::size_t bytes_of_edge = 700;

/// Graphviz sees vertex numbers only, never the user's names.
struct Job {
  std::size_t vertices;
  std::vector<graph::Edge> edges;
  int attempt;
};

void set_default(Agraph_t* root, int kind, std::string name, std::string value) {
  agattr(root, kind, name.data(), value.data());
}

/// Does nothing if the job is given up before Graphviz is free.
Places lay_out(const std::weak_ptr<const Job>& wanted) {
  const Session session;
  const auto job = wanted.lock();
  if (!job) return {};
#ifdef __SANITIZE_ADDRESS__
  const __lsan::ScopedDisabler graphviz_keeps_memory;
#endif
  // The one plug-in is linked in, so that Graphviz looks for no files.
  static const std::array<lt_symlist_t, 2> plugins{
      {{"gvplugin_neato_layout_LTX_library", &gvplugin_neato_layout_LTX_library}, {}}};
  static GVC_t* const context = gvContextPlugins(plugins.data(), 0);
  std::string name = "board";
  const std::unique_ptr<Agraph_t, int (*)(Agraph_t*)> root(
      agopen(name.data(), Agundirected, nullptr), agclose);
  set_default(root.get(), AGRAPH, "start",
              job->attempt == 1 ? "regular" : std::to_string(std::max(1, job->attempt)));
  set_default(root.get(), AGRAPH, "epsilon", "0.00001");
  set_default(root.get(), AGRAPH, "maxiter", "600");
  set_default(root.get(), AGRAPH, "overlap", "true");
  set_default(root.get(), AGRAPH, "splines", "none");
  set_default(root.get(), AGNODE, "shape", "point");
  set_default(root.get(), AGNODE, "width", "0.5");
  set_default(root.get(), AGNODE, "label", "");
  std::vector<Agnode_t*> nodes(job->vertices);
  for (std::size_t v = 0; v < nodes.size(); ++v)
    nodes[v] = agnode(root.get(), std::to_string(v).data(), 1);
  for (const auto& [u, v] : job->edges) agedge(root.get(), nodes[u], nodes[v], nullptr, 1);

  if (gvLayout(context, root.get(), nodes.size() <= most_for_neato ? "neato" : "sfdp") != 0)
    throw InputError("Graphviz could not lay out the graph: " + session.messages());
  Places places(nodes.size());
  std::ranges::transform(nodes, places.begin(), [](Agnode_t* node) {
    return std::pair(ND_coord(node).x, -ND_coord(node).y);
  });
  gvFreeLayout(context, root.get());
  return places;
}

}  // namespace

Places springs(const graph::Graph& graph, int attempt, base::Budget& budget) {
  const base::Reservation memory(
      budget, graph.size() * bytes_of_vertex + graph.edge_count() * bytes_of_edge);
  // Graphviz cannot be interrupted. At a limit its thread is left to finish, which takes a second
  // or two for the largest graphs that are drawn.
  const auto job = std::make_shared<const Job>(Job{graph.size(), graph.edges(), attempt});
  std::packaged_task<Places(const std::weak_ptr<const Job>&)> task(lay_out);
  std::future<Places> places = task.get_future();
  std::thread(std::move(task), std::weak_ptr(job)).detach();
  do {
    budget.check();
  } while (places.wait_for(std::chrono::milliseconds(10)) == std::future_status::timeout);
  return places.get();
}

}  // namespace snortlab::graphviz
