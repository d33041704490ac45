#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "cgt/store.hpp"
#include "value/keys.hpp"
#include "value/settings.hpp"

namespace snortlab::values {

/// What one thread owns, whatever the width of the board.
class Worker {
 public:
  /// `known` is by precision.
  Worker(cgt::Store store, std::span<KnownValues, 2> known, const Settings& settings, int lane)
      : store_(std::move(store)), known_(known), settings_(settings), lane_(lane) {}

  cgt::Store& store() { return store_; }
  [[nodiscard]] int lane() const { return lane_; }

  /// Scratch space for the component at one level of the search.
  struct Level {
    Key refined;
    Key canonical;
    bool has_canonical = false;
    std::array<std::vector<cgt::Value>, 2> options;
    std::vector<cgt::Value> summands;
    /// What the budget has been charged for it.
    std::size_t bytes = 0;
  };
  /// The reference stays valid.
  Level& level(std::size_t depth) {
    while (levels_.size() <= depth) levels_.emplace_back();
    return levels_[depth];
  }

  /// To be filled in before `recall`.
  ConflictGraph& graph() { return graph_; }
  /// The value of `graph()` if an isomorphic component is known. Otherwise leaves its keys for
  /// `remember`.
  std::optional<cgt::Value> recall(Level& level, cgt::Precision precision);
  void remember(const Level& level, cgt::Precision precision, cgt::Value value);

  /// Reorders the summands.
  cgt::Value sum(std::span<cgt::Value> summands, cgt::Precision precision);

 private:
  cgt::Store store_;
  std::span<KnownValues, 2> known_;
  Settings settings_;
  int lane_;
  /// Each belongs to the arena of one of `known_`.
  std::array<cgt::Arena::Slab, 2> slabs_;
  KeyMaker key_maker_;
  ConflictGraph graph_;
  std::deque<Level> levels_;
  base::Reservation scratch_{store_.budget()};
};

}  // namespace snortlab::values
