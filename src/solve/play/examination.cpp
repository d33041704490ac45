// Greedy play against every defence. The greedy player is "she", and the defender "he". Dominance
// does not hold against a fixed strategy, so all his moves are tried, spare ones too.
#include <fmt/core.h>

#include <algorithm>
#include <memory>

#include "game/options.hpp"
#include "play/greedy.hpp"
#include "team/table.hpp"

namespace snortlab::play {
namespace {

constexpr int widest = 8;
constexpr std::uint64_t nodes_between_checks = 4096;

/// The options, from her side, and the spare moves.
template <class Set>
struct Supplies : game::Options<Set> {
  int her_spare = 0;
  int his_spare = 0;
};

/// What the table keeps, where all is in the note:  22 she wins | 21..11 her spare moves | 10..0
/// his
struct WinLayout {
  using Data = std::array<std::uint64_t, 1>;
  static constexpr std::uint32_t she_wins = 1 << 22;
  static constexpr std::uint32_t key_bits = she_wins - 1;
  static constexpr std::uint32_t hashed_bits = key_bits;
};

struct Rules {
  bool free_ties = false;
  bool shortcuts = true;
};

template <int Words>
class Examiner {
 public:
  using Set = game::BitSet<Words>;

  /// `vertices` is in increasing order, so that ties fall as they do in `greedy_move`.
  Examiner(const graph::Graph& graph, std::span<const Vertex> vertices, Player greedy, Rules rules,
           base::Budget& budget)
      : vertices_(vertices),
        greedy_(greedy),
        rules_(rules),
        budget_(budget),
        closed_(graph, vertices_),
        table_(budget) {}

  bool wins_first(const game::Position& position) {
    const bool wins = she_moves({game::Options<Set>::of(position, greedy_, vertices_)});
    budget_.check(std::exchange(nodes_, 0));
    return wins;
  }

 private:
  /// An option with no conflict stays open for ever and enters nobody's score, so only the number
  /// of such options matters. She plays one only when she has nothing that reserves a vertex, and
  /// then a move with a conflict is at least as good.
  void count_spares(Supplies<Set>& now) const {
    const game::Options<Set> contested = now.contested(closed_);
    now = {contested, now.her_spare + (now.mine - contested.mine).size(),
           now.his_spare + (now.theirs - contested.theirs).size()};
  }

  bool she_moves(Supplies<Set> now) {
    if (rules_.shortcuts) count_spares(now);
    if (now.mine.empty()) return now.her_spare > now.his_spare;
    const Set untinted = now.mine & now.theirs;
    std::pair best{-1, -1};
    Set choices;
    for (const int v : now.mine) {
      const std::pair score{(closed_[v] & (untinted - Set::of(v))).size(),
                            rules_.free_ties ? 0 : now.kills(v, closed_).size()};
      if (score > best) choices = Set::of(v);
      if (score == best && rules_.free_ties) choices.insert(v);
      best = std::max(best, score);
    }
    for (const int v : by_damage(choices, now.theirs))
      if (he_moves({now.after_mine(v, closed_), now.her_spare, now.his_spare})) return true;
    return false;
  }

  /// Whether she wins.
  bool he_moves(Supplies<Set> now) {
    if (++nodes_ == nodes_between_checks) budget_.check(std::exchange(nodes_, 0));
    if (!rules_.shortcuts) return survives_every_move(now);
    count_spares(now);
    // Each player's spare moves are safe, and nobody has more moves than options.
    if (now.her_spare >= now.his_spare + now.theirs.size()) return true;
    if (now.his_spare > now.her_spare + now.mine.size()) return false;
    // He can pass only once for each of her moves with a conflict, so spare moves beyond that
    // number cancel against hers.
    const int surplus = std::clamp(now.his_spare - now.mine.size(), 0, now.her_spare);
    now.her_spare -= surplus;
    now.his_spare -= surplus;
    const std::uint32_t spares = now.her_spare << 11 | now.his_spare;
    const std::uint64_t hash = table_.hash_of(now, spares);
    const auto serves = [&](std::uint32_t note) { return (note & WinLayout::key_bits) == spares; };
    if (const auto known = table_.find(now, hash, serves))
      return (known->note & WinLayout::she_wins) != 0;
    const std::uint64_t stores_before = stores_;
    const bool wins = survives_every_move(now);
    if (++stores_ == table_.comfortable_stores()) table_.grow();
    table_.store(now, hash, {spares | (wins ? WinLayout::she_wins : 0)}, stores_ - stores_before);
    return wins;
  }

