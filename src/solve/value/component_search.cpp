#include "value/component_search.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "game/components.hpp"
#include "game/options.hpp"

namespace snortlab::values {
namespace {

using cgt::Precision;
using cgt::Value;

template <int Words>
class Search final : public ComponentSearch {
 public:
  Search(const game::Position& position, const game::Numbering& vertices, const Settings& settings,
         base::Budget& budget, int threads)
      : settings_(settings),
        closed_(position.graph(), vertices),
        root_(Options::of(position, Player::left, vertices)),
        seen_{{{budget, threads}, {budget, threads}}} {}

  Value run(Worker& worker, Precision precision) override {
    return precision == Precision::exact ? position_value<Precision::exact>(worker, root_, 0)
                                         : position_value<Precision::reduced>(worker, root_, 0);
  }

 private:
  using Set = game::BitSet<Words>;
  /// From Left's side.
  using Options = game::Options<Set>;

  struct Seen {
    Options options;
    Value value;
    [[nodiscard]] bool empty() const { return options.empty(); }
    [[nodiscard]] std::uint64_t hash() const { return options.hash(); }
  };

  template <Precision P>
  Value position_value(Worker& worker, Options rest, std::size_t depth) {
    std::vector<Value>& summands = worker.level(depth).summands;
    summands.clear();
    int spare = 0;
    while (!rest.empty()) {
      const Options part =
          settings_.components ? rest.take_component(closed_) : std::exchange(rest, {});
      if (settings_.spare_moves && (part.mine.empty() || part.theirs.empty())) {
        spare += part.mine.size() - part.theirs.size();
      } else {
        summands.push_back(component_value<P>(worker, part, depth));
      }
    }
    return worker.store().add(worker.sum(summands, P), worker.store().integer(spare));
  }

  /// Swapping the sides negates, so the first cache holds only the upright one of the two.
  template <Precision P>
  Value component_value(Worker& worker, const Options& options, std::size_t depth) {
    if (!options.is_upright()) return -component_value<P>(worker, -options, depth);
    const std::uint64_t hash = options.hash();
    const auto matches = [&](const Seen& seen) { return seen.options == options; };
    base::Table<Seen>& table = seen_[static_cast<std::size_t>(P)];
    if (const auto seen = table.find(hash, matches)) return seen->value;
    const Value value = identified_value<P>(worker, options, depth);
    table.find_or_insert(hash, matches, [&] { return Seen{options, value}; });
    return value;
  }

  template <Precision P>
  Value identified_value(Worker& worker, const Options& options, std::size_t depth) {
    // One step on a wide board is as much work as many on a narrow one.
    worker.store().tick(Words * Words);
    if (!settings_.identity) return value_from_moves<P>(worker, options, depth);
    Worker::Level& level = worker.level(depth);
    worker.graph().assign(options, closed_);
    if (const auto known = worker.recall(level, P)) return *known;
    const Value value = value_from_moves<P>(worker, options, depth);
    worker.remember(level, P, value);
    return value;
  }

  template <Precision P>
  Value value_from_moves(Worker& worker, const Options& options, std::size_t depth) {
    auto& [left, right] = worker.level(depth).options;
    const std::uint64_t turn = worker.lane() == 0 ? 0 : cgt::mix(options.hash() + worker.lane());
    if (options.mine == options.theirs) {
      left_options<P>(worker, options, depth, turn, left);
      right = left;
    } else if (turn % 2 == 0) {
      left_options<P>(worker, options, depth, turn, left);
      left_options<P>(worker, -options, depth, turn, right);
    } else {
      left_options<P>(worker, -options, depth, turn, right);
      left_options<P>(worker, options, depth, turn, left);
    }
    for (Value& option : right) option = -option;
    if constexpr (P == Precision::exact) return worker.store().make(left, right);
    const auto reduced = worker.store().make_reduced(left, right);
    // Otherwise it is a number, and so its own reduced form.
    return reduced ? *reduced : component_value<Precision::exact>(worker, options, depth + 1);
  }

  /// `turn` chooses the move to start from.
  template <Precision P>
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
        values.push_back(position_value<P>(worker, options.after_mine(v, closed_), depth + 1));
  }

  /// Left's moves without the dominated ones. Of moves with the same conflicts, the last stays.
  [[nodiscard, gnu::noinline]] Set useful_moves(const Options& options) const {
    Set useful = options.mine;
    if (!settings_.dominance) return useful;
    for (const int v : options.mine) {
      Set better = useful - Set::of(v);
      for (const int conflict : options.kills(v, closed_)) better &= closed_[conflict];
      if (!better.empty()) useful.erase(v);
    }
    return useful;
  }

  Settings settings_;
  game::Neighbourhoods<Set> closed_;
  Options root_;
  /// By precision.
  std::array<base::Table<Seen>, 2> seen_;
};

}  // namespace

std::unique_ptr<ComponentSearch> ComponentSearch::create(const game::Position& position,
                                                         std::span<const game::Vertex> vertices,
                                                         const Settings& settings,
                                                         base::Budget& budget, int threads) {
  static_assert(game::max_component_vertices == game::BitSet<16>::capacity);
  if (vertices.size() > game::max_component_vertices)
    throw LimitReached(fmt::format("a component has {} vertices, and the limit is {}",
                                   vertices.size(), game::max_component_vertices));
  std::vector sorted(vertices.begin(), vertices.end());
  std::ranges::sort(sorted);
  const game::Numbering numbering(sorted);
  return game::at_width<1, 4, 16>(
      sorted.size(), [&]<int Words>() -> std::unique_ptr<ComponentSearch> {
        return std::make_unique<Search<Words>>(position, numbering, settings, budget, threads);
      });
}

}  // namespace snortlab::values
