#include "value/worker.hpp"

#include <algorithm>

#include "value/labels.hpp"

namespace snortlab::values {

std::optional<cgt::Value> Worker::recall(Level& level, cgt::Precision precision) {
  KnownValues& values = known_[static_cast<std::size_t>(precision)];
  cgt::Arena::Slab& slab = slabs_[static_cast<std::size_t>(precision)];
  // A level keeps its key, which on a wide board outweighs all else that it holds, and its stack.
  constexpr std::size_t bytes_besides_key = 4096;
  const auto needed = bytes_besides_key + graph_.left_count() * graph_.right_count / 8;
  if (needed > level.bytes) {
    scratch_.add(needed - level.bytes);
    level.bytes = needed;
  }
  const bool settled = key_maker_.refined_key(graph_, level.refined);
  if (const auto known = values.find(level.refined)) return known;
  const int options = graph_.left_count() + graph_.right_count;
  level.has_canonical = !settled && settings_.nauty &&
                        options >= settings_.fewest_labelled_options &&
                        options <= most_labelled_options;
  if (!level.has_canonical) return std::nullopt;

  key_maker_.canonical_key(graph_, level.canonical, base::unlimited());
  const auto known = values.find(level.canonical);
  if (known) values.insert(level.refined, *known, slab);
  return known;
}

void Worker::remember(const Level& level, cgt::Precision precision, cgt::Value value) {
  KnownValues& values = known_[static_cast<std::size_t>(precision)];
  cgt::Arena::Slab& slab = slabs_[static_cast<std::size_t>(precision)];
  values.insert(level.refined, value, slab);
  if (level.has_canonical) values.insert(level.canonical, value, slab);
}

/// Adds the shortest games first, and in a fixed order, so that partial sums are small and recur.
cgt::Value Worker::sum(std::span<cgt::Value> summands, cgt::Precision precision) {
  if (summands.size() > 2)
    std::ranges::sort(summands, {},
                      [&](cgt::Value g) { return std::pair(store_.depth(g), g.shape); });
  cgt::Value total;
  for (std::size_t k = 0; k < summands.size(); ++k) {
    cgt::Value next = summands[k];
    if (k + 1 < summands.size() && summands[k + 1].shape == cgt::negated(next.shape))
      next = store_.add(next, summands[++k]);
    total = store_.add(total, next, precision);
  }
  return total;
}

}  // namespace snortlab::values
