// Pairings as a constraint problem. Each vertex has a set of possible partners; a choice narrows
// the others, and the vertex with the fewest goes next. All first moves are tried in turn with a
// step limit that grows, so that one hopeless candidate cannot use up the effort.

#include <algorithm>
#include <numeric>

#include "game/options.hpp"
#include "pairing/colours.hpp"
#include "pairing/finder.hpp"

namespace snortlab::pairing {
namespace {

template <int Words>
class Backtracker {
 public:
  Backtracker(const game::Position& position, Player starter, std::span<const Vertex> free,
              Effort effort, base::Budget& budget)
      : free_(free),
        size_(free_.size()),
        effort_(effort),
        budget_(budget),
        memory_(budget, size_ * (size_ + 1) * (2 * sizeof(Set) + sizeof(int))),
        start_(Options::of(position, starter, free_)),
        all_(start_.mine | start_.theirs),
        closed_(position.graph(), free_),
        partner_(size_) {
    measure_distances();
  }

  Backtracked find() {
    std::vector<Attempt> open = attempts();
    for (Effort limit = size_ * size_ + 1; !open.empty(); limit *= 2, ++round_) {
      std::vector<Attempt> unfinished;
      for (const Attempt attempt : open) {
        if (effort_ <= 0) return {};
        budget_.step(size_);
        stop_at_ = std::max<Effort>(0, effort_ - limit);
        if (run(attempt)) return {found(attempt)};
        if (effort_ <= stop_at_) unfinished.push_back(attempt);
      }
      open = std::move(unfinished);
    }
    return {.none_exists = true};
  }

 private:
  using Set = game::BitSet<Words>;
  using Options = game::Options<Set>;
  static constexpr int no_move = -1;

  struct Attempt {
    int first_move;
    /// Whether the map must be an automorphism of order two, which narrows far more at each choice.
    bool symmetric;
  };

  Set& shell(int centre, int distance) { return shells_[centre * (size_ + 1) + distance]; }
  Set& domain(int depth, int u) { return domains_[depth * size_ + u]; }

  /// Vertices out of reach are at distance `size_`.
  void measure_distances() {
    shells_.resize(size_ * (size_ + 1));
    distance_.assign(size_ * size_, size_);
    std::vector<std::uint64_t> profile(size_);
    for (int u = 0; u < size_; ++u) {
      Set unseen = all_;
      int steps = 0;
      for (Set ring = Set::of(u); !ring.empty(); ring &= unseen, ++steps) {
        shell(u, steps) = ring;
        unseen -= ring;
        profile[u] = scatter(profile[u] + ring.size());
        for (const int v : shell(u, steps)) {
          distance_[u * size_ + v] = steps;
          ring |= closed_[v];
        }
      }
      shell(u, size_) = unseen;
    }
    alike_.resize(size_);
    for (int u = 0; u < size_; ++u)
      for (int v = 0; v < size_; ++v)
        if (profile[u] == profile[v]) alike_[u].insert(v);
    domains_.resize(size_ * (size_ + 1));
  }

  /// Symmetric ones first; in each kind no move, and then the moves from the centre outwards.
  std::vector<Attempt> attempts() {
    std::vector<std::pair<int, int>> moves{{0, no_move}};
    for (const int u : start_.mine) {
      const auto row = std::span(distance_).subspan(u * size_, size_);
      moves.emplace_back(std::accumulate(row.begin(), row.end(), 0), u);
    }
    std::ranges::sort(moves);
    std::vector<Attempt> all;
    for (const bool symmetric : {true, false})
      for (const auto& [remoteness, move] : moves) all.push_back({move, symmetric});
    return all;
  }

  bool run(Attempt attempt) {
    now_ = attempt.first_move == no_move ? -start_ : start_.after_mine(attempt.first_move, closed_);
    symmetric_ = attempt.symmetric;
    const Set open = symmetric_ ? all_ : now_.theirs;
    const int surplus = now_.mine.size() - now_.theirs.size();
    // His option u takes the answers to as many options as its own answer takes options.
    std::vector<Set> taking(symmetric_ ? 0 : size_ + 1);
    if (!symmetric_)
      for (const int x : now_.mine) taking[(closed_[x] & now_.theirs).size()].insert(x);
    for (const int u : open) {
      --effort_;
      Set& partners = domain(0, u) = symmetric_ ? alike_[u] : Set();
      const int takes = (closed_[u] & now_.mine).size();
      if (!symmetric_)
        for (int k = std::max(0, takes - surplus); k <= takes; ++k) partners |= taking[k];
      if (now_.theirs.contains(u)) partners &= now_.mine - closed_[u];
      if (partners.empty()) return false;
    }
    return extend(0, open);
  }

  bool extend(int depth, Set open) {
    if (open.empty()) return true;
    int u = open.first();
    for (const int v : open)
      if (domain(depth, v).size() < domain(depth, u).size()) u = v;
    // Each round starts at another partner, so that it does not repeat the last one's mistake.
    Set later = domain(depth, u);
    Set skipped;
    if (round_ > 0)
      for (auto k = scatter(effort_) % later.size(); k > 0; --k) skipped.insert(later.take_first());
    for (const Set& partners : {later, skipped})
      for (const int x : partners) {
        if (effort_ <= stop_at_) return false;
        if (choose(depth, open, u, x)) return true;
      }
    return false;
  }

  bool choose(int depth, Set open, int u, int x) {
    budget_.step();
    partner_[u] = x;
    open.erase(u);
    if (symmetric_) {
      if (!domain(depth, x).contains(u)) return false;
      partner_[x] = u;
      open.erase(x);
    }
    for (const int v : open) {
      --effort_;
      Set& partners = domain(depth + 1, v) = domain(depth, v);
      partners.erase(x);
      if (symmetric_)
        partners &= shell(x, distance_[u * size_ + v]) & shell(u, distance_[x * size_ + v]);
      else if (closed_[x].contains(v))
        partners &= closed_[u];
      else
        partners -= closed_[u];
      if (partners.empty()) return false;
    }
    return extend(depth + 1, open);
  }

  [[nodiscard]] Found found(Attempt attempt) const {
    Found result;
    if (attempt.first_move != no_move) result.first_move = free_[attempt.first_move];
    for (const int u : now_.theirs) result.answers.emplace_back(free_[u], free_[partner_[u]]);
    return result;
  }

  game::Numbering free_;
  int size_;
  Effort effort_;
  base::Budget& budget_;
  base::Reservation memory_;
  Effort stop_at_ = 0;
  int round_ = 0;
  /// From the starter's side.
  Options start_;
  Set all_;
  game::Neighbourhoods<Set> closed_;
  std::vector<int> distance_;
  std::vector<Set> shells_;
  /// The vertices with as many others at each distance.
  std::vector<Set> alike_;

  // The attempt under way.
  bool symmetric_ = false;
  /// From the side of the player who answers.
  Options now_;
  std::vector<Set> domains_;
  std::vector<int> partner_;
};

}  // namespace

Backtracked find_by_backtracking(const game::Position& position, Player starter, Effort effort,
                                 base::Budget& budget) {
  if (effort <= 0) return {};
  const std::vector<Vertex> free = position.free_vertices();
  if (free.size() > game::BitSet<4>::capacity) return {};
  return game::at_width<1, 4>(free.size(), [&]<int Words>() {
    return Backtracker<Words>(position, starter, free, effort, budget).find();
  });
}

}  // namespace snortlab::pairing
