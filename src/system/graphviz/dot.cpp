#include "graphviz/dot.hpp"

#include <graphviz/cgraph.h>

#include <algorithm>
#include <future>
#include <memory>
#include <mutex>
#include <thread>

#include "base/text.hpp"
#include "formats/readers.hpp"

namespace snortlab::graphviz {
namespace {

using formats::Draft, formats::Format, formats::Reading, graph::Vertex;
using GraphvizGraph = std::unique_ptr<Agraph_t, decltype(&agclose)>;

/// Graphviz keeps global state and prints its own errors. While a session lasts, no other thread
/// has it, and its messages are collected.
class Session {
 public:
  Session() : lock_(shared().mutex), previous_handler_(agseterrf(collect)) {
    shared().messages.clear();
    agreseterrors();
  }
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session() { agseterrf(previous_handler_); }

  /// The errors and warnings so far, on one line.
  static std::string messages() {
    std::string line;
    for (const std::string_view word : base::words(shared().messages))
      if (word != "Error:" && word != "Warning:") line.append(line.empty() ? "" : " ").append(word);
    return line;
  }

 private:
  /// Process-wide, since the handler of errors takes no context.
  struct Shared {
    std::mutex mutex;
    std::string messages;
  };
  static Shared& shared() {
    static Shared state;
    return state;
  }

  static int collect(char* text) {  // NOLINT(readability-non-const-parameter): C callback
    constexpr std::size_t enough = 1000;
    if (shared().messages.size() < enough) shared().messages += text;
    return 0;
  }

  std::scoped_lock<std::mutex> lock_;
  int (*previous_handler_)(char*);
};

struct Input {
  std::string_view text;
  base::Budget& budget;
};

/// Stops at each zero byte, since a newer Graphviz drops what it has read beyond a graph. At a
/// limit the text ends there.
int feed(void* channel, char* buffer, int size) {
  auto& [text, budget] = *static_cast<Input*>(channel);
  if (text.starts_with('\0') && !budget.exhausted()) text.remove_prefix(1);
  const std::string_view most = text.substr(0, static_cast<std::size_t>(size));
  const std::size_t copied = most.copy(buffer, most.find('\0'));
  text.remove_prefix(copied);
  return static_cast<int>(copied);
}

Reading reading_of(Agraph_t* source, base::Budget& budget) {
  Draft draft(Format::dot, budget);
  if (agisdirected(source) != 0) draft.note_directed();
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

std::vector<Reading> parse(std::string_view vetted, base::Budget& budget) {
  Input unread{vetted, budget};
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
  budget.check();
  // Its warnings are of such things as `1a` being read as two vertices.
  if (const std::string messages = Session::messages(); !messages.empty())
    throw InputError(messages.find("memory exhausted") == std::string::npos
                         ? "this is not valid DOT: " + messages
                         : "a statement chains more groups or ports than the limit of about 2,000");

  formats::Meter meter(budget);
  std::vector<Reading> readings;
  for (const GraphvizGraph& graph : graphs)
    add_reading(readings, reading_of(graph.get(), budget), meter);
  return readings;
}

}  // namespace

std::vector<Reading> read_dot(std::string_view text, base::Budget& budget) {
  formats::Meter meter(budget);
  std::string vetted = vetted_dot(text, meter);
  // Graphviz cannot be stopped while it joins two groups or frees a graph, nor while another thread
  // has it. So it runs on a thread of its own, which at a limit is left to wind up alone.
  const auto waiting = std::make_shared<bool>();
  Limits limits = budget.remaining();
  limits.cancelled = [caller = std::weak_ptr(waiting)] { return caller.expired(); };
  limits.progress = nullptr;
  std::packaged_task task([vetted = std::move(vetted), limits] {
    base::Budget own(limits);
    return parse(vetted, own);
  });
  auto readings = task.get_future();
  std::thread(std::move(task)).detach();
  while (readings.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready)
    budget.check();
  return readings.get();
}

}  // namespace snortlab::graphviz
