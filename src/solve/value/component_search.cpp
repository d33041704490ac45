#include "value/component_search.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "game/bit_set.hpp"
#include "game/components.hpp"

namespace snortlab::values {
namespace {

using cgt::Value;

template <int Words>
class Search final : public ComponentSearch {
 public:
  Search(const game::Position& position, std::span<const game::Vertex> unsorted,
         const Settings& settings, base::Budget& budget, int threads)
      : settings_(settings), closed_(unsorted.size()), seen_(budget, threads) {
    std::vector vertices(unsorted.begin(), unsorted.end());
    std::ranges::sort(vertices);
    for (int k = 0; k < std::ssize(vertices); ++k) {
      if (position.may_colour(Player::left, vertices[k])) root_.left.insert(k);
      if (position.may_colour(Player::right, vertices[k])) root_.right.insert(k);
      closed_[k].insert(k);
      for (const game::Vertex v : position.graph().neighbours(vertices[k])) {
        const auto found = std::ranges::lower_bound(vertices, v);
        if (found != vertices.end() && *found == v)
          closed_[k].insert(static_cast<int>(found - vertices.begin()));
      }
    }
  }

  Value run(Worker& worker) override { return position_value(worker, root_, 0); }

 private:
  using Set = game::BitSet<Words>;

  /// What each player may still colour.
  struct Options {
    Set left;
    Set right;
    Options operator-() const { return {right, left}; }
    bool operator==(const Options&) const = default;
    [[nodiscard]] bool empty() const { return left.empty() && right.empty(); }
    [[nodiscard]] std::uint64_t hash() const {
      return right.hash(left.word(0) * 0x9e3779b97f4a7c15U + (Words > 1 ? left.hash() : 0));
    }
  };

  struct Seen {
    Options options;
    Value value;
    [[nodiscard]] bool empty() const { return options.empty(); }
    [[nodiscard]] std::uint64_t hash() const { return options.hash(); }
  };

  [[nodiscard]] Set reach(const Set& vertices) const {
    Set all;
    for (const int v : vertices) all |= closed_[v];
    return all;
  }

  /// Removes one component from a position that is not empty.
  Options take_component(Options& rest) const {
    if (!settings_.components) return std::exchange(rest, {});
    if (rest.left.empty()) return {{}, Set::of(rest.right.take_first())};
    const Options before = rest;
    for (Set lefts = Set::of(rest.left.take_first()); !lefts.empty();) {
      const Set rights = reach(lefts) & rest.right;
      rest.right -= rights;
      if (rest.left.empty()) break;
      lefts = reach(rights) & rest.left;
      rest.left -= lefts;
    }
    return {before.left - rest.left, before.right - rest.right};
  }

  Value position_value(Worker& worker, Options rest, std::size_t depth) {
    std::vector<Value>& summands = worker.level(depth).summands;
    summands.clear();
    int spare = 0;
    while (!rest.empty()) {
      const Options part = take_component(rest);
      if (settings_.spare_moves && (part.left.empty() || part.right.empty())) {
        spare += part.left.size() - part.right.size();
      } else {
        summands.push_back(component_value(worker, part, depth));
      }
    }
    return worker.store().add(worker.sum(summands), worker.store().integer(spare));
  }

  /// Swapping the sides negates, so the first cache holds only one of the two.
  static bool is_upright(const Options& options) {
    int k = 0;
    while (k + 1 < Words && options.left.word(k) == options.right.word(k)) ++k;
    return options.left.word(k) <= options.right.word(k);
  }

  Value component_value(Worker& worker, const Options& options, std::size_t depth) {
    if (!is_upright(options)) return -component_value(worker, -options, depth);
    const std::uint64_t hash = options.hash();
    const auto matches = [&](const Seen& seen) { return seen.options == options; };
    if (const auto seen = seen_.find(hash, matches)) return seen->value;
    const Value value = identified_value(worker, options, depth);
    seen_.find_or_insert(hash, matches, [&] { return Seen{options, value}; });
    return value;
  }

