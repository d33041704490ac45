#pragma once
// Positions as the searches hold them: a few vertices of a board are numbered from 0, and what each
// player may colour among them is a bit set. docs/mathematics/search.md defines the words.

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "game/bit_set.hpp"
#include "game/position.hpp"

namespace snortlab::game {

/// Some vertices of a board, numbered from 0 in the order given.
class Numbering {
 public:
  explicit Numbering(std::span<const Vertex> vertices)
      : vertices_(vertices.begin(), vertices.end()), slots_(4 * vertices.size() + 1, -1) {
    for (int number = 0; number < size(); ++number) slots_[slot_of(vertices[number])] = number;
  }

  [[nodiscard]] int size() const { return static_cast<int>(vertices_.size()); }
  [[nodiscard]] const std::vector<Vertex>& vertices() const { return vertices_; }
  Vertex operator[](int number) const { return vertices_[number]; }
  [[nodiscard]] std::optional<int> find(Vertex v) const {
    const int number = slots_[slot_of(v)];
    return number < 0 ? std::nullopt : std::optional(number);
  }

 private:
  /// Where its number is, or would go.
  [[nodiscard]] std::size_t slot_of(Vertex v) const {
    std::size_t slot = std::uint64_t{v * 0x9E3779B9U} * slots_.size() >> 32;
    while (slots_[slot] >= 0 && vertices_[slots_[slot]] != v) slot = (slot + 1) % slots_.size();
    return slot;
  }

  std::vector<Vertex> vertices_;
  /// A hash table of numbers, mostly empty (-1).
  std::vector<int> slots_;
};

/// One set for each numbered vertex.
template <class Set>
class Relation {
 public:
  explicit Relation(int size = 0) : rows_(size) {}

  [[nodiscard]] int size() const { return static_cast<int>(rows_.size()); }
  SNORTLAB_INLINE Set& operator[](int v) { return rows_[v]; }
  SNORTLAB_INLINE const Set& operator[](int v) const { return rows_[v]; }

  /// The union of the sets of `vertices`.
  [[nodiscard]] SNORTLAB_INLINE Set of(const Set& vertices) const {
    Set all;
    for (const int v : vertices) all |= rows_[v];
    return all;
  }

 private:
  std::vector<Set> rows_;
};

/// Each numbered vertex with its numbered neighbours.
template <class Set>
struct Neighbourhoods : Relation<Set> {
  Neighbourhoods() = default;
  Neighbourhoods(const graph::Graph& graph, const Numbering& numbering)
      : Relation<Set>(numbering.size()) {
    for (int v = 0; v < numbering.size(); ++v) {
      (*this)[v].insert(v);
      for (const Vertex next : graph.neighbours(numbering[v]))
        if (const auto u = numbering.find(next)) (*this)[v].insert(*u);
    }
  }
};

/// What each player may still colour, as one of them sees it. A vertex in both sets is untinted; in
/// one, tinted.
template <class Set>
struct Options {
  Set mine;
  Set theirs;

  static Options of(const Position& position, Player me, const Numbering& numbering) {
    Options options;
    for (int v = 0; v < numbering.size(); ++v) {
      if (position.may_colour(me, numbering[v])) options.mine.insert(v);
      if (position.may_colour(opponent(me), numbering[v])) options.theirs.insert(v);
    }
    return options;
  }

  /// In sets of another width, which must hold them.
  template <class Other>
  [[nodiscard]] Options<Other> resized() const {
    Options<Other> options;
    for (int w = 0; w < std::min(Set::capacity, Other::capacity) / 64; ++w) {
      options.mine.set_word(w, mine.word(w));
      options.theirs.set_word(w, theirs.word(w));
    }
    return options;
  }

  /// As the opponent sees them, which is also the negative of the game.
  SNORTLAB_INLINE Options operator-() const { return {theirs, mine}; }
  bool operator==(const Options&) const = default;
  SNORTLAB_INLINE Options operator|(const Options& other) const {
    return {mine | other.mine, theirs | other.theirs};
  }
  /// An untinted vertex counts twice.
  [[nodiscard]] SNORTLAB_INLINE int count() const { return mine.size() + theirs.size(); }
  [[nodiscard]] SNORTLAB_INLINE bool empty() const { return (mine | theirs).empty(); }
  /// True of one of a position and its negative, so that a table need hold only that one.
  [[nodiscard]] SNORTLAB_INLINE bool is_upright() const {
    int k = 0;
    while (64 * (k + 1) < Set::capacity && mine.word(k) == theirs.word(k)) ++k;
    return mine.word(k) <= theirs.word(k);
  }
  [[nodiscard]] SNORTLAB_INLINE std::uint64_t hash(std::uint64_t seed = 0) const {
    return mine.hash(theirs.hash(seed));
  }

  /// The opponent's options that my move at `v` takes away.
  [[nodiscard]] SNORTLAB_INLINE Set kills(int v, const Neighbourhoods<Set>& closed) const {
    return closed[v] & theirs;
  }

  [[nodiscard]] SNORTLAB_INLINE Options after_mine(int v, const Neighbourhoods<Set>& closed) const {
    return {mine - Set::of(v), theirs - closed[v]};
  }
  [[nodiscard]] SNORTLAB_INLINE Options after_theirs(int v,
                                                     const Neighbourhoods<Set>& closed) const {
    return {mine - closed[v], theirs - Set::of(v)};
  }

  /// Those that have a conflict. Each of the others is a spare move.
  [[nodiscard]] SNORTLAB_INLINE Options contested(const Neighbourhoods<Set>& closed) const {
    Options result{mine, {}};
    for (const int v : mine) {
      result.theirs |= kills(v, closed);
      if (kills(v, closed).empty()) result.mine.erase(v);
    }
    return result;
  }

  /// Removes and returns one component of the conflict graph, or one spare move. Some option must
  /// be left.
  Options take_component(const Neighbourhoods<Set>& closed) {
    if (mine.empty()) return {{}, Set::of(theirs.take_first())};
    const Options before = *this;
    for (Set fresh = Set::of(mine.take_first()); !fresh.empty();) {
      const Set reached = closed.of(fresh) & theirs;
      theirs -= reached;
      if (mine.empty()) break;
      fresh = closed.of(reached) & mine;
      mine -= fresh;
    }
    return {before.mine - mine, before.theirs - theirs};
  }
};

}  // namespace snortlab::game
