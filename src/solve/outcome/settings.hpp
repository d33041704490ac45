#pragma once

#include <cstddef>
#include <cstdint>

#include "game/components.hpp"
#include "stars/vector_kernels.hpp"

namespace snortlab::outcome {

using stars::VectorUnit;

/// The switches of the outcome search, for tests and benchmarks. None changes an answer.
struct Settings {
  /// Options without a conflict become a count.
  bool spare_moves = true;
  bool dominance = true;
  bool ordering = true;
  bool star_bound = true;
  bool zones = true;
  bool table = true;
  /// The small components of a sum are judged by their values.
  bool values = true;
  /// Components that mirror each other cancel, and of each kind of first move one is tried.
  bool symmetry = true;
  /// A wide position may be settled by the star bound, or by playing out its few kinds of moves.
  bool wide_positions = true;
  /// With more vertices than this a position is too wide to search.
  std::size_t widest_search = game::max_component_vertices;
  /// Positions with fewer vertices are searched faster than values and symmetries are found.
  std::size_t vertices_to_simplify = 32;
  /// The wall search looks for a move that wins even under a tax, once a question has taken this
  /// many nodes.
  bool tax = true;
  std::uint64_t nodes_before_tax = 30'000;
  /// The best that may be used, if the processor has it.
  VectorUnit vector_unit = VectorUnit::avx512;
  /// Sets have at least this many 64-bit words.
  int least_words = 1;
  /// A search that ends within this many nodes starts no threads.
  std::uint64_t nodes_before_threads = 1000;
  /// Threads share out the moves of positions that have at least this many.
  int moves_to_share = 12;
};

}  // namespace snortlab::outcome
