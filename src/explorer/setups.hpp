#pragma once

#include <deque>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "draw/board.hpp"
#include "portable/system.hpp"
#include "portable/theorem.hpp"
#include "snortlab/play.hpp"

namespace snortlab::explorer {

struct Drawing {
  std::vector<std::string> vertices;
  /// "1-2" joins the first two.
  std::vector<std::string> edges;
  /// "x,y" for each vertex. With none they are laid out.
  std::vector<std::string> spots;

  bool operator==(const Drawing&) const = default;
};

/// A position as the page describes it, before any move.
struct Recipe {
  /// The board syntax, or the text of a graph file, or else a drawing. None is ever a file's name.
  std::string board;
  std::string graph;
  Drawing drawing;
  /// Of `graph`. Empty: as it looks.
  std::string format;
  /// Whether to leave out the marks that `graph` holds.
  bool bare = false;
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
  bool has_own_marks = false;
};

/// Throws InputError if the page cannot show it.
void require_small(const Board& board, std::size_t more_vertices = 0);

/// Keeps the latest setups, so that a game's layout and strategy are worked out once, and the
/// latest certificate, so that it is checked once.
class Setups {
 public:
  /// Throws InputError.
  std::shared_ptr<const Setup> get(const Recipe& recipe, const api::System& system,
                                   base::Budget& budget);
  /// Throws as its constructor does.
  api::Theorem theorem(const std::string& certificate, const Limits& limits);

 private:
  std::mutex mutex_;
  std::deque<std::shared_ptr<const Setup>> recent_;
  std::string certificate_;
  std::optional<api::Theorem> theorem_;
};

}  // namespace snortlab::explorer
