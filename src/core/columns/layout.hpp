#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/budget.hpp"
#include "columns/segment.hpp"
#include "graph/marked_graph.hpp"

namespace snortlab::columns {

/// A board as a sum of segments.
struct Layout {
  /// Left's spare moves less Right's.
  std::int64_t spare = 0;
  std::vector<Segment> parts;

  /// With the parts in the same order.
  [[nodiscard]] Layout with_colours_swapped() const;
};

/// Nothing if some component is no segment. `left` and `right` say which vertices each may colour.
std::optional<Layout> lay_out(const graph::MarkedGraph& board, const std::vector<bool>& left,
                              const std::vector<bool>& right, base::Budget& budget);

}  // namespace snortlab::columns
