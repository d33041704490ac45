#pragma once

#include <deque>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "draw/board.hpp"
#include "portable/system.hpp"
#include "snortlab/play.hpp"

namespace snortlab::explorer {

/// A position as the page describes it, before any move.
struct Recipe {
  /// The board syntax, or else the text of a graph file. Neither is ever a file's name.
  std::string board;
  std::string graph;
  /// Lattice points.
  std::vector<std::string> add;
  Marks marks;
  Player first = Player::left;
  Layout layout = Layout::automatic;

  bool operator==(const Recipe& other) const;
};

struct Setup {
  Recipe recipe;
  Match match;
  DrawOptions options;
  draw::Placement placement;
  // How a graph's text was read.
  std::string format;
  std::vector<std::string> warnings;
};

/// Keeps the latest setups, so that a game's layout and strategy are worked out once.
class Setups {
 public:
  /// Throws InputError.
  std::shared_ptr<const Setup> get(const Recipe& recipe, const api::System& system,
                                   base::Budget& budget);

 private:
  std::mutex mutex_;
  std::deque<std::shared_ptr<const Setup>> recent_;
};

}  // namespace snortlab::explorer
