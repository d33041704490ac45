#pragma once

#include <cstdint>
#include <optional>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "graph/marked_graph.hpp"

namespace snortlab::hunts {

/// The standard fixes its numbers, but not what its distributions make of them.
using Random = std::mt19937_64;
inline int below(Random& random, std::size_t bound) { return static_cast<int>(random() % bound); }

/// A set of vertices.
using Mask = std::uint64_t;

/// Among which boards a hunt looks. All are connected.
struct Ground {
  /// Throws InputError.
  static Ground named(std::string_view name);

  /// For shapes.
  graph::Lattice lattice = graph::Lattice::none;
  bool trees_only = false;
};

/// A board in a form that its copies nearly always share, and that no other board has.
struct Candidate {
  /// As `query::Item` reads it.
  std::string item;
  std::vector<Mask> neighbours;
  /// Equal for vertices that look alike, as those do that a symmetry exchanges.
  std::vector<std::uint64_t> looks;
  /// For a shape.
  std::vector<graph::Point> points;

  [[nodiscard]] int size() const { return static_cast<int>(neighbours.size()); }
  [[nodiscard]] int max_degree() const;
  /// The number of different looks.
  [[nodiscard]] int variety() const;
};

/// Makes boards, and boards from boards.
class Breeder {
 public:
  /// `keeps_symmetry`: half of the changes are made at all places that look alike.
  Breeder(Ground ground, int largest, bool keeps_symmetry)
      : ground_(ground), largest_(largest), keeps_symmetry_(keeps_symmetry) {}

  /// Grown a vertex at a time.
  Candidate grown(int size, Random& random) const;
  /// After one small change. Nothing if that made it too large or empty, or did not apply.
  std::optional<Candidate> varied(const Candidate& parent, Random& random) const;
  /// Throws InputError, with what the board is not.
  [[nodiscard]] Candidate adopted(const graph::MarkedGraph& board) const;

 private:
  Ground ground_;
  int largest_;
  bool keeps_symmetry_;
};

}  // namespace snortlab::hunts
