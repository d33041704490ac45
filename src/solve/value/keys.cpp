#include "value/keys.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "cgt/value.hpp"
#include "value/labels.hpp"

namespace snortlab::values {
namespace {

constexpr int refinement_rounds = 3;
constexpr std::uint64_t number_mask = 0xffff;

bool same_colour(std::uint64_t a, std::uint64_t b) { return (a ^ b) <= number_mask; }

}  // namespace

std::uint64_t Key::hash() const {
  std::uint64_t hash = 0;
  for (const std::uint64_t word : words) hash = cgt::mix(hash + word);
  return hash;
}

/// Each round colours an option by its own colour and those of its conflicts.
void KeyMaker::refine(const ConflictGraph& graph) {
  for (int side = 0; side < 2; ++side) {
    colours_[side].assign(graph.count(side), 1);
    sums_[side].assign(graph.count(side), 0);
  }
  for (int round = 0; round < refinement_rounds; ++round) {
    for (int left = 0; left < graph.left_count(); ++left) {
      const std::uint64_t colour = colours_[0][left];
      std::uint64_t sum = 0;
      for (const int right : graph.conflicts_of(left)) {
        sum += colours_[1][right];
        sums_[1][right] += colour;
      }
      sums_[0][left] += sum;
    }
    for (int side = 0; side < 2; ++side)
      std::ranges::transform(sums_[side], colours_[side].begin(), cgt::mix);
  }
  for (int side = 0; side < 2; ++side) {
    sorted_[side].clear();
    totals_[side] = 0;
    for (const std::uint64_t colour : colours_[side]) {
      totals_[side] += colour;
      sorted_[side].push_back((colour & ~number_mask) | sorted_[side].size());
    }
    std::ranges::sort(sorted_[side]);
  }
}

/// Twins have the same conflicts, so their order does not show in the matrix.
bool KeyMaker::only_twins_tie(const ConflictGraph& graph, int side) const {
  const auto are_twins = [&](int a, int b) {
    if (side == 0) return std::ranges::equal(graph.conflicts_of(a), graph.conflicts_of(b));
    for (int left = 0; left < graph.left_count(); ++left) {
      const auto is_either = [&](int right) { return right == a || right == b; };
      if (std::ranges::count_if(graph.conflicts_of(left), is_either) == 1) return false;
    }
    return true;
  };
  const auto tie_matters = [&](std::uint64_t a, std::uint64_t b) {
    return same_colour(a, b) &&
           !are_twins(static_cast<int>(a & number_mask), static_cast<int>(b & number_mask));
  };
  return std::ranges::adjacent_find(sorted_[side], tie_matters) == sorted_[side].end();
}

void KeyMaker::write(const ConflictGraph& graph, bool swapped, Key& key) {
  constexpr int header_bits = 32;
  const int rows = graph.count(swapped ? 1 : 0);
  const int columns = graph.count(swapped ? 0 : 1);
  key.swapped = swapped;
  key.words.assign((header_bits + rows * columns + 63) / 64, 0);
  key.words[0] = rows | columns << 16;
  const int left_step = swapped ? 1 : columns;
  const int right_step = swapped ? columns : 1;
  for (int left = 0; left < graph.left_count(); ++left) {
    const int start = header_bits + places_[0][left] * left_step;
    for (const int right : graph.conflicts_of(left)) {
      const unsigned bit = start + places_[1][right] * right_step;
      key.words[bit / 64] |= std::uint64_t{1} << bit % 64;
    }
  }
}

bool KeyMaker::refined_key(const ConflictGraph& graph, Key& key) {
  refine(graph);
  for (int side = 0; side < 2; ++side) {
    places_[side].resize(graph.count(side));
    for (int place = 0; place < graph.count(side); ++place)
      places_[side][sorted_[side][place] & number_mask] = place;
  }
  write(graph, totals_[1] < totals_[0], key);
  return totals_[0] != totals_[1] && only_twins_tie(graph, 0) && only_twins_tie(graph, 1);
}

/// Nauty would try the twins' orders one by one, and on trees spend nearly all the time there.
/// Twins are told by a hash, whose failure only makes equal games meet less often.
void KeyMaker::merge_twins(const ConflictGraph& graph) {
  for (int side = 0; side < 2; ++side) sums_[side].assign(graph.count(side), 0);
  for (int left = 0; left < graph.left_count(); ++left)
    for (const int right : graph.conflicts_of(left)) {
      sums_[0][left] += cgt::mix(right + 1);
      sums_[1][right] += cgt::mix(left + 1);
    }
  for (int side = 0; side < 2; ++side) {
    std::vector<int>& twins = twins_[side];
    twins.resize(graph.count(side));
    std::iota(twins.begin(), twins.end(), 0);
    std::ranges::sort(twins, {}, [&](int v) { return std::pair(sums_[side][v], v); });
    classes_[side].clear();
    for (int k = 0; k < graph.count(side); ++k) {
      if (k == 0 || sums_[side][twins[k]] != sums_[side][twins[k - 1]])
        classes_[side].push_back({colours_[side][twins[k]], 0, k});
      ++classes_[side].back().count;
    }
    std::ranges::sort(classes_[side], {}, [](const Twins& one) {
      return std::tuple(one.colour, one.count, one.start);
    });
  }

  // For now the place of a class's first option is the class's, and the others have none.
  std::ranges::fill(places_[1], -1);
  merged_.right_count = 0;
  for (const Twins& one : classes_[1]) places_[1][twins_[1][one.start]] = merged_.right_count++;
  merged_.starts.assign(1, 0);
  merged_.conflicts.clear();
  for (const Twins& one : classes_[0]) {
    for (const int right : graph.conflicts_of(twins_[0][one.start]))
      if (places_[1][right] >= 0)
        merged_.conflicts.push_back(static_cast<std::uint16_t>(places_[1][right]));
    merged_.starts.push_back(static_cast<std::uint32_t>(merged_.conflicts.size()));
  }
}

void KeyMaker::canonical_key(const ConflictGraph& graph, Key& key, base::Budget& budget) {
  merge_twins(graph);
  const auto write_with_first = [&](int first, Key& result) {
    // Nauty numbers Left's classes and then Right's, and starts from the cells that refinement
    // found.
    std::vector<Member> cells;
    for (const int side : {first, 1 - first}) {
      const std::vector<Twins>& classes = classes_[side];
      for (std::size_t k = 0; k < classes.size(); ++k) {
        const bool last = k + 1 == classes.size() || classes[k].colour != classes[k + 1].colour ||
                          classes[k].count != classes[k + 1].count;
        cells.push_back({static_cast<int>(k) + side * merged_.left_count(), last});
      }
    }
    std::array<int, 2> next{};
    for (const int vertex : canonical_order(merged_, cells, budget)) {
      const int side = vertex < merged_.left_count() ? 0 : 1;
      const Twins& one = classes_[side][vertex - side * merged_.left_count()];
      for (const int v : std::span(twins_[side]).subspan(one.start, one.count))
        places_[side][v] = next[side]++;
    }
    write(graph, first == 1, result);
  };
  write_with_first(totals_[1] < totals_[0] ? 1 : 0, key);
  if (totals_[0] != totals_[1]) return;
  Key negative;
  write_with_first(1, negative);
  if (negative.words < key.words) key = negative;
}

bool KnownValues::matches(const Entry& entry, const Key& key, std::uint64_t hash) const {
  return entry.low_hash == static_cast<std::uint32_t>(hash) &&
         key.is_at(static_cast<const std::uint64_t*>(keys_.at(entry.place)));
}

std::optional<cgt::Value> KnownValues::find(const Key& key) const {
  const std::uint64_t hash = key.hash();
  const auto known =
      table_.find(hash, [&](const Entry& entry) { return matches(entry, key, hash); });
  if (!known) return std::nullopt;
  return key.swapped ? -known->value : known->value;
}

void KnownValues::insert(const Key& key, cgt::Value value, cgt::Arena::Slab& slab) {
  const std::uint64_t hash = key.hash();
  table_.find_or_insert(
      hash, [&](const Entry& entry) { return matches(entry, key, hash); },
      [&] {
        const std::uint32_t place = keys_.allocate(slab, key.words.size() * sizeof(std::uint64_t));
        std::ranges::copy(key.words, static_cast<std::uint64_t*>(keys_.at(place)));
        return Entry{place, static_cast<std::uint32_t>(hash), key.swapped ? -value : value};
      });
}

}  // namespace snortlab::values
