#pragma once
// Something about each member of a family, which repeats from some member on.

#include <map>
#include <optional>
#include <vector>

#include "graph/board_name.hpp"

namespace snortlab::check {

using graph::Parameters;

/// The members that stand for all. A parameter that the family lacks has 0 throughout.
struct MemberGrid {
  Parameters least{};
  /// From here on, each member stands for those that are whole periods beyond it.
  Parameters from{};
  Parameters period{};

  [[nodiscard]] bool repeats(Parameters member, int p) const {
    return period[p] > 0 && member[p] >= from[p];
  }
  /// Whether it stands for itself alone.
  [[nodiscard]] bool is_single(Parameters member) const {
    return !repeats(member, 0) && !repeats(member, 1);
  }
  /// The one that stands for this member.
  [[nodiscard]] Parameters standing_for(Parameters member) const;
  [[nodiscard]] double size() const;
  /// By n, and then by k.
  [[nodiscard]] std::vector<Parameters> members() const;
};

/// `first`, and the members that are whole steps beyond it. A step of 0 fixes its parameter.
struct Members {
  Parameters first{};
  Parameters step{};
};

/// Some members with one value, but for the exceptions.
struct Block : Members {
  int value = 0;
  std::map<Parameters, int> exceptions;
};

/// For members about which nothing is known, and those on which the marks are impossible.
inline constexpr int no_value = -1;
inline constexpr int no_member = -2;

/// Few blocks that hold just the members that have a value, each once. `values` is for the grid's
/// members. The least periods are found.
std::vector<Block> blocks_of(MemberGrid grid, const std::map<Parameters, int>& values,
                             bool with_exceptions);

}  // namespace snortlab::check
