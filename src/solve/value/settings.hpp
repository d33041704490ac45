#pragma once

#include "cgt/store.hpp"

namespace snortlab::values {

/// The switches of the value search, for tests and benchmarks. None changes an answer.
struct Settings {
  /// An option with no conflict is worth exactly 1.
  bool spare_moves = true;
  /// No move in one component of the conflict graph changes another, so their values add.
  bool components = true;
  /// A move whose conflicts include all of another's is at least as good.
  bool dominance = true;
  /// Components with isomorphic conflict graphs are equal, and swapping the sides negates.
  bool identity = true;
  /// Ask nauty about the components whose vertices a cheap refinement cannot tell apart.
  bool nauty = true;
  /// With fewer options than this, of both players together, a second search costs less than nauty.
  int fewest_labelled_options = 21;
  cgt::Shortcuts arithmetic;
};

}  // namespace snortlab::values
