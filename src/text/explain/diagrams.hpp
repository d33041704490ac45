#pragma once

#include "explain/argument.hpp"
#include "explain/chart.hpp"

namespace snortlab::explain {

/// The stretches of a win, and its frontier.
draw::Overlay window_overlay(const check::Game& game, const check::Win& win);

/// What a position on the chart's board covers: "7", "7b at (i+2,j)", "empty" or "not shown".
std::string covered(const Reference& reference, const Argument& argument, const Chart& chart);
/// "3 + 2 − 1 ≥ 4".
std::string count_text(const Count& count);
/// Follows a position as the subject of a sentence: "covers Diagram 7, with the count ...".
std::string predicate(const Reference& reference, const Argument& argument, const check::Win& win,
                      const Chart& chart);

/// One row of the diagram's table in full sentences. Empty if no row suits.
std::string worked_example(const Argument& argument, std::size_t number, const Chart& chart);

/// The board on which an opening's diagrams are drawn.
struct Home {
  Chart* chart;
  const check::Win* win;
  /// Its name, if there are several.
  std::string where;
};

/// `homes` has one for each opening.
void write_diagram(Page& page, const Argument& argument, std::size_t number,
                   std::span<const Home> homes);

}  // namespace snortlab::explain
