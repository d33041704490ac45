#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "team/table.hpp"
#include "walls/engine.hpp"
#include "walls/scaffolds.hpp"
#include "walls/splitter.hpp"

namespace snortlab::walls {

/// One thread's depth-first search. docs/mathematics/walls.md proves its rules.
///
/// Every test compares a wall or a scaffold with a threshold `x`, and returns the bound that it
/// proved: a lower one above `x`, or an upper one below. `above` is the expected side, and says
/// whose stars are worth picking.
template <int Words>
class Searcher final : private Adder::Search {
 public:
  using Set = game::BitSet<Words>;
  using Options = game::Options<Set>;
  using Table = team::Table<Words, Scaffolds>;

  Searcher(const game::Neighbourhoods<Set>& closed, const Settings& settings, Table& table,
           team::Team& team, Pieces& pieces, base::Budget& budget)
      : closed_(closed),
        settings_(settings),
        table_(table),
        member_(team, settings.moves_to_share),
        pieces_(pieces),
        survey_(closed, settings.vector_unit),
        adder_(pieces, *this, settings.dominance),
        splitter_(closed, settings, pieces, adder_, budget) {}

  /// Of the scaffold that these moves make, or with none of the wall. Empty if the team's round
  /// ended first.
  std::optional<Answer> test(const Options& root, const Set& moves, const Test& test, int rank,
                             int threads) {
    member_.start(rank, threads);
    const auto& [t, x, above] = test;
    const Fixed bound = moves.empty()
                            ? wall(root, 0, t, x, above)
                            : scaffold({root, 0, root.hash()}, moves, t, x, above, nullptr);
    if (!member_.finish()) return std::nullopt;
    return Answer{bound, static_cast<game::Vertex>(last_good_move_)};
  }

  /// Both, exactly, for options without spare moves. Empty if the team's round ended first.
  std::optional<Walls> walls(const Options& root, Fixed t, int rank, int threads) {
    member_.start(rank, threads);
    const Cooled all = guarded([&] { return splitter_.cooled(root, t); });
    if (!member_.finish()) return std::nullopt;
    return pieces_.sum(all.sum).walls + Walls{all.number, all.number};
  }

  /// The mover's undominated options that have a conflict, the most promising first.
  std::vector<int> ranked_moves(const Options& options) {
    std::vector<stars::Scored> list(Set::capacity);
    read(options);
    list.resize(list_moves(options.mine, list.data()));
    std::ranges::sort(list, std::greater());
    for (int& move : list) move = stars::vertex_of(move);
    return list;
  }

  /// The mover's star bound.
  Switches<Words> switches_of(const Options& options) {
    Switches<Words> switches;
    read(options);
    pick(switches, options.theirs);
    return switches;
  }

 private:
  /// A component and the sum beside it, as the player to move sees them.
  struct ComponentAndSum {
    Options main;
    SumId beside;
    std::uint64_t hash;
  };

  /// In a smaller component, looking for a cut takes longer than it saves.
  static constexpr int fewest_options_to_cut = 44;

  /// Unwinds the measuring of a sum when the round ends.
  struct Stopped {};

