// Local search. It drops a few claims, fills the gaps from those that are left and with as few new
// ones as it can, and keeps the result unless that is longer. Now and then it keeps a longer one.

#include "shorten/revision.hpp"

#include <mutex>

#include "shorten/draft.hpp"

namespace snortlab::prove {
namespace {

constexpr auto tuning = effort.shorten;

template <class Set>
class Reviser {
 public:
  using Position = FinitePosition<Set>;
  using Draft = prove::Draft<Set>;
  using Claim = typename Draft::Claim;
  using Id = typename Draft::Id;

  Reviser(const FiniteGame<Set>& game, const Position& start, base::Budget& budget, int seed)
      : game_(game),
        start_(game.reduced(start)),
        budget_(budget),
        judge_(game, budget),
        random_(seed) {}

  /// Calls `found` with each draft that is better than the last.
  void run(const std::vector<check::Node>& nodes, const std::function<void(const Draft&)>& found) {
    const std::size_t most = std::min(nodes.size(), tuning.most_claims);
    const base::Reservation memory(budget_, 3 * most * (sizeof(Claim) + 8 * sizeof(Response<Set>)));
    Draft draft(game_, start_, budget_);
    if (!complete(draft, most)) {
      if (nodes.size() > most) return;
      draft = Draft(game_, start_, budget_);
      draft.read(nodes);
      complete(draft, 0);
    }
    found(draft);
    auto best = std::pair(draft.size(), draft.response_count());
    for (std::size_t idle = 0; draft.size() > 1 && idle < tuning.patience * best.first; ++idle) {
      revise(draft);
      if (draft.size() < best.first) idle = 0;
      if (std::pair(draft.size(), draft.response_count()) >= best) continue;
      best = {draft.size(), draft.response_count()};
      found(draft);
    }
  }

 private:
  /// The positions that her answers to one move may leave.
  struct Gap {
    std::vector<Position> results;
    int cost = tuning.by_replies;
  };

  struct Offer {
    Position position;
    /// Beyond that of its own claim.
    int cost = 0;
  };

  std::size_t below(std::size_t bound) { return random_() % bound; }
  int jitter() { return static_cast<int>(below(tuning.noise)); }

  void revise(Draft& draft) {
    Draft next = draft;
    Id id = static_cast<Id>(1 + below(draft.size()));
    for (std::size_t more = below(tuning.most_dropped); true; --more) {
      next.drop(id);
      if (more == 0) break;
      id = related(draft, id);
    }
    for (const Id user : next.unfinished()) next.widen(user);
    const std::size_t unused = draft.size() - next.in_use().size();
    if (!complete(next, std::min(unused + 2, tuning.most_added))) return;
    for (std::size_t size = draft.size(); size < next.size(); ++size)
      if (below(tuning.odds_of_longer) != 0) return;
    draft = std::move(next);
  }

  /// One that uses it, one that it uses, one beside it, or one that is much like it.
  Id related(const Draft& draft, Id id) {
    const auto any_used_by = [&](Id user) {
      const auto& responses = draft[user].responses;
      return responses.empty() ? id : responses[below(responses.size())].node;
    };
    const std::vector<Id> users = draft.users_of(id);
    const std::size_t kind = below(6);
    if (kind == 0 && !draft[id].responses.empty()) return any_used_by(id);
    if (kind <= 3 && !users.empty()) {
      const Id user = users[below(users.size())];
      return kind == 1 ? user : any_used_by(user);
    }
    std::pair<int, Id> nearest{INT32_MAX, id};
    const Set own = draft[id].position.theirs;
    for (Id other = 1; other <= draft.size(); ++other) {
      const Set theirs = draft[other].position.theirs;
      const int distance = (own | theirs).size() - (own & theirs).size();
      if (other != id) nearest = std::min(nearest, {distance + static_cast<int>(below(5)), other});
    }
    return nearest.second;
  }

  /// Fills every gap, unless that takes more new claims than `most`.
  bool complete(Draft& draft, std::size_t most) {
    for (std::size_t added = 0;; ++added) {
      std::vector<Gap> gaps = open_gaps(draft);
      if (gaps.empty()) break;
      if (added == most) return false;
      shuffle(gaps, random_);
      draft.add(claim_for(draft, best_position(draft, gaps)));
    }
    draft.tidy();
    draft.prune(random_);
    return true;
  }

  /// Some of those that the claims cannot fill. None only if there are none.
  std::vector<Gap> open_gaps(Draft& draft) {
    if (!draft.find_root()) return {{{start_}}};
    std::vector<Gap> gaps;
    // A new response may bring back into use a claim with gaps of its own.
    for (auto ids = draft.unfinished(); !ids.empty() && gaps.empty(); ids = draft.unfinished())
      for (const Id id : ids) {
        if (gaps.size() >= tuning.most_gaps) break;
        for (const int move : hardest(draft[id].position, draft.mend(id, random_)))
          gaps.push_back(gap_of(draft[id].position, move));
      }
    return gaps;
  }

  /// Without those that another dominates.
  [[nodiscard]] std::vector<int> hardest(const Position& now, const std::vector<int>& moves) const {
    const auto harm = [&](int u) {
      return (game_.closed[u] & now.mine) | game_.threatened(now.theirs, u);
    };
    const auto in_window = [&](int u) { return u != spare_move && !game_.in_frontier(u); };
    std::vector<int> kept;
    for (const int u : moves) {
      const auto dominates = [&](int v) {
        return in_window(v) && harm(u).is_subset_of(harm(v)) && (harm(u) != harm(v) || v < u);
      };
      if (!in_window(u) || std::ranges::none_of(moves, dominates)) kept.push_back(u);
    }
    return kept;
  }

