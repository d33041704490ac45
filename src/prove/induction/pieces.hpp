#pragma once
// Positions up to isomorphism, for an induction: as sums of small pieces, and long runs with ends.

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "finite/finite_game.hpp"

namespace snortlab::prove {

/// A position of few vertices, as she sees it.
struct SmallPosition {
  using Set = game::BitSet<2>;

  SmallPosition(const game::Position& position, Player she, const game::Numbering& numbering);
  /// She is Left.
  explicit SmallPosition(const graph::MarkedGraph& board);

  /// The vertices with which `v` has a conflict.
  [[nodiscard]] Set rivals(int v) const {
    const Set opposed =
        (now.mine.contains(v) ? now.theirs : Set()) | (now.theirs.contains(v) ? now.mine : Set());
    return (closed[v] & opposed) - Set::of(v);
  }

  game::Neighbourhoods<Set> closed;
  FinitePosition<Set> now;
};

inline SmallPosition::Set set_of(std::span<const int> vertices) {
  SmallPosition::Set set;
  for (const int v : vertices) set.insert(v);
  return set;
}

/// The numbers of pieces, in order. That of a piece's negative has the other sign, unless the two
/// are alike.
using Sum = std::vector<int>;

struct Piece {
  int number = 0;
  /// In the order that the catalogue knows them.
  std::vector<int> vertices;
};

/// Two lanes with their four ends, apart from their length.
struct Frame {
  /// A's left end and its right end, and B's. If A runs on into B, the inner two are 0.
  std::array<int, 4> ends{};
  /// How much longer B is.
  int excess = 0;
  int width = 1;

  auto operator<=>(const Frame&) const = default;
};

/// A lane with its ends, each less the vertices of the lane.
struct Run {
  std::vector<int> lane;
  std::array<Piece, 2> ends;
};

/// A frame as it lies in a position. Imagined vertices are numbered as in a check::Use.
struct LanePair {
  /// Two runs, or one whose halves are then the lanes.
  LanePair(std::vector<Run> some, int width);

  /// The length of lane A.
  [[nodiscard]] int length() const { return static_cast<int>(runs[0].lane.size()); }
  /// The vertices of its ends, in order.
  [[nodiscard]] std::vector<int> beyond() const;
  [[nodiscard]] int size() const;
  /// None may be imagined.
  [[nodiscard]] SmallPosition::Set vertices() const;

  Frame frame;
  std::array<Run, 2> runs;
};

/// The longest runs of a line that could be lanes.
std::vector<std::span<const int>> runs_in(const SmallPosition& small, std::span<const int> line,
                                          int width);

/// Numbers the pieces and ends that it is shown, and knows who wins their sums. Two that are alike
/// may get different numbers, which only costs time.
class Catalogue {
 public:
  explicit Catalogue(base::Budget& budget) : budget_(budget), memory_(budget) {}

  /// The components among these vertices. Adds the spare moves among them to `spare`.
  std::vector<Piece> pieces(const SmallPosition& small, SmallPosition::Set among, int& spare);
  /// The two may be one run, whose halves are then the lanes. Empty if an end is too large.
  std::optional<LanePair> lane_pair(const SmallPosition& small, std::span<const int> one,
                                    std::span<const int> other, int width);
  /// For two runs that have like ends, as her first move leaves, and no opposite ones. In each
  /// relay either run lies beside an imagined one, with that end and its opposite, and those two
  /// cancel.
  std::vector<std::vector<LanePair>> relays(const LanePair& lane_pair);

  [[nodiscard]] int negative(int piece) const;
  [[nodiscard]] int size(const Sum& sum) const;
  /// In order, and without the pieces that cancel.
  [[nodiscard]] Sum reduced(Sum sum) const;
  /// The piece of one untinted vertex.
  int star();

  /// The lanes, the ends and then the pieces; or with no frame, the pieces. It has no proof yet.
  [[nodiscard]] check::Claim claim(const std::optional<Frame>& frame, int length, const Sum& sum,
                                   int spare) const;
  /// Whether she wins moving second. False also where the search is too long.
  bool holds(const Sum& sum, int spare);
  bool holds(const graph::MarkedGraph& board, int spare);
  std::optional<check::Strategy> strategy(const graph::MarkedGraph& board, int spare);

 private:
  struct Shape {
    /// Whether each vertex is hers, and whether it is his.
    std::vector<std::pair<bool, bool>> options;
    check::Pairs conflicts;

    auto operator<=>(const Shape&) const = default;
  };
  struct Entry {
    Shape shape;
    /// If it is its own negative, the map that shows it.
    std::vector<int> turn;
  };

  static Shape shape_of(const SmallPosition& small, const std::vector<int>& order, bool is_negated);
  int number_of(Shape shape, std::vector<int> turn = {});
  Piece piece_at(const SmallPosition& small, int v);
  /// The vertices of a run's end, from the inside out, and then those that they lead to.
  std::optional<Piece> end_of(const SmallPosition& small, std::span<const int> run, int width,
                              bool is_last);
  int opposite_end(int end);

  base::Budget& budget_;
  base::Reservation memory_;
  std::map<Shape, int> numbers_;
  /// By their numbers, which start at 1.
  std::vector<Entry> entries_{1};
  /// The most spare moves with which she is known to lose, and the fewest with which she wins.
  std::map<Sum, std::pair<int, int>> bounds_;
};

}  // namespace snortlab::prove
