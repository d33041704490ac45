#pragma once
// What bounds on the walls of a board, and of the board with its colours swapped, say about it.

#include <array>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "certificate/segment_table.hpp"
#include "columns/layout.hpp"
#include "graph/board_name.hpp"
#include "snortlab/dyadic.hpp"
#include "snortlab/outcome.hpp"

namespace snortlab::check {

struct Interval {
  Dyadic least;
  Dyadic greatest;
  auto operator<=>(const Interval&) const = default;
};

struct Findings {
  /// For Left's start and for Right's, whether the starter wins.
  std::array<std::optional<bool>, 2> starter_wins;
  std::optional<Interval> mean;
  Dyadic least_temperature = -1;
  std::optional<Dyadic> greatest_temperature;

  [[nodiscard]] std::optional<Outcome> outcome() const;
  [[nodiscard]] std::optional<Interval> temperature() const;
  /// Takes a class that is proved in another way, and what it adds about the temperature.
  void learn(Outcome outcome);
  bool operator==(const Findings&) const = default;
};

/// For some members of a family. Nothing for one on which the marks are impossible.
using MemberFindings = std::map<graph::Parameters, std::optional<Findings>>;

/// A board and its negative, with their parts in the same order.
using Layouts = std::array<columns::Layout, 2>;
/// Nothing if a component of the board is no segment.
std::optional<Layouts> layouts_of(const graph::MarkedGraph& board, base::Budget& budget);

/// The bounds that one table has on each part of a layout.
struct Reading {
  std::vector<std::int32_t> switches;
  std::vector<Bounds> parts;
};

/// From any number of readings of each layout.
Findings findings_of(const Layouts& layouts, const std::array<std::vector<Reading>, 2>& readings);

}  // namespace snortlab::check
