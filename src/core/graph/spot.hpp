#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "graph/board_name.hpp"
#include "graph/graph.hpp"

namespace snortlab::graph {

class VertexFinder;

/// A vertex or a point of each member of a family, by formulas in n and k or by a plain name.
struct Spot {
  /// Its board in the sum, from 0.
  std::size_t part = 0;
  /// The "2:" of a sum.
  std::string prefix = {};
  /// As the program spells it: "(n-1,2)", "((n+1)/2,2)", "2:k" or "R2".
  std::string text = {};
  /// The column, and the row unless the board is one row. None for a plain name.
  std::vector<Linear> coordinates = {};
  /// 2 if the column is half of its formula, and otherwise 1.
  int divisor = 1;

  /// Reads "n-1,2" or "((n+1)/2,2)" into the coordinates, and spells it. False if it is malformed.
  bool read(std::string_view formulas);
  /// Sets `text` from the coordinates.
  void spell();

  [[nodiscard]] bool has(int parameter) const;
  [[nodiscard]] bool is_whole_at(Parameters n_and_k) const;
  /// For one with coordinates. Throws Impossible if the column is not whole.
  [[nodiscard]] Point point_at(Parameters n_and_k) const;
  /// With numbers for the formulas, and without the prefix. Throws as `point_at` does.
  [[nodiscard]] std::string name_at(Parameters n_and_k) const;
  /// Nothing if that member has no vertex here.
  [[nodiscard]] std::optional<Vertex> vertex_in(const VertexFinder& finder,
                                                Parameters n_and_k) const;
};

/// Splits at spaces, but for those within brackets or after a comma, as in "(4, 2)".
std::vector<std::string> listed_spots(std::string_view text);

}  // namespace snortlab::graph