  Value identified_value(Worker& worker, const Options& options, std::size_t depth) {
    // One step on a wide board is as much work as many on a narrow one.
    worker.store().tick(Words * Words);
    if (!settings_.identity) return value_from_moves(worker, options, depth);
    Worker::Level& level = worker.level(depth);
    describe(options, worker.graph());
    if (const auto known = worker.recall(level)) return *known;
    const Value value = value_from_moves(worker, options, depth);
    worker.remember(level, value);
    return value;
  }

  // Inlined, its array would take up stack at every level of the search.
  [[gnu::noinline]] void describe(const Options& options, ConflictGraph& graph) const {
    std::array<std::uint16_t, Set::capacity> number;
    graph.right_count = 0;
    for (const int v : options.right) number[v] = static_cast<std::uint16_t>(graph.right_count++);
    graph.starts.assign(1, 0);
    graph.conflicts.clear();
    for (const int u : options.left) {
      for (const int v : closed_[u] & options.right) graph.conflicts.push_back(number[v]);
      graph.starts.push_back(static_cast<std::uint32_t>(graph.conflicts.size()));
    }
  }

  Value value_from_moves(Worker& worker, const Options& options, std::size_t depth) {
    auto& [left, right] = worker.level(depth).options;
    const std::uint64_t turn = worker.lane() == 0 ? 0 : cgt::mix(options.hash() + worker.lane());
    if (options.left == options.right) {
      left_options(worker, options, depth, turn, left);
      right = left;
    } else if (turn % 2 == 0) {
      left_options(worker, options, depth, turn, left);
      left_options(worker, -options, depth, turn, right);
    } else {
      left_options(worker, -options, depth, turn, right);
      left_options(worker, options, depth, turn, left);
    }
    for (Value& option : right) option = -option;
    return worker.store().make(left, right);
  }

  /// `turn` chooses the move to start from.
  void left_options(Worker& worker, const Options& options, std::size_t depth, std::uint64_t turn,
                    std::vector<Value>& values) {
    values.clear();
    Set later = useful_moves(options);
    Set earlier;
    if (turn != 0 && !later.empty())
      for (auto skipped = turn / 2 % later.size(); skipped > 0; --skipped)
        earlier.insert(later.take_first());
    for (const Set& moves : {later, earlier})
      for (const int v : moves)
        values.push_back(position_value(
            worker, {options.left - Set::of(v), options.right - closed_[v]}, depth + 1));
  }

  /// Left's moves without the dominated ones. Of moves with the same conflicts, the last stays.
  [[nodiscard, gnu::noinline]] Set useful_moves(const Options& options) const {
    Set useful = options.left;
    if (!settings_.dominance) return useful;
    for (const int v : options.left) {
      Set better = useful - Set::of(v);
      for (const int conflict : closed_[v] & options.right) better &= closed_[conflict];
      if (!better.empty()) useful.erase(v);
    }
    return useful;
  }

  Settings settings_;
  std::vector<Set> closed_;  ///< Each vertex with its neighbours.
  Options root_;
  cgt::Table<Seen> seen_;
};

}  // namespace

std::unique_ptr<ComponentSearch> ComponentSearch::create(const game::Position& position,
                                                         std::span<const game::Vertex> vertices,
                                                         const Settings& settings,
                                                         base::Budget& budget, int threads) {
  static_assert(game::max_component_vertices == game::BitSet<16>::capacity);
  if (vertices.size() <= 64)
    return std::make_unique<Search<1>>(position, vertices, settings, budget, threads);
  if (vertices.size() <= 256)
    return std::make_unique<Search<4>>(position, vertices, settings, budget, threads);
  if (vertices.size() <= 1024)
    return std::make_unique<Search<16>>(position, vertices, settings, budget, threads);
  throw LimitReached(fmt::format("a component has {} vertices, and the limit is {}",
                                 vertices.size(), game::max_component_vertices));
}

}  // namespace snortlab::values
