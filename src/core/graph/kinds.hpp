#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "graph/board_name.hpp"
#include "graph/graph.hpp"
#include "snortlab/errors.hpp"

namespace snortlab::graph {

/// A family has no member for these parameters: its sizes or marks clash, or a mark names no
/// vertex.
class Impossible : public InputError {
 public:
  using InputError::InputError;
};

inline constexpr int any_count = -1;

struct Order;

/// How a point of a lattice board reaches its neighbours.
struct Moves {
  enum Reach : std::uint8_t { one_step, slides, wraps_columns, wraps_both };

  Lattice lattice = Lattice::none;
  std::span<const Point> steps;
  /// A step that slides repeats to the edge of the board, as a rook's does.
  Reach reach = one_step;
};

/// One row of the table of built-in boards.
struct Kind {
  std::string_view kind;
  std::string_view example;
  int size_count;
  int least_size;
  Graph (*build)(const Order&);
  Moves moves;
  bool takes_ends = false;
};

/// Null if there is none. `kind` is in lower case.
const Kind* find_kind(std::string_view kind);
/// Throws InputError with the nearest names.
const Kind& kind_named(std::string_view kind);

/// Throws Impossible if the sizes of a board contradict each other.
void require_possible(const BoardName& name);

/// Throws InputError on a size out of range, and LimitReached.
Graph build(const BoardName& name, base::Budget& budget = base::unlimited());

}  // namespace snortlab::graph
