#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "check/strip.hpp"
#include "pairing/isometry.hpp"

namespace snortlab::prove {

using graph::Point;
struct Attempt;

/// The column (halves_of_n * n + twice_offset) / 2. The left part of a window has no n in it, the
/// middle part one half, and the right part two.
struct Column {
  int halves_of_n = 0;
  int twice_offset = 0;

  static Column of(int column, int n, int halves_of_n) {
    return {halves_of_n, 2 * column - halves_of_n * n};
  }
  [[nodiscard]] int at(int n) const { return (halves_of_n * n + twice_offset) / 2; }
  /// "3", "(n+1)/2" or "n-2".
  [[nodiscard]] std::string text() const;
};

/// One board of a strip's family, with its vertices by their points.
struct StripBoard {
  const check::Strip& strip;
  int n;
  const graph::Graph& graph;
  pairing::Layout layout{graph};
};

/// A window strategy for every long board of one parity, less the finite game's solution.
struct Recipe {
  /// Stretch A is the points with first_cut <= 2i - slant * j <= n + last_cut.
  int slant = 0;
  int first_cut = 0;
  int last_cut = 0;
  /// Its shift is replaced by `shift`.
  check::Isometry isometry;
  Column shift;
  /// Column and row. Without one, the second player wins.
  std::optional<std::pair<Column, int>> first_move;

  /// For the stretch between two cuts on the board of this n.
  static Recipe of(int n, int slant, int first_cut, int last_cut, check::Isometry isometry);
  void set_first_move(const check::Strip& strip, int n, Point point);

  /// On a short board some rows are empty.
  [[nodiscard]] check::Stretches stretches(const check::Strip& strip, int n) const;
  /// Empty if the first move is off the board.
  [[nodiscard]] std::optional<Attempt> attempt(const StripBoard& board) const;

  [[nodiscard]] std::string stretch_text() const;
  [[nodiscard]] std::string isometry_text(int rows) const;
  [[nodiscard]] std::string move_text() const;
  /// "2 <= 2i-j <= n-7; (n+1-i,4-j); ((n+1)/2,2)".
  [[nodiscard]] std::string text(int rows) const;
  /// Reads that. Throws InputError.
  static Recipe parse(std::string_view text, int rows);
  [[nodiscard]] bool suits_parity(int n) const;
};

/// The strip's automorphisms up to their shift, half-turns and translations first.
std::vector<check::Isometry> isometries_of(const check::Strip& strip);
/// "half-turn", "translation", "reflection" or "glide reflection".
std::string kind_of(const check::Isometry& isometry);
/// The slant of the cuts that all of the strip's isometries keep.
int natural_slant(const check::Strip& strip);

}  // namespace snortlab::prove
