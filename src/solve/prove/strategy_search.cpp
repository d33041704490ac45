#include "prove/strategy_search.hpp"

#include <algorithm>

#include "pairing/colours.hpp"

namespace snortlab::prove {
namespace {

constexpr std::uint64_t nodes_between_checks = 2048;

// The weights of the move ordering.
constexpr int option_taken = 2;
constexpr int option_made_safe = 10;
constexpr int makes_threat = 40;
constexpr int copies_move = 100;

/// At most one move for each vertex, and a spare move.
class MoveList {
 public:
  void add(int move, int score) { keys_[size_++] = -score * 128 + move + 1; }
  void sort() { std::sort(keys_.begin(), keys_.begin() + size_); }
  [[nodiscard]] int size() const { return size_; }
  int operator[](int k) const { return (keys_[k] & 127) - 1; }

 private:
  std::array<int, mask_bits + 1> keys_;
  int size_ = 0;
};

/// The options that a move takes, each weighted by the mover's own options that it endangered.
int gain(const FiniteGame& game, Mask taken, Mask own) {
  int total = 0;
  for (const int v : Bits{taken}) total += option_taken + count(game.closed[v] & own);
  return total;
}

MoveList his_moves(const FiniteGame& game, const Standing& now) {
  MoveList moves;
  for (const int u : Bits{now.theirs}) {
    int score = gain(game, game.closed[u] & now.mine, now.theirs);
    if (game.in_frontier(u))
      score -= gain(game, game.threat[u] & now.theirs, now.mine);
    else if (game.threatened(now.theirs, u) != 0)
      score += makes_threat;
    moves.add(u, score);
  }
  moves.sort();
  // Otherwise the answer to any move in the window also answers a spare move.
  if (now.spare < 0 && within(now.theirs, game.frontier)) moves.add(spare_move, 0);
  return moves;
}

/// Her options that take all of `must_take`. One that takes all that another takes is at least as
/// good, and any is as good as a spare move. Of equals, `preferred` stays.
Mask her_choices(const FiniteGame& game, const Standing& now, Mask must_take, Mask preferred,
                 bool dominance) {
  Mask kept = 0;
  const auto takes = [&](int v) { return game.closed[v] & now.theirs; };
  const auto consider = [&](int v) {
    if (!within(must_take, takes(v))) return;
    for (const int other : Bits{dominance ? kept : 0}) {
      if (within(takes(v), takes(other))) return;
      if (within(takes(other), takes(v))) kept &= ~bit(other);
    }
    kept |= bit(v);
  };
  for (const Mask some : {now.mine & preferred, now.mine & ~preferred})
    for (const int v : Bits{some}) consider(v);
  return kept;
}

/// The component of his option `seed`.
Standing part_of(const FiniteGame& game, const Standing& now, int seed) {
  Standing part{0, bit(seed), 0};
  for (Mask fresh = part.theirs; fresh != 0; part.theirs |= fresh) {
    const Mask reached = game.closed.of(fresh) & now.mine & ~part.mine;
    part.mine |= reached;
    fresh = (game.closed.of(reached) | game.threats(fresh, now.theirs)) & now.theirs & ~part.theirs;
  }
  return part;
}

}  // namespace

StrategySearch::StrategySearch(const FiniteGame& game, base::Budget& budget, Shortcuts shortcuts)
    : game_(game),
      budget_(budget),
      shortcuts_(shortcuts),
      plans_(game),
      table_(64),
      memory_(budget) {}

std::optional<std::vector<check::Node>> StrategySearch::win(const Standing& start,
                                                            std::function<bool()> give_up) {
  give_up_ = std::move(give_up);
  try {
    const PlanId plan = hold(start);
    budget_.check(nodes_ % nodes_between_checks);
    if (plan != no_plan) return plans_.nodes_for(plan);
  } catch (const GivenUp&) {
    return std::nullopt;
  }
  return std::nullopt;
}

StrategySearch::Entry& StrategySearch::slot(Mask mine, Mask theirs) {
  for (auto at = pairing::scatter(pairing::scatter(mine) + theirs);; ++at) {
    Entry& entry = table_[at & (table_.size() - 1)];
    if (entry.theirs == 0 || (entry.mine == mine && entry.theirs == theirs)) return entry;
  }
}

void StrategySearch::record(const Standing& now, PlanId plan) {
  if (3 * entries_ > 2 * table_.size())
    for (const Entry& old : std::exchange(table_, std::vector<Entry>(2 * table_.size())))
      if (old.theirs != 0) slot(old.mine, old.theirs) = old;
  Entry& entry = slot(now.mine, now.theirs);
  if (entry.theirs == 0) ++entries_;
  entry.mine = now.mine;
  entry.theirs = now.theirs;
  if (plan == no_plan) {
    entry.loses_up_to = static_cast<std::int16_t>(now.spare);
    return;
  }
  entry.plan = plan;
  entry.wins_from = static_cast<std::int16_t>(
      game_.cover(now.mine, now.theirs, plans_.standing(plan)).value().least_spare());
}

void StrategySearch::count_node() {
  if (++nodes_ % nodes_between_checks != 0) return;
  budget_.check(nodes_between_checks);
  if (give_up_ && give_up_()) throw GivenUp();
  // As much again is kept in hand, for the next doubling or for the certificate's nodes.
  const std::size_t bytes = 2 * (plans_.bytes() + table_.size() * sizeof(Entry));
  if (bytes > reserved_) memory_.add(bytes - std::exchange(reserved_, bytes));
}

/// Reduces `now`, and gives its plan or `no_plan` if that takes no search.
std::optional<PlanId> StrategySearch::look_up(Standing& now) {
  // An option with no conflict and in no threat is a spare move, or idle if it is in the frontier.
  const Mask contested = now.theirs & game_.closed.of(now.mine);
  const Mask in_threats = game_.threats(now.theirs, now.theirs);
  if (!within(in_threats & game_.frontier, contested)) return no_plan;
  const Mask theirs = contested | in_threats;
  const Mask mine = now.mine & game_.closed.of(contested);
  now = {mine, theirs,
         now.spare + count(now.mine & ~mine) - count(now.theirs & ~theirs & ~game_.frontier)};
  if (in_threats == 0 && now.spare >= count(theirs & ~game_.frontier)) return count_spares;
  // She could not outlast him even with every option that she has.
  if (now.spare + count(mine) <= 0) return no_plan;

  const Entry& known = slot(mine, theirs);
  if (now.spare <= known.loses_up_to) return no_plan;
  if (now.spare >= known.wins_from) return known.plan;
  return std::nullopt;
}

/// He is to move. The plan that it returns is covered by `now`.
PlanId StrategySearch::hold(Standing now) {
  if (const auto known = look_up(now)) return *known;
  count_node();
  PlanId plan = shortcuts_.pairings ? hold_by_pairing(now) : no_plan;
  if (plan == no_plan && shortcuts_.sums) plan = hold_by_parts(now);
  if (plan == no_plan) plan = hold_by_answers(now);
  record(now, plan);
  return plan;
}

/// Pairs off as many of his options as the mirror allows, and plays the rest with one hand tied.
PlanId StrategySearch::hold_by_pairing(const Standing& now) {
  Mask paired = 0;
  for (const int u : Bits{now.theirs})
    if ((game_.mirror[u] & (now.mine | game_.frontier) & ~game_.closed[u]) != 0) paired |= bit(u);
  const Mask answerable = paired;
  for (const int u : Bits{answerable})
    if ((game_.clash[u] & answerable) != 0) paired &= ~bit(u);
  for (Mask fresh = now.theirs & ~paired; fresh != 0 && paired != 0; paired &= ~fresh)
    fresh = (game_.mirror.of(game_.closed.of(fresh)) | game_.threat.of(fresh)) & paired;
  if (within(paired, game_.frontier)) return no_plan;
  const Mask rest = now.mine & ~game_.mirror.of(paired) & ~game_.closed.of(paired);
  const PlanId plan = hold({rest, now.theirs & ~paired, now.spare});
  return plan == no_plan ? no_plan : plans_.by_sum(plan, plans_.by_pairing(paired));
}

/// Sets `part.spare` to the least with which she holds the part, if any does.
PlanId StrategySearch::cheapest_plan(Standing& part) {
  PlanId best = no_plan;
  part.spare = count(part.theirs & ~game_.frontier) + 1;
  while (true) {
    const PlanId plan = hold({part.mine, part.theirs, part.spare - 1});
    if (plan == no_plan) return best;
    best = plan;
    part.spare = game_.cover(part.mine, part.theirs, plans_.standing(plan)).value().least_spare();
  }
}

/// She answers in the component where he moves, with the spare moves shared out among them.
PlanId StrategySearch::hold_by_parts(const Standing& now) {
  Standing largest = part_of(game_, now, lowest(now.theirs));
  if (largest.theirs == now.theirs) return no_plan;
  std::array<PlanId, mask_bits> smaller;
  int parts = 0;
  int spare = now.spare;
  for (Mask rest = now.theirs & ~largest.theirs; rest != 0;) {
    Standing part = part_of(game_, now, lowest(rest));
    rest &= ~part.theirs;
    if (count(part.mine | part.theirs) > count(largest.mine | largest.theirs))
      std::swap(part, largest);
    smaller[parts] = cheapest_plan(part);
    if (smaller[parts++] == no_plan) return no_plan;
    spare -= part.spare;
  }
  PlanId plan = hold({largest.mine, largest.theirs, spare});
  for (int k = 0; k < parts && plan != no_plan; ++k) plan = plans_.by_sum(plan, smaller[k]);
  return plan;
}

PlanId StrategySearch::hold_by_answers(const Standing& now) {
  const MoveList moves = his_moves(game_, now);
  std::array<Answer, mask_bits + 1> answers;
  std::array<Cover, mask_bits + 1> covers;
  std::size_t answer_count = 0;
  for (int k = 0; k < moves.size(); ++k) {
    // An answer that is already there meets every move that its own move dominates, and often more.
    std::optional<Cover> cover;
    const auto meet = [&](Answer by) {
      cover = game_.reply(now, moves[k], by.vertex, plans_.standing(by.then));
    };
    for (std::size_t a = 0; a < answer_count && !cover; ++a) meet(answers[a]);
    if (!cover) {
      const Answer found = answers[answer_count++] = answer(now, moves[k]);
      if (found.then == no_plan) return no_plan;
      meet(found);
    }
    covers[k] = cover.value();
  }
  return trimmed(now, std::span(answers).first(answer_count),
                 std::span(covers).first(moves.size()));
}

Answer StrategySearch::answer(const Standing& now, int move) {
  const Standing between = game_.after_his(now, move);
  const auto try_answer = [&](int v) { return Answer{v, hold(game_.after_hers(between, v))}; };
  if (game_.in_frontier(move)) return try_answer(lowest(game_.mirror[move]));
  const Mask must_take = game_.threatened(now.theirs, move);
  const Mask copy = move == spare_move ? 0 : game_.mirror[move];
  if (between.mine == 0 && must_take == 0 && between.spare > 0) return try_answer(spare_move);

  // A win that is already known adds nothing to the certificate, so all are looked up first.
  MoveList answers;
  for (const int v : Bits{her_choices(game_, between, must_take, copy, shortcuts_.dominance)}) {
    Standing next = game_.after_hers(between, v);
    const auto known = look_up(next);
    if (known && known != no_plan) return {v, *known};
    if (known) continue;
    answers.add(v, gain(game_, game_.closed[v] & between.theirs, between.mine) +
                       option_made_safe * count(between.mine & ~next.mine) +
                       (bit(v) == copy ? copies_move : 0));
  }
  answers.sort();
  for (int k = 0; k < answers.size(); ++k)
    if (const Answer found = try_answer(answers[k]); found.then != no_plan) return found;
  return {spare_move, no_plan};
}

/// The plan, with as few spare moves and then as few of her options as these answers need.
PlanId StrategySearch::trimmed(const Standing& now, std::span<const Answer> answers,
                               std::span<const Cover> covers) {
  if (!shortcuts_.trimming) return plans_.by_answers(now, answers);
  // Below zero he would have a spare move, which needs an answer in the window.
  int spare = within(now.theirs, game_.frontier) && now.spare >= 0 ? 0 : INT16_MIN;
  for (const Cover& cover : covers) spare = std::max(spare, cover.least_spare());
  Standing won{0, game_.threats(now.theirs, now.theirs), spare};
  for (const Answer answer : answers) {
    const Standing then = plans_.standing(answer.then);
    won.mine |= then.mine;
    won.theirs |= then.theirs;
    if (answer.vertex != spare_move) won.mine |= bit(answer.vertex) & ~game_.frontier;
  }
  for (const Cover& cover : covers)
    while (cover.cost - count(cover.free & won.mine) > spare)
      won.mine |= bit(lowest(cover.free & ~won.mine));
  won.theirs |= game_.closed.of(won.mine) & now.theirs;
  won.spare -= count(now.theirs & ~won.theirs & ~game_.frontier);
  return plans_.by_answers(won, answers);
}

}  // namespace snortlab::prove
