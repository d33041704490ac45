#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "snortlab/errors.hpp"
#include "snortlab/limits.hpp"

namespace snortlab {

namespace graph {
struct MarkedGraph;
}

/// What has happened on a board, by vertex name. An entry is one name, or several separated by
/// spaces. A coloured vertex is taken, and tints its neighbours. A tinted vertex is still free, but
/// for one player only.
struct Marks {
  std::vector<std::string> left;
  std::vector<std::string> right;
  std::vector<std::string> tint_left;
  std::vector<std::string> tint_right;
  std::vector<std::string> remove;
};

/// A graph with named vertices and a position on it. Immutable, and cheap to copy. Functions that
/// make one throw InputError, and LimitReached.
class Board {
 public:
  /// Reads the board syntax, such as "tri:7,3+R2+R3". Never opens a file.
  static Board parse(std::string_view text, const Limits& limits = {});
  /// Edges are pairs of indices into `names`.
  static Board from_edges(std::vector<std::string> names,
                          const std::vector<std::pair<std::size_t, std::size_t>>& edges,
                          const Limits& limits = {});
  /// The boards side by side. Vertex v of the second is named "2:v".
  static Board sum(const std::vector<Board>& boards, const Limits& limits = {});

  /// This board with further marks.
  [[nodiscard]] Board with(const Marks& marks, const Limits& limits = {}) const;

  /// This board with more points of its lattice, and the lattice's edges to them. An entry is a
  /// point such as "0,2", or several separated by spaces.
  [[nodiscard]] Board with_points(const std::vector<std::string>& points,
                                  const Limits& limits = {}) const;

  /// This board with a leaf on each of these vertices: a new vertex, joined to that one alone. They
  /// are named leaf1, leaf2 and so on. Entries are as in Marks.
  [[nodiscard]] Board with_leaves(const std::vector<std::string>& stems,
                                  const Limits& limits = {}) const;

  /// The board syntax for its graph, without marks. Empty if it has none.
  [[nodiscard]] const std::string& name() const;
  [[nodiscard]] Marks marks() const;

  // Removed vertices and their edges are left out of these four.
  [[nodiscard]] std::size_t vertex_count() const;
  [[nodiscard]] std::size_t edge_count() const;
  [[nodiscard]] std::vector<std::string> vertices() const;
  [[nodiscard]] std::vector<std::pair<std::string, std::string>> edges() const;

  // For the library's own use.
  explicit Board(graph::MarkedGraph marked);
  [[nodiscard]] const graph::MarkedGraph& marked() const { return *marked_; }

 private:
  std::shared_ptr<const graph::MarkedGraph> marked_;
};

}  // namespace snortlab
