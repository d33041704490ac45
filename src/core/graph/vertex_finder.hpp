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
  explicit VertexFinder(const Graph& graph);

  [[nodiscard]] std::optional<Vertex> find(std::string_view text) const;
  /// Throws InputError with the nearest valid names.
  [[nodiscard]] Vertex get(std::string_view text) const;
  /// One name, or several separated by spaces. Throws as `get`.
  [[nodiscard]] std::vector<Vertex> get_list(std::string_view text) const;

 private:
  const Graph& graph_;
  std::unordered_map<std::string_view, Vertex> by_name_;
  std::unordered_map<std::string_view, Vertex> by_alias_;
};

}  // namespace snortlab::graph