  SNORTLAB_HOT Fixed wall(const Options& whole, SumId beside, Fixed t, Fixed x, bool above) {
    const std::uint64_t nodes_before = member_.nodes();
    member_.count_node();
    const Options contested = above ? read(whole) : -read(-whole);
    Options main = settings_.spare_moves || contested.mine.empty() ? contested : whole;
    Fixed number = one * ((whole.mine - main.mine).size() - (whole.theirs - main.theirs).size());
    if (main.mine.empty()) return number + pieces_.sum(beside).walls.first;
    Key key = key_of(main, beside);
    table_.prefetch(key.hash);
    if (member_.spend(main.mine.size())) return x + 1;

    Switches<Words> switches;
    pick(switches, above ? main.theirs : main.mine);
    if (const Fixed bound = number + by_stars(switches, beside, t, above); (bound > x) == above)
      return bound;

    if (settings_.parts && settings_.spare_moves) {
      Options rest = main;
      const Options first = rest.take_component(closed_);
      if (!rest.empty() || pieces_.sum(beside).head_size > main.count()) {
        const auto split = guarded([&] { return splitter_.split(first, rest, beside, t); });
        if (member_.stopped()) return x + 1;
        main = split.main;
        beside = split.beside.sum;
        number += split.beside.number;
        if (split.swapped) return number + wall(main, beside, t, x - number, above);
        key = key_of(main, beside);
        table_.prefetch(key.hash);
        switches.restrict_to(above ? main : -main);
        if (const Fixed bound = number + by_stars(switches, beside, t, above); (bound > x) == above)
          return bound;
      }
    }

    const auto record =
        table_.find(key.options, key.hash, [&](SumId note) { return note == key.beside; });
    Scaffolds::Data known = record ? record->data : Scaffolds::Data();
    const std::uint64_t nodes_so_far = member_.nodes();
    const ComponentAndSum node{main, beside, key.hash + key.negated};
    const Fixed bound = beside != 0
                            ? wall_of_sum(node, t, x - number, above, switches, known[key.negated])
                            : wall_alone(node, t, x - number, above, switches, known[key.negated],
                                         known[!key.negated]);
    if (settings_.table && member_.nodes() > nodes_so_far && !member_.stopped()) {
      table_.store(key.options, key.hash, {key.beside, known}, member_.nodes() - nodes_before);
      member_.count_store();
    }
    return number + bound;
  }

  /// The bound of the player who is expected to pass the test.
  [[nodiscard]] SNORTLAB_INLINE Fixed by_stars(const Switches<Words>& switches, SumId beside,
                                               Fixed t, bool above) const {
    const Walls others = pieces_.sum(beside).walls;
    return above ? (switches.walls(t) + others).first : others.first - switches.walls(t).second;
  }

  /// A sum with a hot piece is never above its scaffold, so nobody needs to pass.
  SNORTLAB_INLINE Fixed wall_of_sum(const ComponentAndSum& node, Fixed t, Fixed x, bool above,
                                    const Switches<Words>& switches, Scaffold& known) {
    if (known.least(t) > x) return known.least(t);
    if (known.most(t) < x) return known.most(t);
    const auto [first, second] = pieces_.sum(node.beside).walls;
    Fixed bound = above ? -far : far;
    if (settings_.bounds_apart) {
      const Fixed others = above ? second : first;
      bound = others + wall(node.main, 0, t, x - others, above);
      if (above && bound < x) bound = first - wall(-node.main, 0, t, first - x, false);
    }
    if ((bound > x) != above)
      bound = scaffold(node, node.main.mine, t, x, above, above ? nullptr : &switches);
    known.learn(t, x, bound);
    return bound;
  }

  /// The wall is the greater of the scaffold and the mean. A player shows that the mean is on her
  /// side of the threshold by a height at which both scaffolds are: there she has a good move, and
  /// her opponent has none.
  SNORTLAB_INLINE Fixed wall_alone(const ComponentAndSum& node, Fixed t, Fixed x, bool above,
                                   const Switches<Words>& switches, Scaffold& mover,
                                   Scaffold& other) {
    const bool stars_are_movers = above;
    for (int stuck = 0; !member_.stopped();) {
      if (mover.has_mean_above(x, other) || mover.least(t) > x)
        return std::max(mover.mean, mover.least(t));
      const bool mean_is_below = other.has_mean_above(-x, mover);
      if (mean_is_below && mover.most(t) < x) return std::max(-other.mean, mover.most(t));

      const Scaffold& hers = above ? mover : other;
      const Scaffold& his = above ? other : mover;
      const Fixed y = above ? x : -x;
      const Fixed low = his.above_until(-y) + grain;
      const Fixed high = std::min(t, hers.below_from(y) - grain);
      // Only the mover's scaffold at t itself can still matter.
      const bool at_top = mean_is_below || (above && high == t && low >= t);
      if (!at_top && low > high) {
        above = !above;
        if (++stuck == 2) guarded([]() -> int { throw Undecided(); });
        continue;
      }
      stuck = 0;

      const Fixed aim = switches.likely_height(node.main.count(), above);
      const Fixed his_limit = his.below_from(-y);
      const Fixed s = at_top || (high == t && aim >= t)
                          ? t
                          : simplest(low, high,
                                     his_limit <= high ? std::min(his_limit, aim)
                                                       : std::max(hers.above_until(y), aim));
      const bool movers_turn = at_top || (s > hers.above_until(y)) == above;
      const Switches<Words>* opponents = movers_turn == stars_are_movers ? nullptr : &switches;
      if (movers_turn) {
        const Fixed bound = scaffold(node, node.main.mine, s, x, above, opponents);
        mover.learn(s, x, bound);
        above = bound > x;
      } else {
        const Fixed bound =
            scaffold({-node.main, 0, node.hash ^ 1}, node.main.theirs, s, -x, !above, opponents);
        other.learn(s, -x, bound);
        above = bound < -x;
      }
    }
    return x + 1;
  }

