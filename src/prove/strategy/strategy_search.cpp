#include "strategy/strategy_search.hpp"

#include <algorithm>

namespace snortlab::prove {
namespace {

using stars::Scored;
using stars::scored;
using stars::vertex_of;

/// A node costs about the square of its options.
template <class Set>
constexpr std::uint64_t nodes_between_checks =
    effort.strategy.work_between_checks / (Set::capacity * Set::capacity);

}  // namespace

template <class Set>
StrategySearch<Set>::StrategySearch(const FiniteGame<Set>& game, base::Budget& budget,
                                    Shortcuts shortcuts)
    : game_(game),
      budget_(budget),
      shortcuts_(shortcuts),
      star_rule_(game),
      plans_(game, budget),
      table_(budget, 1) {}

template <class Set>
std::optional<std::vector<check::Node>> StrategySearch<Set>::win(const Position& start,
                                                                 std::function<bool()> pause) {
  pause_ = std::move(pause);
  try {
    // If she can afford to play each part alone, their strategies add up and do not multiply.
    const Position now = game_.reduced(start);
    PlanId plan = shortcuts_.sums && now.theirs.size() >= effort.strategy.least_to_take_apart
                      ? hold_by_parts(now, {}, true)
                      : no_plan;
    if (plan == no_plan) plan = hold(start, {}).plan;
    budget_.check(nodes_ % nodes_between_checks<Set>);
    if (plan != no_plan) return plans_.nodes_for(plan);
  } catch (const Paused&) {
    return std::nullopt;
  }
  return std::nullopt;
}

template <class Set>
auto StrategySearch<Set>::entry_of(const game::Options<Set>& key) const -> std::optional<Entry> {
  return table_.find(key.hash(), [&](const Entry& entry) { return entry.key == key; });
}

template <class Set>
void StrategySearch<Set>::record(const Position& now, const Finding& finding) {
  const game::Options<Set>& key = now;
  const auto change = [&](Entry& entry) {
    if (finding.plan == no_plan) {
      entry.zone = finding.zone;
      entry.loses_up_to = static_cast<std::int16_t>(now.spare);
    } else {
      entry.plan = finding.plan;
      entry.wins_from = static_cast<std::int16_t>(least_spare(now, finding.plan));
    }
  };
  table_.update(
      key.hash(), [&](const Entry& entry) { return entry.key == key; },
      [&] {
        return Entry{key, {}, no_plan, INT16_MIN, INT16_MAX};
      },
      change);
}

template <class Set>
int StrategySearch<Set>::least_spare(const Position& now, PlanId plan) const {
  return game_.cover(now, plans_.position(plan)).value().least_spare();
}

template <class Set>
void StrategySearch<Set>::count_node() {
  if (++nodes_ % nodes_between_checks<Set> != 0) return;
  budget_.check(nodes_between_checks<Set>);
  if (pause_ && pause_()) throw Paused();
}

/// He is to move. A plan that it returns is covered by `whole`.
template <class Set>
auto StrategySearch<Set>::hold(const Position& whole, const Untried& untried) -> Finding {
  const Position now = game_.reduced(whole);
  const Set in_threats = game_.threats(now.theirs, now.theirs);
  if (in_threats.empty() && now.spare >= game_.count_in_window(now.theirs)) return {count_spares};
  // She could not outlast his spare moves even with every option that she has.
  if (now.spare + now.mine.size() < 0) return {};
  // A threat that she cannot answer.
  for (const int u : in_threats - game_.frontier)
    if (game_.answers(now, u).empty())
      return {no_plan, game_.closed.of(game_.threatened(now.theirs, u) | Set::of(u)) & now.mine};

  if (const auto known = entry_of(now)) {
    if (now.spare <= known->loses_up_to) return {no_plan, known->zone};
    if (now.spare >= known->wins_from) return {known->plan};
  }
  count_node();
  if (shortcuts_.stars) {
    if (in_threats.empty())
      if (const auto count = star_rule_.her_stars(now, false, untried.theirs))
        return {plans_.by_stars(count->stars)};
    if (const auto zone = star_rule_.his_stars(now, true, untried.mine)) return {no_plan, *zone};
  }
  const std::vector<Scored> moves = his_moves(now);
  Finding finding;
  if (shortcuts_.pairings) finding.plan = hold_by_pairing(now, untried);
  if (shortcuts_.sums && finding.plan == no_plan) finding.plan = hold_by_parts(now, untried);
  if (finding.plan == no_plan) finding = hold_by_answers(now, moves, untried.mine);
  record(now, finding);
  return finding;
}

/// Pairs off as many of his options as the mirror allows, and plays the rest with one hand tied.
template <class Set>
PlanId StrategySearch<Set>::hold_by_pairing(const Position& now, const Untried& untried) {
  const Set paired = game_.pairable(now);
  if (paired.is_subset_of(game_.frontier)) return no_plan;
  const Set given_up = game_.mirror.of(paired) | game_.closed.of(paired);
  const PlanId plan = hold({{now.mine - given_up, now.theirs - paired}, now.spare}, untried).plan;
  return plan == no_plan ? no_plan : plans_.by_sum(plan, plans_.by_pairing(paired));
}

/// Sets `part.spare` to the least with which she holds the part, if any does.
template <class Set>
PlanId StrategySearch<Set>::cheapest_plan(Position& part) {
  PlanId best = no_plan;
  part.spare = game_.count_in_window(part.theirs) + 1;
  while (true) {
    const PlanId plan = hold({{part.mine, part.theirs}, part.spare - 1}, {}).plan;
    if (plan == no_plan) return best;
    best = plan;
    part.spare = least_spare(part, plan);
  }
}

/// Sets some components apart, each with its share of the spare moves, and answers there when he
/// moves there. That gives up her chance to start in them. So it takes only those with a threat,
/// which would keep the stars from the rest, and those that cost her little.
template <class Set>
PlanId StrategySearch<Set>::hold_by_parts(const Position& now, const Untried& untried,
                                          bool at_any_cost) {
  std::vector<Position> parts;
  for (Set rest = now.theirs; !rest.empty(); rest -= parts.back().theirs)
    parts.push_back(game_.part_of(now, rest.first()));
  if (parts.size() < 2) return no_plan;
  const auto size = [](const Position& part) { return part.mine.size() + part.theirs.size(); };
  parts.erase(std::ranges::max_element(parts, {}, size));
  Position rest = now;
  std::vector<PlanId> plans;
  for (Position& part : parts) {
    const bool has_threat = !game_.threats(part.theirs, part.theirs).empty();
    if (!has_threat && part.theirs.size() < effort.strategy.least_part) continue;
    const PlanId plan = cheapest_plan(part);
    if (plan == no_plan) return no_plan;
    if (!has_threat && !at_any_cost && 2 * part.spare > part.theirs.size() - part.mine.size())
      continue;
    plans.push_back(plan);
    rest = {{rest.mine - part.mine, rest.theirs - part.theirs}, rest.spare - part.spare};
  }
  if (plans.empty()) return no_plan;
  PlanId plan = hold(rest, untried).plan;
  if (plan != no_plan)
    for (const PlanId other : plans) plan = plans_.by_sum(plan, other);
  return plan;
}

/// All his options, the most promising first.
template <class Set>
std::vector<Scored> StrategySearch<Set>::his_moves(const Position& now) {
  std::vector<Scored> moves;
  moves.reserve(now.theirs.size());
  Set dominated = now.theirs - game_.frontier;
  const auto add = [&](int u, int score) {
    if (!game_.threatened(now.theirs, u).empty())
      score += effort.strategy.makes_threat +
               effort.strategy.per_answer_to_threat * game_.answers(now, u).size();
    moves.push_back(scored(score, u));
  };
  for (const Scored move : star_rule_.moves({now.theirs - game_.frontier, now.mine})) {
    add(vertex_of(move), stars::score_of(move));
    dominated.erase(vertex_of(move));
  }
  for (const int u : dominated) add(u, 0);
  for (const int f : now.theirs& game_.frontier) {
    const int traded = (game_.closed[f] & now.mine).size() - (game_.threat[f] & now.theirs).size();
    add(f, effort.strategy.keeps_the_move + effort.strategy.per_option_traded * traded);
  }
  std::ranges::sort(moves, std::greater());
  return moves;
}

/// `hers` are the moves that she has yet to try.
template <class Set>
auto StrategySearch<Set>::hold_by_answers(const Position& now, std::span<const Scored> moves,
                                          Set hers) -> Finding {
  std::vector<Response<Set>> responses;
  responses.reserve(8);
  Set open = now.theirs;
  const auto meet = [&](int move) {
    const Finding found = answer(now, move, {hers, open});
    if (found.plan == no_plan) return found;
    responses.push_back({move, found.answer, plans_.position(found.plan), found.plan});
    if (shortcuts_.zones && !game_.in_frontier(move))
      open &= game_.zone(responses.back()) | game_.frontier;
    return found;
  };
  for (const Scored move : moves) {
    if (!open.contains(vertex_of(move))) continue;
    open.erase(vertex_of(move));
    if (const Finding found = meet(vertex_of(move)); found.plan == no_plan) return found;
  }
  // Otherwise the answer to any move in the window also answers a spare move.
  if (now.spare < 0 && now.theirs.is_subset_of(game_.frontier))
    if (const Finding found = meet(spare_move); found.plan == no_plan) return found;

  const Position won = shortcuts_.trimming ? game_.trim(now, responses) : now;
  return {plans_.by_answers(won, responses)};
}

/// Those of the `allowed` answers to `move` that need a try, the most promising first. An option
/// that dominates an allowed one is allowed too.
template <class Set>
std::vector<Scored> StrategySearch<Set>::her_moves(const Position& between, int move,
                                                   const Set& allowed) {
  const Set copy = move == spare_move ? Set() : game_.mirror[move] & allowed;
  const auto kills = [&](int v) { return between.kills(v, game_.closed); };
  std::vector<Scored> moves;
  moves.reserve(allowed.size());
  Set rest = allowed;
  for (Scored option : star_rule_.moves(between)) {
    if (!allowed.contains(vertex_of(option))) continue;
    if (!copy.empty() && kills(vertex_of(option)) == kills(copy.first()))
      option = scored(
          stars::score_of(option) + (game_.frontier.empty() ? 0 : effort.strategy.copies_move),
          copy.first());
    moves.push_back(option);
    rest.erase(vertex_of(option));
  }
  if (moves.empty() || !shortcuts_.dominance)
    for (const int v : rest) moves.push_back(scored(0, v));
  std::ranges::sort(moves, std::greater());
  return moves;
}

/// If she has no answer, the zone is that of his win at `now`.
template <class Set>
auto StrategySearch<Set>::answer(const Position& now, int move, Untried untried) -> Finding {
  const Position between = game_.after_his(now, move);
  const Set must_take = game_.threatened(now.theirs, move);
  // He keeps the move itself, and the options that make it a threat.
  Set zone = (now.mine - between.mine) | (game_.closed.of(must_take) & now.mine);
  const auto try_answer = [&](int v) {
    const Finding found = hold(game_.after_hers(between, v), untried);
    return Finding{found.plan, found.zone, v};
  };
  const auto only_answer = [&](int v) {
    const Finding found = try_answer(v);
    return Finding{found.plan, found.zone | zone, v};
  };
  if (game_.in_frontier(move)) return only_answer(game_.mirror[move].first());
  // Any other move is as good as a spare move.
  if (between.mine.empty() && must_take.empty() && between.spare > 0)
    return only_answer(spare_move);
  if (shortcuts_.stars && must_take.empty() &&
      game_.threats(between.theirs, between.theirs).empty())
    if (const auto count = star_rule_.her_stars(between, true, untried.theirs);
        count && count->answer != spare_move)
      return {plans_.by_stars(count->stars), {}, count->answer};

  const Set hers_before = std::exchange(untried.mine, game_.answers(now, move));
  const Set spoiled = zone;
  bool has_failed = false;
  const std::vector<Scored> options = her_moves(between, move, untried.mine);
  // A win that is already known adds nothing to the certificate, so all are looked up first.
  for (const Scored option : options) {
    const Position next = game_.reduced(game_.after_hers(between, vertex_of(option)));
    if (const auto known = entry_of(next); known && next.spare >= known->wins_from)
      return {known->plan, {}, vertex_of(option)};
  }
  for (const Scored option : options) {
    if (!untried.mine.contains(vertex_of(option))) continue;
    untried.mine.erase(vertex_of(option));
    const Finding found = try_answer(vertex_of(option));
    if (found.plan != no_plan) return found;
    zone |= found.zone;
    if (shortcuts_.zones) untried.mine &= found.zone;
    // Her best move has lost, so his bound is now worth a try.
    if (shortcuts_.stars && !untried.mine.empty() && !std::exchange(has_failed, true))
      if (const auto stars = star_rule_.his_stars(between, false, hers_before))
        return {no_plan, spoiled | *stars};
  }
  return {no_plan, zone};
}

template class StrategySearch<game::BitSet<1>>;
template class StrategySearch<game::BitSet<2>>;
template class StrategySearch<WidestSet>;

}  // namespace snortlab::prove
