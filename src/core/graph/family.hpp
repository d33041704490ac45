#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "graph/kinds.hpp"
#include "graph/marked_graph.hpp"
#include "graph/spot.hpp"
#include "snortlab/board.hpp"

namespace snortlab::graph {

/// A board or a sum of boards with the parameter n or k or both. Its added points, leaves and marks
/// may count from either end, from the middle, or by k: "tri:n,3+kR2+(n-1,4) + path:1".
///
/// Members are given by two numbers. They are n and k, unless `count_from_the_place` has changed
/// the first.
class Family {
 public:
  struct Part {
    /// As the program spells it, with its points and leaves.
    std::string text;
    /// Set just if the part has a parameter. Otherwise the two lists are empty.
    std::optional<BoardName> name;
    std::vector<Spot> points = {};
    /// One for each leaf.
    std::vector<Spot> stems = {};
  };

  struct MarkedVertex : Spot {
    Mark mark;
  };

  /// Where a vertex lies: its part, from 0, and its point there. A path or a cycle is one row. The
  /// leaves of a part with a parameter stand below all its rows, at the same points on each member.
  struct Place {
    int part = 0;
    Point point;
    auto operator<=>(const Place&) const = default;
  };

  /// What one of a member's two numbers counts: it is `name`, such as "k" or "n-k", plus `offset`.
  struct Counter {
    std::string_view name;
    int offset = 0;
  };

  Family() = default;
  /// Some part must have a parameter.
  explicit Family(std::vector<Part> parts) : parts_(std::move(parts)) {}
  /// Throws InputError, also if the text has no parameter.
  static Family parse(std::string_view text, base::Budget& budget = base::unlimited());

  // Each takes one vertex or point, or several separated by spaces. They throw InputError, also for
  // one that plainly no member has.
  void add_points(std::string_view points);
  void add_leaves(std::string_view stems);
  void add(std::string_view vertices, Mark mark);
  void add(const Marks& marks);
  /// Reads one vertex as those do.
  [[nodiscard]] Spot spot_named(std::string_view vertex) const;

  /// If k is only a place along a strip of n columns, the first number of a member becomes n - k,
  /// plus what makes its least value 1. The columns on each side of the place then grow with one
  /// number each, as proofs need. Call it after the last mark is added.
  void count_from_the_place();
  [[nodiscard]] bool counts_from_the_place() const { return gap_offset_.has_value(); }
  /// Whether the spot's column is k or n - k, plus a constant, on a strip of n columns.
  [[nodiscard]] bool is_placed_by_k(const Spot& spot) const;
  [[nodiscard]] Counter counter(int parameter) const;
  /// The n and k of a member, and the member that has them.
  [[nodiscard]] Parameters shown(Parameters member) const;
  [[nodiscard]] Parameters member_with(Parameters n_and_k) const;
  /// A formula in n and k, as one in the two numbers of a member.
  [[nodiscard]] Linear in_own_terms(Linear formula) const;

  [[nodiscard]] const std::vector<Part>& parts() const { return parts_; }
  [[nodiscard]] const std::vector<MarkedVertex>& marks() const { return marks_; }
  /// Those of the added points, the stems and the marks.
  [[nodiscard]] std::vector<const Spot*> spots() const;
  /// Whether it has no stone and no tint, so that both players have the same options.
  [[nodiscard]] bool is_untinted() const;
  /// Without the marks.
  [[nodiscard]] std::string text() const;
  /// The least numbers that give a board: 1, or 3 for a cycle, or 0 for a parameter that it lacks.
  [[nodiscard]] Parameters least() const;
  /// Whether it depends on n (0) or on k (1).
  [[nodiscard]] bool has(int parameter) const { return least()[parameter] > 0; }
  /// Whether each place in the middle is a whole number.
  [[nodiscard]] bool is_whole_at(Parameters member) const;
  /// "n = 3", or "n = 3, k = 1".
  [[nodiscard]] std::string label(Parameters member) const;

  /// The board syntax of a member, without the marks. May throw Impossible.
  [[nodiscard]] std::string name_at(Parameters member) const;
  /// With its marks. Throws Impossible with the reason, and otherwise as `parse_board` does.
  [[nodiscard]] MarkedGraph member(Parameters member,
                                   base::Budget& budget = base::unlimited()) const;
  /// The vertex of each spot in that member's graph. Throws Impossible.
  [[nodiscard]] std::vector<Vertex> vertices_at(std::span<const Spot* const> spots,
                                                const Graph& graph, Parameters member,
                                                base::Budget& budget) const;
  /// For each vertex of that member.
  [[nodiscard]] std::vector<Place> places(const Graph& graph, Parameters member,
                                          base::Budget& budget) const;

 private:
  /// With the number of its board taken from the front of `vertex`.
  [[nodiscard]] Spot in_its_part(std::string_view& vertex) const;
  /// Reads the formulas of a spot in a part with a parameter.
  void read_formulas(Spot& spot, std::string_view formulas) const;
  [[nodiscard]] Spot vertex_in(Spot spot, std::string_view vertex) const;
  void add_point(Spot spot, std::string_view point);
  void add_leaf(Spot spot, std::string_view stem);
  [[noreturn]] void refuse(const Spot& spot, std::string_view advice) const;
  [[nodiscard]] std::string part_at(const Part& part, Parameters member) const;

  std::vector<Part> parts_;
  std::vector<MarkedVertex> marks_;
  /// Set by `count_from_the_place`: the first number is n - k plus this, and k starts at that.
  std::optional<int> gap_offset_;
  int least_place_ = 1;
};

}  // namespace snortlab::graph
