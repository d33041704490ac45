#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "base/budget.hpp"
#include "base/table.hpp"
#include "cgt/arena.hpp"
#include "cgt/value.hpp"
#include "value/conflict_graph.hpp"

namespace snortlab::values {

/// A conflict graph's whole matrix, under some order of the options. Equal keys therefore always
/// mean equal games; a good order only makes equal games meet more often.
///
///     rows (16 bits)   columns (16 bits)   row 0   row 1   ...
struct Key {
  std::vector<std::uint64_t> words;
  /// Whether the rows are Right's options, so that the key stands for the negative.
  bool swapped = false;

  [[nodiscard]] std::uint64_t hash() const;
  /// Whether the key that is stored there is this one. The first word fixes the length.
  [[nodiscard]] bool is_at(const std::uint64_t* stored) const {
    return stored[0] == words[0] && std::equal(words.begin(), words.end(), stored);
  }
};

/// Makes keys. It keeps its buffers, so each thread has its own.
class KeyMaker {
 public:
  /// Orders the options by what their surroundings look like. Returns whether every isomorphic
  /// graph gets this same key, which is so unless it had to break a tie that matters.
  bool refined_key(const ConflictGraph& graph, Key& key);

  /// The key that nauty gives to every isomorphic graph. It must follow `refined_key` on the same
  /// graph. Throws LimitReached.
  void canonical_key(const ConflictGraph& graph, Key& key, base::Budget& budget);

 private:
  void refine(const ConflictGraph& graph);
  void merge_twins(const ConflictGraph& graph);
  void write(const ConflictGraph& graph, bool swapped, Key& key);
  [[nodiscard]] bool only_twins_tie(const ConflictGraph& graph, int side) const;

  // Each by side, with Left first.
  std::array<std::vector<std::uint64_t>, 2> colours_;
  std::array<std::vector<std::uint64_t>, 2> sums_;
  /// The options in order: each is its colour, with its number in the low 16 bits.
  std::array<std::vector<std::uint64_t>, 2> sorted_;
  std::array<std::vector<int>, 2> places_;
  std::array<std::uint64_t, 2> totals_{};

  /// Options with the same conflicts, which stand together in `twins_`.
  struct Twins {
    std::uint64_t colour;
    int count;
    int start;
  };
  /// The graph with one option for each class of twins, in the order of `classes_`.
  ConflictGraph merged_;
  std::array<std::vector<Twins>, 2> classes_;
  std::array<std::vector<int>, 2> twins_;
};

/// The values of components by key, whichever board they came from. Threads may share it.
class KnownValues {
 public:
  KnownValues(base::Budget& budget, int threads) : keys_(budget), table_(budget, threads) {}

  [[nodiscard]] std::optional<cgt::Value> find(const Key& key) const;
  void insert(const Key& key, cgt::Value value, cgt::Arena::Slab& slab);

 private:
  struct Entry {
    std::uint32_t place;
    std::uint32_t low_hash;
    cgt::Value value;
    [[nodiscard]] bool empty() const { return place == 0; }
    [[nodiscard]] std::uint64_t hash() const { return low_hash; }
  };

  [[nodiscard]] bool matches(const Entry& entry, const Key& key, std::uint64_t hash) const;

  cgt::Arena keys_;
  base::Table<Entry> table_;
};

}  // namespace snortlab::values
