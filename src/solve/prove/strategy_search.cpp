#include "prove/strategy_search.hpp"

#include <algorithm>

namespace snortlab::prove {
namespace {

constexpr std::uint64_t nodes_between_checks = 2048;

// The weights of the move ordering.
constexpr int option_taken = 2;
constexpr int option_made_safe = 10;
constexpr int makes_threat = 40;
constexpr int copies_move = 100;

/// At most one move for each vertex, and a spare move. Sorting puts the best score first, and of
/// equals the least vertex, since a key is laid out as:   31..7  -score  |  6..0  move + 1
class MoveList {
 public:
  void add(int move, int score) { keys_[size_++] = -score << move_bits | (move + 1); }
  void sort() { std::sort(keys_.begin(), keys_.begin() + size_); }
  [[nodiscard]] int size() const { return size_; }
  int operator[](int k) const { return (keys_[k] & ((1 << move_bits) - 1)) - 1; }

 private:
  static constexpr int move_bits = 7;

  std::array<int, mask_bits + 1> keys_;
  int size_ = 0;
};

/// The options that a move takes, each weighted by the mover's own options that it endangered.
SNORTLAB_HOT int gain(const FiniteGame& game, Mask taken, Mask own) {
  int total = 0;
  for (const int v : taken) total += option_taken + (game.closed[v] & own).size();
  return total;
}

MoveList his_moves(const FiniteGame& game, const Standing& now) {
  MoveList moves;
  for (const int u : now.theirs) {
    int score = gain(game, game.closed[u] & now.mine, now.theirs);
    if (game.in_frontier(u))
      score -= gain(game, game.threat[u] & now.theirs, now.mine);
    else if (!game.threatened(now.theirs, u).empty())
      score += makes_threat;
    moves.add(u, score);
  }
  moves.sort();
  // Otherwise the answer to any move in the window also answers a spare move.
  if (now.spare < 0 && now.theirs.is_subset_of(game.frontier)) moves.add(spare_move, 0);
  return moves;
}

/// Takes out of `now` each option that has no conflict and is in no threat: it is a spare move, or
/// idle if it is in the frontier. Gives the plan, or `no_plan`, if counting them settles it.
SNORTLAB_HOT std::optional<PlanId> count_spare_moves(const FiniteGame& game, Standing& now) {
  const Mask contested = now.theirs & game.closed.of(now.mine);
  const Mask in_threats = game.threats(now.theirs, now.theirs);
  if (!(in_threats & game.frontier).is_subset_of(contested)) return no_plan;
  const game::Options<Mask> live{now.mine & game.closed.of(contested), contested | in_threats};
  now = {live, now.spare + (now.mine - live.mine).size() -
                   game.count_in_window(now.theirs - live.theirs)};
  if (in_threats.empty() && now.spare >= game.count_in_window(now.theirs)) return count_spares;
  // She could not outlast him even with every option that she has.
  if (now.spare + now.mine.size() <= 0) return no_plan;
  return std::nullopt;
}

/// Her undominated options, or any one if none has a conflict. Of equals, `preferred` stays.
Mask undominated(stars::Survey<1>& survey, const FiniteGame& game, const Standing& now,
                 Mask preferred) {
  const auto or_preferred = [&](int v) {
    const bool equal = now.mine.meets(preferred) &&
                       now.kills(v, game.closed) == now.kills(preferred.first(), game.closed);
    return equal ? preferred : Mask::of(v);
  };
  if (survey.read(now).empty()) return now.mine.empty() ? Mask() : or_preferred(now.mine.first());
  std::array<stars::Scored, mask_bits> moves;
  Mask kept;
  for (const stars::Scored move : std::span(moves.data(), survey.list_moves(moves.data())))
    kept |= or_preferred(stars::vertex_of(move));
  return kept;
}

/// The component of his option `seed`, in which threats join options as conflicts do.
Standing part_of(const FiniteGame& game, const Standing& now, int seed) {
  Standing part{{{}, Mask::of(seed)}};
  for (Mask fresh = part.theirs; !fresh.empty(); part.theirs |= fresh) {
    const Mask reached = game.closed.of(fresh) & (now.mine - part.mine);
    part.mine |= reached;
    fresh =
        (game.closed.of(reached) | game.threats(fresh, now.theirs)) & (now.theirs - part.theirs);
  }
  return part;
}

/// The most of his options that she can answer by their mirror images, whatever else is played.
Mask pairable(const FiniteGame& game, const Standing& now) {
  Mask answerable;
  for (const int u : now.theirs)
    if (game.mirror[u].meets((now.mine | game.frontier) - game.closed[u])) answerable.insert(u);
  Mask paired = answerable;
  for (const int u : answerable)
    if (game.clash[u].meets(answerable)) paired.erase(u);
  // An option outside the pairing spoils those whose answers it kills, and those that it threatens.
  for (Mask outside = now.theirs - paired; !outside.empty() && !paired.empty(); paired -= outside)
    outside = (game.mirror.of(game.closed.of(outside)) | game.threat.of(outside)) & paired;
  return paired;
}

}  // namespace

StrategySearch::StrategySearch(const FiniteGame& game, base::Budget& budget, Shortcuts shortcuts)
    : game_(game),
      budget_(budget),
      shortcuts_(shortcuts),
      survey_(game.closed),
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

StrategySearch::Entry& StrategySearch::slot(const game::Options<Mask>& key) {
  for (auto at = key.hash();; ++at) {
    Entry& entry = table_[at & (table_.size() - 1)];
    if (entry.key.theirs.empty() || entry.key == key) return entry;
  }
}

void StrategySearch::record(const Standing& now, PlanId plan) {
  if (3 * entries_ > 2 * table_.size())
    for (const Entry& old : std::exchange(table_, std::vector<Entry>(2 * table_.size())))
      if (!old.key.theirs.empty()) slot(old.key) = old;
  Entry& entry = slot(now);
  if (entry.key.theirs.empty()) ++entries_;
  entry.key = now;
  if (plan == no_plan) {
    entry.loses_up_to = static_cast<std::int16_t>(now.spare);
    return;
  }
  entry.plan = plan;
  entry.wins_from = static_cast<std::int16_t>(least_spare(now, plan));
}

int StrategySearch::least_spare(const Standing& now, PlanId plan) const {
  return game_.cover(now, plans_.standing(plan)).value().least_spare();
}

void StrategySearch::count_node() {
  if (++nodes_ % nodes_between_checks != 0) return;
  budget_.check(nodes_between_checks);
  if (give_up_ && give_up_()) throw GivenUp();
  // As much again is kept in hand, for the next doubling or for the certificate's nodes.
  const std::size_t bytes = 2 * (plans_.bytes() + table_.size() * sizeof(Entry));
  if (bytes > memory_.bytes()) memory_.add(bytes - memory_.bytes());
}

/// Reduces `now`, and gives its plan or `no_plan` if that takes no search.
std::optional<PlanId> StrategySearch::look_up(Standing& now) {
  if (const auto counted = count_spare_moves(game_, now)) return counted;
  const Entry& known = slot(now);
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
  const Mask paired = pairable(game_, now);
  if (paired.is_subset_of(game_.frontier)) return no_plan;
  const Mask given_up = game_.mirror.of(paired) | game_.closed.of(paired);
  const PlanId plan = hold({{now.mine - given_up, now.theirs - paired}, now.spare});
  return plan == no_plan ? no_plan : plans_.by_sum(plan, plans_.by_pairing(paired));
}

/// Sets `part.spare` to the least with which she holds the part, if any does.
PlanId StrategySearch::cheapest_plan(Standing& part) {
  PlanId best = no_plan;
  part.spare = game_.count_in_window(part.theirs) + 1;
  while (true) {
    const PlanId plan = hold({{part.mine, part.theirs}, part.spare - 1});
    if (plan == no_plan) return best;
    best = plan;
    part.spare = least_spare(part, plan);
  }
}

/// She answers in the component where he moves, with the spare moves shared out among them.
PlanId StrategySearch::hold_by_parts(const Standing& now) {
  Standing largest = part_of(game_, now, now.theirs.first());
  if (largest.theirs == now.theirs) return no_plan;
  std::array<PlanId, mask_bits> smaller;
  int parts = 0;
  int spare = now.spare;
  for (Mask rest = now.theirs - largest.theirs; !rest.empty();) {
    Standing part = part_of(game_, now, rest.first());
    rest -= part.theirs;
    if ((part.mine | part.theirs).size() > (largest.mine | largest.theirs).size())
      std::swap(part, largest);
    smaller[parts] = cheapest_plan(part);
    if (smaller[parts++] == no_plan) return no_plan;
    spare -= part.spare;
  }
  PlanId plan = hold({{largest.mine, largest.theirs}, spare});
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
  if (game_.in_frontier(move)) return try_answer(game_.mirror[move].first());
  const Mask must_take = game_.threatened(now.theirs, move);
  const Mask copy = move == spare_move ? Mask() : game_.mirror[move];
  if (between.mine.empty() && must_take.empty() && between.spare > 0) return try_answer(spare_move);

  // A win that is already known adds nothing to the certificate, so all are looked up first.
  MoveList answers;
  const Mask choices =
      shortcuts_.dominance ? undominated(survey_, game_, between, copy) : between.mine;
  for (const int v : choices) {
    if (!must_take.is_subset_of(between.kills(v, game_.closed))) continue;
    Standing next = game_.after_hers(between, v);
    const auto known = look_up(next);
    if (known && known != no_plan) return {v, *known};
    if (known) continue;
    answers.add(v, gain(game_, between.kills(v, game_.closed), between.mine) +
                       option_made_safe * (between.mine - next.mine).size() +
                       (copy.contains(v) ? copies_move : 0));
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
  int spare = now.theirs.is_subset_of(game_.frontier) && now.spare >= 0 ? 0 : INT16_MIN;
  for (const Cover& cover : covers) spare = std::max(spare, cover.least_spare());
  Standing won{{{}, game_.threats(now.theirs, now.theirs)}, spare};
  for (const Answer answer : answers) {
    const Standing then = plans_.standing(answer.then);
    won.mine |= then.mine;
    won.theirs |= then.theirs;
    if (answer.vertex != spare_move) won.mine |= Mask::of(answer.vertex) - game_.frontier;
  }
  // Where the spare moves fall short of a cover's cost, she keeps some of its free options too.
  for (const Cover& cover : covers)
    while (cover.cost - (cover.free & won.mine).size() > spare)
      won.mine.insert((cover.free - won.mine).first());
  // His options that meet none of these are spare moves of his.
  won.theirs |= game_.closed.of(won.mine) & now.theirs;
  won.spare -= game_.count_in_window(now.theirs - won.theirs);
  return plans_.by_answers(won, answers);
}

}  // namespace snortlab::prove