  /// Tries the `open` moves and those in the sum beside. `opponents` are the other player's stars,
  /// if they have been picked.
  SNORTLAB_HOT Fixed scaffold(const ComponentAndSum& node, Set open, Fixed t, Fixed x, bool above,
                              const Switches<Words>* opponents) {
    const Sum& beside = pieces_.sum(node.beside);
    Fixed best = above ? -far : refute_by_stars(node, open, t, x, opponents);
    std::array<stars::Scored, Set::capacity> list;
    int count = 0;
    if (!open.empty()) {
      if (node.main != surveyed_) read(node.main);
      count = list_moves(node.main.mine, list.data());
      Set listed;
      for (int k = 0; k < count; ++k) listed.insert(stars::vertex_of(list[k]));
      open &= listed;
    }
    if (above && count > 1 && node.main.count() >= fewest_options_to_cut)
      favour_cuts(node.main, std::span(list).first(count));
    const std::span<const stars::Scored> moves(list.data(), count);
    const auto best_of = [&](const Set& among) { return stars::best_move(moves, among); };

    // The sum has its turn first if it looks hotter than the best move here, and otherwise second.
    int sums_turn = node.beside == 0 ? -1 : 1;
    if (node.beside != 0) {
      const Fixed heat = (beside.walls.first - beside.walls.second) / 2 + t;
      if (open.empty() || heat > stars::score_of(std::ranges::max(moves)) * (one / 64))
        sums_turn = 0;
    }
    for (int turn = 0; !open.empty() || turn <= sums_turn; ++turn) {
      Fixed bound = 0;
      if (turn == sums_turn) {
        bound = by_moves_beside(node, t, x, above);
      } else {
        const bool shared = !above && member_.shares(count);
        const int v = shared ? member_.take(node.hash + t, open, best_of) : best_of(open);
        bound = -t - wall(-node.main.after_mine(v, closed_), beside.negative, t, -(x + t), !above);
        if (shared) member_.release(node.hash + t, v);
        open.erase(v);
        last_good_move_ = v;
      }
      if (bound > x || member_.stopped()) return bound;
      best = std::max(best, bound);
      if (above && (node.beside == 0 || turn > 0)) {
        above = false;
        if (!open.empty()) best = std::max(best, refute_by_stars(node, open, t, x, opponents));
      }
    }
    return best;
  }

  /// The proofs for two components add up, and those for one multiply. So of moves that are nearly
  /// as good as the best, she prefers one that cuts much off.
  SNORTLAB_INLINE void favour_cuts(const Options& main, std::span<stars::Scored> moves) const {
    constexpr int most_bonus = 80;
    const int best = stars::score_of(std::ranges::max(moves));
    for (stars::Scored& move : moves) {
      if (stars::score_of(move) + most_bonus < best) continue;
      int largest = 0;
      int second = 0;
      for (Options rest = main.after_mine(stars::vertex_of(move), closed_); !rest.mine.empty();) {
        const int size = rest.take_component(closed_).count();
        second = std::max(second, std::min(size, largest));
        largest = std::max(largest, size);
      }
      move += stars::scored(std::clamp(4 * (second - 6), 0, most_bonus), 0);
    }
  }

  SNORTLAB_INLINE Fixed by_moves_beside(const ComponentAndSum& node, Fixed t, Fixed x, bool above) {
    Fixed best = -far;
    for (const Cooled option : guarded([&] { return adder_.options_of(node.beside, t); })) {
      const Fixed gain = option.number - t;
      best = std::max(
          best, gain - wall(-node.main, pieces_.sum(option.sum).negative, t, gain - x, !above));
      if (best > x || member_.stopped()) break;
    }
    return best;
  }

