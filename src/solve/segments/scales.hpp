#pragma once
// Which floors and switches to try. They are read off the temperatures of short plain strips.

#include <array>
#include <span>
#include <vector>

#include "segments/table.hpp"

namespace snortlab::segments {

/// By the height of a run, the temperatures of some segments with such a run, rising. Empty for a
/// height that the boards lack.
using Samples = std::array<std::vector<Fixed>, columns::tallest_run>;

/// For the runs of these patterns. It fills `table`, which has no floor and no switches.
Samples sample_temperatures(Table& table, std::span<const columns::Pattern> boards);

/// One step on the way down from the scale that repeats soonest.
struct Rung {
  /// How far the floors lie below the temperature that most segments reach.
  Fixed depth = 0;
  /// The switches are multiples of this, or if it is 0 there are none.
  Fixed unit = 0;
  std::size_t switches = 0;
};

/// The last of these settles nearly all that any rung does.
inline constexpr std::array<Rung, 4> usual_rungs{{
    {0},
    {0, one_move / 4, 4},
    {one_move / 2, one_move / 2, 2},
    {3 * one_move / 4, one_move / 2, 3},
}};
/// Each switch doubles the work of filling and of checking, so these come later.
inline constexpr std::array<Rung, 3> fine_rungs{{
    {one_move / 2, one_move / 4, 5},
    {3 * one_move / 4, one_move / 4, 5},
    {3 * one_move / 2, one_move / 2, 5},
}};

/// For boards whose long runs have at most `height` rows.
Scale scale_for(const Samples& samples, int height, Rung rung);

}  // namespace snortlab::segments
