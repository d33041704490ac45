#pragma once

#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "graph/graph.hpp"

namespace snortlab::graph {

/// Finds vertices by name: exactly as printed, or as people type the built-in ones ("4,2",
/// "(4, 2)", "r3p", an end vertex's coordinates). The graph must outlive it.
class VertexFinder {
 public:
  explicit VertexFinder(const Graph& graph, base::Budget& budget = base::unlimited());

  [[nodiscard]] std::optional<Vertex> find(std::string_view text) const;
  /// Throws InputError with the nearest valid names.
  [[nodiscard]] Vertex get(std::string_view text) const;
  /// One name, or several separated by spaces. Throws as `get`.
  [[nodiscard]] std::vector<Vertex> get_list(std::string_view text) const;

 private:
  /// The slot of `by_name_` that holds this name's vertex, or the empty one where it would stand.
  [[nodiscard]] std::size_t slot_of(std::string_view name) const;
  [[nodiscard]] std::optional<Vertex> named(std::string_view name) const;

  const Graph& graph_;
  /// Open addressing, at most half full. Its 8 bytes a vertex are within the graph's `bytes`.
  std::vector<Vertex> by_name_;
  std::unordered_map<std::string_view, Vertex> by_alias_;
};

}  // namespace snortlab::graph
