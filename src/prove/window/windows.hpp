#pragma once
// The windows of one member, each with a guess at how unpromising it is.

#include <vector>

#include "window/recipe.hpp"

namespace snortlab::prove {

/// A window's size counts as a hundredth larger for each point of penalty.
inline constexpr int rank_of_one_vertex = 100;

struct WindowChoices {
  /// The most vertices outside the stretches.
  int max_window = 0;
  /// Whether to try cuts of other slants than the lattice's own.
  bool every_slant = true;
  /// Vertices that must lie in the window.
  std::vector<Vertex> fixed;
  /// A pair that every recipe has. Its board is no part of a window.
  std::optional<PairRecipe> aside = {};
};

class Windows {
 public:
  /// Each block that grows gets a pair of stretches, or half of one, or two. Any other may get one.
  Windows(const Member& member, const WindowChoices& choices, base::Budget& budget);

  [[nodiscard]] int count() const { return static_cast<int>(windows_.size()); }
  [[nodiscard]] int size(int window) const { return windows_[window].size; }
  [[nodiscard]] int least_rank(int window) const {
    return size(window) * (rank_of_one_vertex + windows_[window].penalty);
  }
  /// Each first move in the window, and `no_vertex` for none, with its rank.
  [[nodiscard]] std::vector<std::pair<Vertex, int>> starts(int window) const;
  /// Without a first move.
  [[nodiscard]] Recipe recipe(int window) const;

 private:
  /// A place for one pair of stretches: one block, or two like ones.
  struct Slot {
    std::vector<Block> blocks;
    /// The penalties of a first move at its left end, between its stretches, and at its right end.
    std::array<int, 3> move_penalties;
  };

  /// One pair of stretches.
  struct Option {
    PairRecipe recipe;
    /// The vertices in its stretches.
    int copied = 0;
    int penalty = 0;
    /// More penalty, unless the first move is at an end.
    int lopsided = 0;
    /// Twice the position, along the strip, of its left end, its middle and its right end.
    std::array<int, 3> anchors{};
    std::array<int, 3> move_penalties{};
  };

  struct Window {
    std::vector<int> options;
    int size = 0;
    int penalty = 0;
  };

  class SlotScan;

  [[nodiscard]] bool is_aside(int part) const {
    return choices_.aside && choices_.aside->parts[0] == part;
  }
  void add_scheme(const std::vector<Slot>& slots, int penalty);
  void add_products(std::span<const std::vector<int>> lists, Window window);
  [[nodiscard]] int move_penalty(const Window& window, Vertex v) const;

  const Member& member_;
  const WindowChoices& choices_;
  base::Budget& budget_;
  int full_degree_ = 0;
  /// The vertices that are not aside.
  int size_ = 0;
  std::vector<Option> options_;
  std::vector<Window> windows_;
};

}  // namespace snortlab::prove
