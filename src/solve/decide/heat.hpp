#pragma once
// The one way in which a position's temperature is found.

#include <cstdint>
#include <optional>

#include "base/budget.hpp"
#include "decide/searches.hpp"
#include "graph/marked_graph.hpp"
#include "snortlab/thermograph.hpp"
#include "walls/settings.hpp"

namespace snortlab::segments {
class Shelf;
}

namespace snortlab::decide {

/// What is known of a position's thermograph.
struct Heat {
  /// Bounds on the temperature, equal once it is known.
  Dyadic least = -1;
  Dyadic most;
  std::optional<Dyadic> mean;
  std::optional<Thermograph> thermograph;
};

/// The canonical form of this many vertices takes about a millisecond.
inline constexpr std::size_t easy_for_forms = 12;

/// Below the mast the walls take many times as long as the temperature. This many nodes take about
/// a fortieth of a second.
inline constexpr std::uint64_t few_nodes_for_walls = 80'000;

struct HeatSettings {
  /// The most to spend on the thermograph, once the temperature and the mean are known.
  std::uint64_t nodes_for_walls = UINT64_MAX;
  /// Keeps tables of segments from one board to the next.
  segments::Shelf* shelf = nullptr;

  // The rest are for tests and benchmarks, and change no answer.
  /// The canonical form and tables of segments have their turns beside the wall search, and a
  /// pairing may show the value 0.
  bool other_methods = true;
  /// Of first moves that leave equal games, one is tried.
  bool symmetry = true;
  /// The nodes of the first turn. Each turn is twice as long as the last.
  std::uint64_t first_turn = 100'000;
  walls::Settings search;
};

/// Fills in `heat` step by step, so that LimitReached leaves what is proved in place. The budget's
/// stage gives the bounds as they close. `shared` searches are for a board that this one arises
/// from.
void find_heat(const graph::MarkedGraph& board, base::Budget& budget, Heat& heat,
               const HeatSettings& settings = {}, Searches* shared = nullptr);

}  // namespace snortlab::decide