  /// Returns the most that the refuted moves can give.
  SNORTLAB_INLINE Fixed refute_by_stars(const ComponentAndSum& node, Set& open, Fixed t, Fixed x,
                                        const Switches<Words>* opponents) {
    if (!settings_.star_bound) return -far;
    Switches<Words> picked;
    if (opponents == nullptr) {
      read(-node.main);
      pick(picked, node.main.mine);
      opponents = &picked;
    }
    const Walls beside = pieces_.sum(pieces_.sum(node.beside).negative).walls;
    return -opponents->refute(open, closed_, beside, t, -x);
  }

  /// A position and its negative share an entry.
  struct Key {
    Options options;
    SumId beside;
    bool negated;
    /// Even.
    std::uint64_t hash;
  };

  [[nodiscard]] SNORTLAB_INLINE Key key_of(const Options& main, SumId beside) const {
    const bool negated = !main.is_upright();
    const Options options = negated ? -main : main;
    const SumId sum = negated ? pieces_.sum(beside).negative : beside;
    return {options, sum, negated, Table::hash_of(options, sum) & ~std::uint64_t{1}};
  }

  SNORTLAB_INLINE Options read(const Options& options) { return surveyed_ = survey_.read(options); }

  SNORTLAB_INLINE void pick(Switches<Words>& switches, const Set& targets) const {
    switches.pick(settings_.star_bound ? &survey_ : nullptr, targets);
  }

  SNORTLAB_INLINE int list_moves(const Set& options, stars::Scored* list) const {
    return survey_.list_moves(list, options, settings_.dominance);
  }

  /// No exception may pass through a SNORTLAB_HOT function, so the team carries it out.
  template <class Work>
  [[gnu::noinline]] auto guarded(const Work& work) noexcept -> decltype(work()) {
    try {
      return work();
    } catch (const Stopped&) {
      return {};
    } catch (...) {
      member_.fail();
      return {};
    }
  }

  Fixed wall_or_stop(const Options& main, SumId beside, Fixed t, Fixed x, bool above) {
    const Fixed bound = wall(main, beside, t, x, above);
    if (member_.stopped()) throw Stopped();
    return bound;
  }

  Fixed exact_wall(const Options& main, SumId beside, Fixed t, Bracket bracket) {
    while (!bracket.is_closed())
      bracket.learn(wall_or_stop(main, beside, t, bracket.threshold(), bracket.expects_above()));
    return bracket.low;
  }

  Walls measure(PieceId head, SumId tail, Fixed t) override {
    const Options main = splitter_.copy_of(head);
    const Sum& rest = pieces_.sum(tail);
    Walls least{};
    Walls most{};
    if (tail == 0) {
      least = switches_of(main).walls(t);
      const Walls other = switches_of(-main).walls(t);
      most = {-other.second, -other.first};
    } else {
      const Walls own = pieces_.sum(adder_.cooled(head, t).sum).walls;
      least = own + rest.walls;
      most = {own.first + rest.walls.first,
              std::min(own.first + rest.walls.second, own.second + rest.walls.first)};
    }
    const Fixed first =
        exact_wall(main, tail, t, {least.first, most.first, (least.first + most.first) / 2});
    if (pieces_.negative(head) == head && rest.negative == tail) return {first, -first};
    const Fixed aim = std::min(first, (least.second + most.second) / 2);
    return {first, -exact_wall(-main, rest.negative, t,
                               {-std::min(first, most.second), -least.second, -aim})};
  }

  std::vector<Cooled> options_of(PieceId piece, Fixed t) override {
    const Options options = splitter_.copy_of(piece);
    std::vector<Cooled> list;
    for (const int v : ranked_moves(options))
      list.push_back(splitter_.cooled(options.after_mine(v, closed_), t));
    return list;
  }

  const game::Neighbourhoods<Set>& closed_;
  const Settings settings_;
  Table& table_;
  team::Member member_;
  Pieces& pieces_;
  stars::Survey<Words> survey_;
  /// What the survey holds.
  Options surveyed_;
  Adder adder_;
  Splitter<Words> splitter_;
  /// After a scaffold has passed its test by a move on the board, that move.
  int last_good_move_ = 0;
};

}  // namespace snortlab::walls
