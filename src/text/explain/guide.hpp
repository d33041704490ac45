#pragma once

#include "explain/argument.hpp"
#include "explain/page.hpp"

namespace snortlab::explain {

/// The ideas that some proofs use. Their pages explain these and no others.
struct Uses {
  bool windows = false;
  /// With spare moves, which it needs.
  bool covering = false;
  bool replies = false;
  bool domination = false;
  bool symmetry = false;
  bool moving = false;
  bool images = false;
  bool pairings = false;
  bool stars = false;
  bool sums = false;
  bool induction = false;
  bool taxes = false;
};

void add_uses(const Argument& argument, std::span<const Opening> openings, Uses& uses);

/// In place of the lemmas and the guide, for the terminal.
void write_summary(Page& page, const Uses& uses);
/// How to read and check a diagram.
void write_guide(Page& page, const Uses& uses);

}  // namespace snortlab::explain