  Gap gap_of(const Position& now, int move) {
    Gap gap;
    const Position between = game_.after_his(now, move);
    const auto add = [&](int answer) {
      const Position result = game_.reduced(game_.after_hers(between, answer));
      if (!judge_.may_win(result) || std::ranges::count(gap.results, result) != 0) return;
      gap.results.push_back(result);
      if (judge_.is_leaf(result)) gap.cost = tuning.by_leaf;
    };
    for (const int answer : game_.answers(now, move)) add(answer);
    if (between.spare > 0 && !game_.in_frontier(move) && game_.threatened(now.theirs, move).empty())
      add(spare_move);
    return gap;
  }

  /// What the gaps of a claim for this position would cost, if she wins it for less than `bound`.
  std::optional<int> cost_of(const Draft& draft, const Position& now, int bound) {
    if (bound <= 0 || !judge_.may_win(now)) return std::nullopt;
    if (judge_.is_leaf(now)) return 0;
    Claim claim{now};
    const std::vector<int> moves = hardest(now, draft.mend(claim, random_));
    if (moves.empty() || draft.sum_for(now)) return 0;
    int cost = tuning.by_leaf * static_cast<int>(moves.size());
    for (const int move : moves) {
      if (cost >= bound) return std::nullopt;
      const Gap gap = gap_of(now, move);
      if (gap.results.empty()) return std::nullopt;
      cost += gap.cost - tuning.by_leaf;
    }
    return cost < bound && judge_.wins(now) ? std::optional(cost) : std::nullopt;
  }

  int points(const Position& now, const auto& weights) {
    const int lead = now.spare + now.mine.size() - now.theirs.size();
    return (judge_.is_leaf(now) ? weights.leaf : 0) + weights.per_lead * lead;
  }

  /// Weakens the offer so that it fills this gap too, if that costs less than the gap would.
  bool extend(const Draft& draft, Offer& offer, const Gap& gap) {
    std::optional<Position> best;
    int best_rank = INT32_MIN;
    for (const Position& result : gap.results) {
      const auto both = draft.common(offer.position, result);
      if (!both || !judge_.may_win(*both)) continue;
      const int rank = points(*both, tuning.extending) + jitter();
      if (rank > best_rank) best = both;
      best_rank = std::max(best_rank, rank);
    }
    const auto cost = best ? cost_of(draft, *best, offer.cost + gap.cost) : std::nullopt;
    if (cost) offer = {*best, *cost};
    return cost.has_value();
  }

  /// A position that she wins, which fills the first gap and as many of the others as pays.
  Position best_position(const Draft& draft, const std::vector<Gap>& gaps) {
    std::vector<std::pair<int, Position>> ranked;
    for (const Position& result : gaps[0].results)
      ranked.emplace_back(points(result, tuning.starting) + 2 * jitter(), result);
    std::ranges::stable_sort(ranked, std::greater(), &std::pair<int, Position>::first);
    std::optional<Offer> best;
    std::size_t tried = 0;
    int worth = 0;
    for (const Gap& gap : std::span(gaps).subspan(1)) worth += gap.cost;
    for (const auto& [rank, result] : ranked) {
      if (best && ++tried >= tuning.most_results) break;
      const auto cost = cost_of(draft, result, best ? best->cost + worth : INT32_MAX);
      if (!cost) continue;
      Offer offer{result, *cost};
      int saved = jitter();
      for (const Gap& gap : std::span(gaps).subspan(1))
        if (extend(draft, offer, gap)) saved += gap.cost;
      offer.cost -= saved;
      if (!best || offer.cost < best->cost) best = offer;
    }
    return best.value().position;
  }

  Claim claim_for(const Draft& draft, const Position& now) {
    if (const auto leaf = judge_.leaf(now))
      return {.position = leaf->position, .leaf = leaf->reason};
    Claim claim{.position = now};
    claim.may_have_gaps = !draft.mend(claim, random_).empty();
    return claim.may_have_gaps ? draft.sum_for(now).value_or(claim) : claim;
  }

  const FiniteGame<Set>& game_;
  Position start_;
  base::Budget& budget_;
  Judge<Set> judge_;
  Random random_;
};

/// How long a proof is: its diagrams, and then the replies in them.
using Length = std::pair<std::size_t, std::size_t>;

}  // namespace

check::Win revised(const graph::MarkedGraph& board, Player starter, check::Win win,
                   base::Budget& budget) {
  auto* strategy = std::get_if<check::Strategy>(&win.play);
  if (strategy == nullptr || !strategy->taxed.empty() || diagrams(win) <= 1) return win;
  const Player she = win.first_move ? starter : opponent(starter);
  game::Position position(board);
  if (win.first_move) position.play(she, *win.first_move);
  const FiniteBoard finite{game::Numbering(strategy->vertices),
                           partners(board.graph.size(), win.stretches)};

  std::mutex mutex;
  std::vector<check::Node> shortest;
  std::pair<Length, int> best{{diagrams(win) + 1, 0}, 0};
  game::at_width<1, WidestSet::capacity / 64>(strategy->vertices.size(), [&]<int Words>() {
    using Set = game::BitSet<Words>;
    const FiniteGame<Set> game(board.graph, finite);
    const auto work = [&](int rank) {
      base::Budget own(budget, 1);
      Reviser<Set>(game, game.start(finite, position, she), own, rank)
          .run(strategy->nodes, [&](const Draft<Set>& draft) {
            const std::pair found(Length(draft.size(), draft.response_count()), rank);
            const std::lock_guard lock(mutex);
            if (found >= best) return;
            shortest = draft.write();
            best = found;
          });
    };
    (void)base::until_limit([&] { budget.run_workers(budget.threads(), work); });
  });
  if (!shortest.empty()) strategy->nodes = std::move(shortest);
  return win;
}

}  // namespace snortlab::prove
