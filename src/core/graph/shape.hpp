#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "graph/lattice.hpp"
#include "graph/marked_graph.hpp"

// Any set of points of the triangular lattice or the square grid, with the edges between nearest
// neighbours. Its syntax lists the rows from 1 on, each from column 1 on: "trishape:oo/-oo".
namespace snortlab::graph {

/// An added point that is so near to an end of a strip becomes an end vertex.
inline constexpr int most_primes_of_a_point = 3;

/// For "trishape" and "gridshape"; otherwise `none`.
Lattice lattice_of_shape(std::string_view kind);

/// From what follows the colon. Throws InputError.
MarkedGraph parse_shape(Lattice lattice, std::string_view rows, base::Budget& budget);
/// There is a point, and no coordinate is below 1.
std::string shape_text(Lattice lattice, std::span<const Point> points);

/// Moves the points to the one place that all their images under the lattice's isometries share:
/// with as few rows as can be, and then as few columns, both from 1. Stores have it in their keys.
void normalise(Lattice lattice, std::vector<Point>& points);

/// Every connected shape of one size, once up to isometry, in memory that depends only on the size.
class Shapes {
 public:
  /// Shapes of more than `most_in_order` points come in another order, in which the first come
  /// soon.
  Shapes(Lattice lattice, int size, int most_in_order = 20);

  /// Normalised. Empty after the last.
  std::span<const Point> next(base::Budget& budget);

 private:
  /// One point of the shape in the making: it is `offered_[taken]`, and it is chosen from among
  /// those before `end`.
  struct Choice {
    std::size_t taken;
    std::size_t end;
  };

  /// Goes on to the next shape up to translation.
  bool advance(base::Budget& budget);
  void offer_neighbours(Point point);
  [[nodiscard]] std::size_t cell_of(Point point) const;

  Lattice lattice_;
  int size_;
  bool is_in_order_;
  std::vector<Choice> choices_;
  std::vector<Point> offered_;
  std::vector<char> is_offered_;
  std::vector<Point> points_;
  std::vector<Point> image_;
  bool has_begun_ = false;
};

/// Whether the lattice says what a new point's edges would be.
bool can_grow(const MarkedGraph& board, base::Budget& budget = base::unlimited());

/// "4,2" or "(4, 2)", or several with spaces between them. Throws InputError.
std::vector<Point> parse_points(std::string_view text);

/// The board with more points. Those just beyond the ends of a strip become its end vertices, and
/// the others stand in its name as "+(3,4)". Throws InputError, or Impossible for one that it has.
MarkedGraph with_points(const MarkedGraph& board, std::span<const Point> points,
                        base::Budget& budget = base::unlimited());

}  // namespace snortlab::graph
