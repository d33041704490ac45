#include "formats/draft.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"

namespace snortlab::formats {
namespace {

// With the room to grow, and the graph that is built at the end.
constexpr std::size_t bytes_per_vertex = 88;
constexpr std::size_t bytes_per_edge = 20;

bool is_control(char c) { return static_cast<unsigned char>(c) < ' ' || c == '\x7F'; }

}  // namespace

std::size_t Draft::slot_of(std::string_view name) const {
  const std::size_t last = slots_.size() - 1;
  std::size_t slot = std::hash<std::string_view>()(name) & last;
  while (slots_[slot] != 0 && names_[slots_[slot] - 1] != name) slot = (slot + 1) & last;
  return slot;
}

std::optional<Vertex> Draft::find(std::string_view name) const {
  budget().step();
  const Vertex entry = slots_[slot_of(name)];
  return entry == 0 ? std::nullopt : std::optional(entry - 1);
}

Vertex Draft::vertex(const std::string& name) {
  if (const auto known = find(name)) return *known;
  if (base::trim(name).empty()) fail("a vertex has an empty name");
  if (name.size() > max_name_bytes)
    fail(fmt::format("the name {} is longer than the limit of {} bytes", base::quote(name),
                     max_name_bytes));
  if (std::ranges::any_of(name, is_control) || !base::is_utf8(name))
    fail(fmt::format("the name {} has a byte that is not printable text", base::quote(name)));
  graph::require_size(std::ssize(names_) + 1);
  meter_.spend(bytes_per_vertex + (name.size() < 16 ? 0 : name.size() + 16));
  const auto added = static_cast<Vertex>(names_.size());
  names_.push_back(name);
  marks_.push_back(0);
  const bool full = 2 * names_.size() > slots_.size();
  if (full) slots_.assign(2 * slots_.size(), 0);
  for (Vertex v = full ? 0 : added; v <= added; ++v, budget().step())
    slots_[slot_of(names_[v])] = v + 1;
  return added;
}

Vertex Draft::declare(const std::string& name) {
  if (find(name)) fail(fmt::format("two vertices are named {}", base::quote(name)));
  return vertex(name);
}

Vertex Draft::declared(const std::string& name) const {
  const auto found = find(name);
  if (!found)
    fail(fmt::format("an edge ends at {}, which is not among the nodes", base::quote(name)));
  return *found;
}

void Draft::declare_numbered(std::int64_t count, int first) {
  graph::require_size(count);
  meter_.spend(graph::bytes_for(count, 0));
  names_.reserve(count);
  for (std::int64_t k = 0; k < count; ++k, budget().step())
    names_.push_back(std::to_string(first + k));
  marks_.resize(names_.size());
}

void Draft::edge(Vertex u, Vertex v) {
  if (u == v)
    fail(fmt::format("a loop at vertex {}; Snort is played on graphs without loops",
                     base::quote(names_[u])));
  graph::require_size(0, std::ssize(edges_) + 1);
  meter_.spend(bytes_per_edge);
  edges_.emplace_back(u, v);
}

void Draft::attribute(Vertex v, std::string_view name, std::string_view value) {
  const std::string kind = base::lower(base::trim(name));
  if (kind != "tint" && kind != "stone") return;
  const bool is_tint = kind == "tint";
  const std::string side = base::lower(base::trim(value));
  const bool both = is_tint && side == "both";
  const bool left = both || side == "left" || side == "blue";
  const bool right = both || side == "right" || side == "red";
  if (!left && !right && !side.empty() && side != "none")
    fail(fmt::format("vertex {} has the {} {}; it must be left, right{} or none",
                     base::quote(names_[v]), kind, base::quote(value), is_tint ? ", both" : ""));
  if (left) mark(v, is_tint ? graph::left_tint : graph::left_stone);
  if (right) mark(v, is_tint ? graph::right_tint : graph::right_stone);
}

Reading Draft::finish() {
  Reading reading{graph::MarkedGraph(graph::Graph(std::move(names_), edges_, budget())), format_};
  reading.board.marks = std::move(marks_);
  reading.board.validate();
  if (directed_) reading.warnings.emplace_back("the graph is directed, and is read as undirected");
  return reading;
}

void add_reading(std::vector<Reading>& readings, Reading reading, Meter& meter) {
  // The last graph still counts in its draft.
  if (!readings.empty()) meter.spend(4 * sizeof(Reading) + readings.back().board.graph.bytes());
  if (readings.size() == max_graphs_in_document)
    throw InputError(fmt::format("more than the limit of {} graphs; use graph6 for so many",
                                 base::with_commas(max_graphs_in_document)));
  readings.push_back(std::move(reading));
}

std::string option_for(const Reading& reading) {
  return fmt::format("use --input-format {}, which gives {} and {}", name_of(*reading.format),
                     base::counted(reading.board.graph.size(), "vertex", "vertices"),
                     base::counted(reading.board.graph.edge_count(), "edge", "edges"));
}

}  // namespace snortlab::formats
