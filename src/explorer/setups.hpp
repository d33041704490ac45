#pragma once

#include <deque>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "draw/board.hpp"
#include "portable/theorem.hpp"
#include "snortlab/files.hpp"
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

/// Where a graph comes from, and how it is laid out. No move or mark changes this.
struct Source {
  /// The board syntax, or the text of a graph file, or else a drawing. None is ever a file's name.
  std::string board;
  std::string graph;
  Drawing drawing;
  /// Of `graph`. Empty: as it looks.
  std::string format;
  Layout layout = Layout::automatic;

  bool operator==(const Source&) const = default;
};

/// A position as the page describes it, before any move.
struct Recipe {
  Source source;
  /// Whether to leave out the marks that the source's text holds.
  bool bare = false;
  /// Lattice points.
  std::vector<std::string> add;
  Marks marks;
  Player first = Player::left;

  bool operator==(const Recipe& other) const;
};

/// A source that has been read. All the positions on it share its layout.
class Sheet {
 public:
  /// Throws InputError.
  explicit Sheet(Source given);

  /// For the source's board with any marks and added points. Adding a point moves no other.
  [[nodiscard]] draw::Placement placement(const Board& board, base::Budget& budget) const;

  const Source source;
  const LoadedBoard loaded;

 private:
  mutable std::mutex mutex_;
  /// Made when it is first wanted, since a layout can take seconds and most analyses need none.
  mutable std::optional<draw::Placement> placement_;
};

struct Setup {
  Recipe recipe;
  std::shared_ptr<const Sheet> sheet;
  Match match;
};

/// The board syntax for what the user typed, in which T(5,3) stands for tri:5,3, as in the paper.
std::string syntax_of(std::string_view typed);

/// Throws InputError if the page cannot show it.
void require_small(const Board& board, std::size_t more_vertices = 0);

/// Keeps the latest setups, so that a game's layout and strategy are worked out once, and the
/// latest certificate, so that it is checked once.
class Setups {
 public:
  /// Throws InputError.
  std::shared_ptr<const Setup> get(const Recipe& recipe);
  /// Throws as its constructor does.
  api::Theorem theorem(const std::string& certificate, const Limits& limits);

 private:
  std::mutex mutex_;
  std::deque<std::shared_ptr<const Setup>> recent_;
  std::string certificate_;
  std::optional<api::Theorem> theorem_;
};

}  // namespace snortlab::explorer
