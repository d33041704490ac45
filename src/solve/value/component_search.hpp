#pragma once

#include <memory>
#include <span>

#include "game/position.hpp"
#include "value/worker.hpp"

namespace snortlab::values {

/// The search for the value of one part of a position. Several workers may run it at once: each
/// takes the moves in its own order, and they share every result, so they seldom do the same work.
class ComponentSearch {
 public:
  /// No option outside `vertices` conflicts with one inside. Throws LimitReached if they are too
  /// many.
  static std::unique_ptr<ComponentSearch> create(const game::Position& position,
                                                 std::span<const game::Vertex> vertices,
                                                 const Settings& settings, base::Budget& budget,
                                                 int threads);

  ComponentSearch() = default;
  ComponentSearch(const ComponentSearch&) = delete;
  ComponentSearch& operator=(const ComponentSearch&) = delete;
  virtual ~ComponentSearch() = default;

  virtual cgt::Value run(Worker& worker, cgt::Precision precision) = 0;
};

}  // namespace snortlab::values
