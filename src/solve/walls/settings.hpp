#pragma once

#include <cstdint>

#include "stars/vector_kernels.hpp"

namespace snortlab::walls {

/// The switches of the wall search, for tests and benchmarks. None changes an answer.
struct Settings {
  /// Options without a conflict become a count. Without it there are no `parts`.
  bool spare_moves = true;
  bool dominance = true;
  bool star_bound = true;
  bool table = true;
  /// All components but the largest are measured on their own, and the cold ones become numbers.
  bool parts = true;
  /// Before a sum is searched, its largest component is asked to make up for the others.
  bool bounds_apart = true;
  /// Components with isomorphic conflict graphs are one piece, wherever they lie.
  bool shapes = true;
  /// The best that may be used, if the processor has it.
  stars::VectorUnit vector_unit = stars::VectorUnit::avx512;
  /// Sets have at least this many 64-bit words.
  int least_words = 1;
  /// A test that ends within this many nodes starts no threads.
  std::uint64_t nodes_before_threads = 1000;
  /// Threads share out the moves of positions that have at least this many.
  int moves_to_share = 10;
};

}  // namespace snortlab::walls
