#pragma once

#include <optional>
#include <string>
#include <vector>

#include "follow/growth.hpp"

namespace snortlab::prove {

struct Attempt;

/// The number (quarters + rate[0] n + rate[1] k) / 4.
struct Column {
  int quarters = 0;
  Rate rate{};

  /// The one that has this value on that member.
  static Column through(int value, Parameters member, Rate rate) {
    return {4 * value - rate[0] * member[0] - rate[1] * member[1], rate};
  }
  [[nodiscard]] int quarters_at(Parameters member) const {
    return quarters + rate[0] * member[0] + rate[1] * member[1];
  }
  [[nodiscard]] int at(Parameters member) const { return quarters_at(member) >> 2; }
  /// "3", "(n+1)/2" or "n+k-2".
  [[nodiscard]] std::string text(const graph::Family& family) const;
  bool operator==(const Column&) const = default;
};

/// A pair of stretches on every long member.
struct PairRecipe {
  /// Stretch A is the points of its rows with first_cut <= 2i - slant * j <= last_cut.
  int slant = 0;
  Column first_cut;
  Column last_cut;
  /// The isometry's own shift is 0, and `shift` takes its place.
  check::Isometry isometry;
  Column shift;
  int height = 1;
  std::array<int, 2> parts{0, 0};
  std::array<int, 2> first_rows{1, 1};
  bool by_induction = false;

  /// With A between two cuts of block `a` of this member, and B in block `b`, which may be the
  /// same.
  static PairRecipe between(const Member& member, const Block& a, const Block& b, int slant,
                            check::Span cuts, check::Isometry isometry);
  /// How fast each stretch grows.
  [[nodiscard]] Rate growth() const;
  /// On a short member some rows are empty.
  [[nodiscard]] check::Stretches on(const check::Progression& members) const;

  [[nodiscard]] std::string stretch_text(const graph::Family& family) const;
  [[nodiscard]] std::string isometry_text(const graph::Family& family) const;
  bool operator==(const PairRecipe&) const = default;
};

/// A window strategy for every long member of one case, less the finite game's solution.
struct Recipe {
  struct Move {
    int part = 0;
    Column column;
    int row = 1;
    bool operator==(const Move&) const = default;
  };

  std::vector<PairRecipe> pairs;
  /// Without one, the player who does not start wins.
  std::optional<Move> first_move;

  /// Where a vertex of the window, or near the end of a stretch, lies on the other members.
  [[nodiscard]] Move following(const Member& member, Vertex v) const;
  /// Without the pairs that do not grow and are too short to keep or are for an induction.
  [[nodiscard]] std::vector<check::Stretches> stretches(const check::Progression& members) const;
  /// Its first pair that grows and is won by induction.
  [[nodiscard]] std::optional<check::Stretches> inducted(const check::Progression& members) const;
  /// With what the member has of the stretches to copy in. Empty if the first move is off the
  /// board.
  [[nodiscard]] std::optional<Attempt> attempt(const Member& member) const;
  /// Whether its columns are whole on all these members.
  [[nodiscard]] bool suits(const check::Progression& members) const;

  [[nodiscard]] std::string move_text(const graph::Family& family) const;
  /// "2 <= 2i-j <= n-7; (n+1-i,4-j); ((n+1)/2,2)", with two items for each pair.
  [[nodiscard]] std::string text(const graph::Family& family) const;
  bool operator==(const Recipe&) const = default;
};

/// The members with the longest steps that a case may have, in the parameters that grow.
check::Progression finest(check::Progression members);

/// 0 for a part with no parameter.
int rows_of(const graph::Family& family, int part);

/// Whether a pair that does not grow has no room for a head and a tail in some row.
bool is_too_short_to_keep(const check::Stretches& pair);

/// Gives each of these vertices that lacks a partner in `mirror` its image under the pair's
/// isometry, if that lacks one too.
void add_mirror_images(const Member& member, const check::Stretches& pair,
                       std::span<const Vertex> vertices, std::vector<Vertex>& mirror);

/// The isometries from block `a` onto block `b` up to their shift, half-turns and translations
/// first.
std::vector<check::Isometry> isometries_of(const Member& member, const Block& a, const Block& b);
/// "half-turn", "translation", "reflection" or "glide reflection".
std::string kind_of(const check::Isometry& isometry);
/// The slant of the cuts that all of the strip's isometries keep.
int natural_slant(const check::Strip& strip);

}  // namespace snortlab::prove
