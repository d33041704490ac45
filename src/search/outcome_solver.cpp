#include "search/outcome_solver.hpp"

#include <algorithm>
#include <unordered_map>

#include "game/bit_set.hpp"
#include "game/components.hpp"

namespace snortlab::search {

class OutcomeSolver::Engine {
 public:
  using Set = game::BitSet<2>;

  Engine(const game::Position& root, base::Budget& budget, const Settings& settings)
      : budget_(budget), settings_(settings) {
    const graph::Graph& graph = root.graph();
    if (graph.size() > Set::capacity) throw LimitReached("the board is too large to search");
    closed_.resize(graph.size());
    for (game::Vertex v = 0; v < graph.size(); ++v) {
      closed_[v].insert(static_cast<int>(v));
      for (const game::Vertex u : graph.neighbours(v)) closed_[v].insert(static_cast<int>(u));
    }
  }

  bool wins(Set mine, Set theirs, std::int64_t spare) {
    if (++nodes_ % 1024 == 0) budget_.check(1024);
    Set live_mine;
    Set live_theirs;
    for (const int v : mine)
      if (closed_[v].meets(theirs)) {
        live_mine.insert(v);
        live_theirs |= closed_[v] & theirs;
      }
    spare += (mine - live_mine).size() - (theirs - live_theirs).size();
    if (live_mine.empty()) return spare > 0;
    if (spare + live_mine.size() <= 0) return false;
    if (spare >= live_theirs.size()) return true;
    const Key key{live_mine, live_theirs, spare};
    if (const auto known = table_.find(key); known != table_.end()) return known->second;
    std::vector<std::pair<int, int>> order;
    for (const int v : live_mine) {
      const Set kills = closed_[v] & live_theirs;
      bool dominated = false;
      for (const int u : live_mine)
        dominated |= u != v && kills.is_subset_of(closed_[u]) &&
                     (u < v || kills != (closed_[u] & live_theirs));
      if (!dominated || !settings_.dominance) order.emplace_back(-kills.size(), v);
    }
    std::ranges::sort(order);
    const bool won = std::ranges::any_of(order, [&](const auto& move) {
      return !wins(live_theirs - closed_[move.second], live_mine - Set::of(move.second), -spare);
    });
    if (table_.size() > 1 << 22) table_.clear();
    if (settings_.table) table_[key] = won;
    return won;
  }

 private:
  struct Key {
    Set mine;
    Set theirs;
    std::int64_t spare;
    bool operator==(const Key&) const = default;
  };
  struct Hash {
    std::size_t operator()(const Key& key) const {
      return key.mine.hash(key.theirs.hash()) + key.spare;
    }
  };
  base::Budget& budget_;
  Settings settings_;
  std::vector<Set> closed_;
  std::unordered_map<Key, bool, Hash> table_;
  std::uint64_t nodes_ = 0;
};

OutcomeSolver::OutcomeSolver(const game::Position& root, base::Budget& budget,
                             const Settings& settings)
    : engine_(std::make_unique<Engine>(root, budget, settings)) {}

OutcomeSolver::~OutcomeSolver() = default;

bool OutcomeSolver::wins(const game::Position& position, Player mover, std::int64_t spare) {
  Engine::Set mine;
  Engine::Set theirs;
  for (const game::Vertex v : position.options(mover)) mine.insert(static_cast<int>(v));
  for (const game::Vertex v : position.options(opponent(mover))) theirs.insert(static_cast<int>(v));
  return engine_->wins(mine, theirs, spare);
}

std::optional<game::Vertex> OutcomeSolver::winning_move(const game::Position& position,
                                                        Player mover) {
  auto moves = position.options(mover);
  std::ranges::stable_sort(moves, std::greater(),
                           [&](game::Vertex v) { return position.graph().neighbours(v).size(); });
  for (const game::Vertex v : moves)
    if (!wins(position.after(mover, v), opponent(mover))) return v;
  return std::nullopt;
}

Outcome OutcomeSolver::outcome(const game::Position& position) {
  const bool left_wins = wins(position, Player::left);
  return outcome_of(left_wins, position.is_untinted() ? left_wins : wins(position, Player::right));
}

}  // namespace snortlab::search
