#pragma once

#include <optional>
#include <string>
#include <vector>

#include "draw/diagram.hpp"
#include "snortlab/draw.hpp"

namespace snortlab::draw {

/// Where a board's vertices go. Stones and tints make no difference to it.
struct Placement {
  /// Throws InputError if the options ask for a lattice that the graph has not, and LimitReached if
  /// it is too large to draw. A graph that is on no lattice goes where it was `drawn`, if it was.
  Placement(const graph::MarkedGraph& board, const DrawOptions& options, base::Budget& budget,
            std::vector<Spot> drawn = {});

  /// Empty if the graph is not on a lattice.
  std::optional<Grid> grid;
  std::vector<Spot> spots;
  double radius = 0;
  /// Whether every name that is shown fits within its vertex.
  bool names_fit = false;
};

/// Throws InputError if a layout is chosen for a graph that is not on a lattice.
bool is_equilateral(const graph::Graph& graph, Layout layout);

Scene board_scene(const Diagram& diagram, const Placement& placement, const DrawOptions& options,
                  base::Budget& budget);

/// The same for a screen that is `room` points wide. A board that is too long for it stands
/// upright.
Scene narrow_board_scene(const Diagram& diagram, const Placement& placement,
                         const DrawOptions& options, double room, base::Budget& budget);

/// Throws LimitReached if the board is too large.
std::string board_text(const graph::MarkedGraph& board, const Overlay& overlay, Layout layout,
                       const TextOptions& options, base::Budget& budget);

}  // namespace snortlab::draw