  bool survives_every_move(const Supplies<Set>& now) {
    for (const int v : by_damage(now.theirs, now.mine))
      if (!she_moves({now.after_theirs(v, closed_), now.her_spare, now.his_spare})) return false;
    return now.his_spare == 0 ||
           she_moves({{now.mine, now.theirs}, now.her_spare, now.his_spare - 1});
  }

  /// Moves in the order of the options that they take from the opponent, the most first.
  struct Order {
    std::array<std::uint32_t, Set::capacity> keys;
    std::size_t count = 0;
    [[nodiscard]] auto begin() const { return keys.begin(); }
    [[nodiscard]] auto end() const { return keys.begin() + count; }
  };

  [[nodiscard]] Order by_damage(const Set& moves, const Set& targets) const {
    Order order;
    for (const int v : moves) order.keys[order.count++] = (closed_[v] & targets).size() << 16 | v;
    const auto keys = std::span(order.keys).first(order.count);
    std::ranges::sort(keys, std::greater());
    for (std::uint32_t& key : keys) key &= 0xFFFF;
    return order;
  }

  game::Numbering vertices_;
  Player greedy_;
  Rules rules_;
  base::Budget& budget_;
  game::Neighbourhoods<Set> closed_;
  team::Table<Words, WinLayout> table_;
  std::uint64_t stores_ = 0;
  std::uint64_t nodes_ = 0;
};

/// Answers "does she win moving first?" for `root` and the positions that follow it.
using Question = std::function<bool(const game::Position&)>;

Question examiner_for(const game::Position& root, Player greedy, Rules rules,
                      base::Budget& budget) {
  const std::vector<Vertex> vertices = root.free_vertices();
  if (vertices.size() > game::BitSet<widest>::capacity)
    throw LimitReached(
        fmt::format("greedy play can be examined on up to {} free vertices", 64 * widest));
  return game::at_width<1, widest>(vertices.size(), [&]<int Words>() -> Question {
    const auto examiner =
        std::make_shared<Examiner<Words>>(root.graph(), vertices, greedy, rules, budget);
    return [examiner](const game::Position& position) { return examiner->wins_first(position); };
  });
}

}  // namespace

std::optional<std::vector<Vertex>> line_that_beats_greedy(const game::Position& position,
                                                          Player greedy, base::Budget& budget,
                                                          bool shortcuts) {
  const Question wins = examiner_for(position, greedy, {.shortcuts = shortcuts}, budget);
  if (wins(position)) return std::nullopt;
  const Player defender = opponent(greedy);
  std::vector<Vertex> line;
  game::Position now = position;
  while (const auto move = greedy_move(now, greedy)) {
    now.play(greedy, *move);
    const std::vector<Vertex> replies = GreedyQueue(now, defender).order();
    const auto reply =
        std::ranges::find_if(replies, [&](Vertex v) { return !wins(now.after(defender, v)); });
    if (reply == replies.end()) throw std::logic_error("the examination contradicts itself");
    now.play(defender, *reply);
    line.insert(line.end(), {*move, *reply});
  }
  return line;
}

bool greedy_wins_with_best_ties(const game::Position& position, Player greedy, base::Budget& budget,
                                bool shortcuts) {
  return examiner_for(position, greedy, {.free_ties = true, .shortcuts = shortcuts},
                      budget)(position);
}

}  // namespace snortlab::play
