#pragma once

#include <optional>
#include <vector>

#include "certificate/strip.hpp"
#include "finite/wins.hpp"

namespace snortlab::prove {

using graph::Parameters;
using graph::Point;
using Site = graph::Family::Place;

/// How fast a column moves: quarters of a column for each unit of n, and of k.
using Rate = std::array<int, 2>;

/// A rectangle of a strip: some rows, between two columns, in which stretches may lie.
struct Block {
  int part = 0;
  int first_row = 1;
  int height = 1;
  check::Span columns;
  /// How fast its left end moves, and how fast it grows.
  Rate start{};
  Rate growth{};

  [[nodiscard]] bool holds(Site site) const {
    return site.part == part && site.point.j >= first_row && site.point.j < first_row + height &&
           site.point.i >= columns.first && site.point.i <= columns.last;
  }
};

/// One board of a family of strips, with its vertices by their sites. It is the base of `members`,
/// whose steps tell which parameters grow.
class Member {
 public:
  /// Builds the board. Throws graph::Impossible.
  Member(const graph::Family& of, check::Progression progression, base::Budget& budget);
  /// `built` is the member's graph, with any marks.
  Member(graph::Family of, check::Progression progression, graph::MarkedGraph built,
         base::Budget& budget);

  [[nodiscard]] Site site(Vertex v) const { return sites_[v]; }
  [[nodiscard]] std::optional<Vertex> at(Site site) const {
    const Grid& grid = grids_[site.part];
    const auto [i, j] = site.point;
    if (i < grid.columns.first || i > grid.columns.last || j < grid.rows.first ||
        j > grid.rows.last)
      return std::nullopt;
    const Vertex v = grid.vertices[grid.place_of(site.point)];
    return v == no_vertex ? std::nullopt : std::optional(v);
  }
  /// The same, but it goes round a ring.
  [[nodiscard]] std::optional<Vertex> around(Site site) const;
  /// Of a part with a parameter.
  [[nodiscard]] const check::Strip& strip(int part) const { return strips_[part].value(); }
  [[nodiscard]] Rate rate_of(const graph::Linear& column) const;
  /// The added point that lies here, if any.
  [[nodiscard]] const graph::Spot* added_at(Site site) const;
  /// Whether it is a leaf of a strip. Its site is then no point of the lattice.
  [[nodiscard]] bool is_leaf(Vertex v) const;
  /// The vertices that no stretch may hold: the marked ones, the stems, and the added points with
  /// their neighbours.
  [[nodiscard]] std::vector<Vertex> anchors(base::Budget& budget) const;
  /// Each strip's rectangle, and each block of rows that an end with a parameter lengthens. A place
  /// that is counted by k cuts its rectangle in two.
  [[nodiscard]] std::vector<Block> blocks() const;

  const graph::Family family;
  const check::Progression members;
  const graph::MarkedGraph board;
  const graph::Graph& graph = board.graph;

 private:
  /// A part's vertices, column by column, with `no_vertex` for the points that it lacks.
  struct Grid {
    check::Span columns{1, 1};
    check::Span rows{1, 1};
    std::vector<Vertex> vertices;

    [[nodiscard]] std::size_t place_of(Point point) const {
      return std::size_t{1} * (rows.last - rows.first + 1) * (point.i - columns.first) +
             (point.j - rows.first);
    }
  };

  std::vector<std::optional<check::Strip>> strips_;
  std::vector<Site> sites_;
  std::vector<Grid> grids_;
  base::Reservation memory_;
};

}  // namespace snortlab::prove
