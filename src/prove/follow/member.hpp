#pragma once

#include <optional>
#include <vector>

#include "certificate/strip.hpp"

namespace snortlab::prove {

using graph::Parameters;
using graph::Point;
using graph::Vertex;
using Site = graph::Family::Place;

/// How fast a column moves: quarters of a column for each unit of n, and of k.
using Rate = std::array<int, 2>;

/// Some rows of a strip, between two columns, in which stretches may lie.
struct Block {
  int part = 0;
  int first_row = 1;
  int height = 1;
  check::Span columns;
  /// Of its left end, and of its length.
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
  Member(const graph::Family& of, check::Progression progression, graph::Graph board,
         base::Budget& budget);

  [[nodiscard]] Site site(Vertex v) const { return sites_[v]; }
  [[nodiscard]] std::optional<Vertex> at(Site site) const;
  /// The same, but it goes round a ring.
  [[nodiscard]] std::optional<Vertex> around(Site site) const;
  /// Of a part with a parameter.
  [[nodiscard]] const check::Strip& strip(int part) const { return strips_[part].value(); }
  [[nodiscard]] Rate rate_of(const graph::Linear& column) const;
  /// Each strip's rectangle, and each block of rows that an end with a parameter lengthens.
  [[nodiscard]] std::vector<Block> blocks() const;

  const graph::Family& family;
  check::Progression members;
  graph::Graph graph;

 private:
  /// A part's vertices, column by column, with `no_vertex` for the points that it lacks.
  struct Grid {
    check::Span columns{1, 1};
    int rows = 0;
    std::vector<Vertex> vertices;
  };

  std::vector<std::optional<check::Strip>> strips_;
  std::vector<Site> sites_;
  std::vector<Grid> grids_;
  base::Reservation memory_;
};

}  // namespace snortlab::prove
