#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "graph/kinds.hpp"
#include "graph/marked_graph.hpp"

namespace snortlab::graph {

/// A board or a sum of boards with the parameter n or k or both, and with marks that may count from
/// either end: "tri:n,3+kR2 + path:1" with a tint on "1:(n-1,2)".
class Family {
 public:
  struct Part {
    /// As the program spells it.
    std::string text;
    /// Set just if the part has a parameter.
    std::optional<BoardName> name;
  };

  struct MarkedVertex {
    Mark mark;
    /// As the program spells it: "(n-1,2)", "2:k" or "R2".
    std::string text;
    /// The "2:" of a sum, and what follows it. None if `text` has no parameter.
    std::string prefix;
    std::vector<Linear> coordinates;
    /// Its board in the sum, from 0.
    std::size_t part = 0;
  };

  /// Where a vertex lies: its part, from 0, and its point there. A path or a cycle is one row.
  struct Place {
    int part = 0;
    Point point;
    auto operator<=>(const Place&) const = default;
  };

  Family() = default;
  /// Some part must have a parameter.
  explicit Family(std::vector<Part> parts) : parts_(std::move(parts)) {}
  /// Throws InputError, also if the text has no parameter.
  static Family parse(std::string_view text, base::Budget& budget = base::unlimited());
  /// Marks one vertex, or several separated by spaces. Throws InputError.
  void add(std::string_view vertices, Mark mark);

  [[nodiscard]] const std::vector<Part>& parts() const { return parts_; }
  [[nodiscard]] const std::vector<MarkedVertex>& marks() const { return marks_; }
  /// Without the marks.
  [[nodiscard]] std::string text() const;
  /// The least n and k that give a board: 1, or 3 for a cycle, or 0 for a parameter that it lacks.
  [[nodiscard]] Parameters least() const;
  /// Whether it depends on n (0) or on k (1).
  [[nodiscard]] bool has(int parameter) const { return least()[parameter] > 0; }
  /// "n = 3", or "n = 3, k = 1".
  [[nodiscard]] std::string label(Parameters values) const;

  /// The board syntax of a member, without the marks.
  [[nodiscard]] std::string name_at(Parameters values) const;
  /// With its marks. Throws Impossible with the reason, and otherwise as `parse_board` does.
  [[nodiscard]] MarkedGraph member(Parameters values,
                                   base::Budget& budget = base::unlimited()) const;
  /// The vertex of each of `marks` in that member's graph. Throws Impossible.
  [[nodiscard]] std::vector<Vertex> marked_vertices(const Graph& member, Parameters values,
                                                    base::Budget& budget) const;
  /// For each vertex of that member.
  [[nodiscard]] std::vector<Place> places(const Graph& member, Parameters values,
                                          base::Budget& budget) const;

 private:
  void add_one(std::string_view vertex, Mark mark);

  std::vector<Part> parts_;
  std::vector<MarkedVertex> marks_;
};

}  // namespace snortlab::graph
