#pragma once

#include <string_view>
#include <utility>
#include <vector>

#include "base/budget.hpp"

namespace snortlab::formats {
struct Reading;
}
namespace snortlab::graph {
class Graph;
}

namespace snortlab::api {

/// What the portable facade can use if its host has it. Each member may be empty.
struct System {
  /// The graphs of a DOT file.
  std::vector<formats::Reading> (*read_dot)(std::string_view text, base::Budget&) = nullptr;
  /// An x and a y for each vertex of a connected graph, on any scale. Each `attempt`, from 0,
  /// starts differently, and always gives the same places.
  std::vector<std::pair<double, double>> (*springs)(const graph::Graph&, int attempt,
                                                    base::Budget&) = nullptr;
};

}  // namespace snortlab::api
