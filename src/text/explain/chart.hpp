#pragma once

#include <span>
#include <string>
#include <vector>

#include "draw/board.hpp"
#include "explain/page.hpp"
#include "graph/lattice.hpp"

namespace snortlab::explain {

using graph::Vertex;

/// How the pages name a board's vertices, describe it and draw it. On a lattice a vertex is named
/// by its point, and each board of a sum has its own picture. All text is the markup of `Page`.
class Chart {
 public:
  /// The board must outlive it.
  Chart(const graph::MarkedGraph& board, base::Budget& budget);

  /// Whether names are points of a lattice, or the numbers from 1.
  [[nodiscard]] bool has_coordinates() const;
  [[nodiscard]] std::string name(Vertex v) const;
  [[nodiscard]] std::string names(std::span<const Vertex> vertices) const;
  /// The same, with each long run along a row given by its ends.
  [[nodiscard]] std::string runs(std::span<const Vertex> vertices) const;
  /// Where a map takes the vertex (i,j), or i: "(8-i,4-j)". It needs coordinates.
  [[nodiscard]] std::string formula(const graph::Isometry& map) const;
  /// "(i,j)" or "i".
  [[nodiscard]] std::string_view any_vertex() const;

  /// Its vertices, edges and marks, in sentences. `board` is what they call it.
  [[nodiscard]] std::string description(std::string_view board) const;
  /// What follows "consists of", for a board that is no sum.
  [[nodiscard]] std::string vertices_and_edges() const { return describe(pieces_[0]); }

  // Both are empty if a picture would be too large to read.
  [[nodiscard]] std::vector<draw::Scene> board_pictures(const draw::Overlay& overlay,
                                                        Labels labels = Labels::automatic);
  /// Of the part that holds these options, both in increasing order. She is blue.
  [[nodiscard]] std::vector<draw::Scene> position_pictures(std::span<const Vertex> mine,
                                                           std::span<const Vertex> theirs,
                                                           const draw::Overlay& overlay);

 private:
  /// The board, or one board of a sum.
  struct Piece {
    graph::MarkedGraph board;
    Vertex first = 0;
    std::string prefix;
    bool is_numbered = false;
    /// On a lattice, its last vertices may be leaves, whose points serve only to draw them.
    std::size_t leaves = 0;
    /// Its names are too long for a diagram, so it has those of `description`.
    bool is_renamed = false;
    /// Without a lattice it is placed once, so that all its pictures are alike.
    std::optional<draw::Placement> placement;

    [[nodiscard]] std::string number() const { return prefix.substr(0, prefix.size() - 1); }
    [[nodiscard]] bool on_lattice() const { return !board.graph.points().empty(); }
    [[nodiscard]] bool is_point(Vertex v) const {
      return on_lattice() && v + leaves < board.graph.size();
    }
    [[nodiscard]] std::string own_name(Vertex v) const;
  };

  [[nodiscard]] const Piece& piece_of(Vertex v) const;
  [[nodiscard]] std::string describe(const Piece& piece) const;
  [[nodiscard]] std::string describe_with_leaves(const Piece& piece) const;
  /// Adds the picture of some of a piece's vertices with their marks, unless it is too large.
  bool add_picture(std::vector<draw::Scene>& pictures, Piece& piece,
                   const std::vector<Vertex>& shown, std::vector<std::uint8_t> marks,
                   const draw::Overlay& overlay, Labels labels = Labels::automatic);
  [[nodiscard]] draw::Placement place(Piece& piece, const graph::MarkedGraph& shown);

  const graph::MarkedGraph& board_;
  base::Budget& budget_;
  std::vector<Piece> pieces_;
};

/// An isometry that takes the first of each pair to the second. A graph without coordinates is a
/// row.
std::optional<graph::Isometry> isometry_for(const graph::Graph& graph,
                                            std::span<const graph::Edge> pairs);

/// The sentences that introduce a sum.
std::string sum_of(std::string_view board, std::size_t parts);
/// The sentence that adds the leaf with this number, from 1.
std::string leaf_definition(std::size_t number, std::string_view stem);
/// "Two are joined if they differ by one of ±(1,0) and ±(0,1)", without a full stop.
std::string joined_by(std::span<const graph::Point> steps);

}  // namespace snortlab::explain
