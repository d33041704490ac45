#include "taxed/tax_search.hpp"

#include <algorithm>

namespace snortlab::prove {
namespace {

using walls::grain;
using walls::one;

constexpr std::size_t bytes_for_a_node = 224;
constexpr std::size_t bytes_for_a_line = 72;

walls::Part wide(const auto& part) { return part.template resized<WidestSet>(); }

/// The spare moves that `whole` has beside `part`.
walls::Fixed lead_of(const auto& whole, const auto& part) {
  return one * ((whole.mine - part.mine).size() - (whole.theirs - part.theirs).size());
}

/// Drops the nodes that the list does not rest on.
void prune(std::vector<check::TaxedNode>& nodes, check::TaxedList& root, base::Budget& budget) {
  const auto for_each_part = [&](check::TaxedNode& node, const auto& visit) {
    budget.step(16);
    if (auto* replies = std::get_if<check::TaxedNode::Replies>(&node.reason))
      for (check::TaxedReply& reply : *replies) std::ranges::for_each(reply.then, visit);
  };
  std::vector<std::uint32_t> number(nodes.size());
  const auto mark = [&](std::uint32_t node) { number[node] = 1; };
  const auto renumber = [&](std::uint32_t& node) { node = number[node]; };
  std::ranges::for_each(root, mark);
  for (std::size_t k = nodes.size(); k-- > 0;)
    if (number[k] != 0) for_each_part(nodes[k], mark);
  std::uint32_t kept = 0;
  for (std::size_t k = 0; k < nodes.size(); ++k) {
    if (number[k] == 0) continue;
    for_each_part(nodes[k], renumber);
    std::swap(nodes[kept], nodes[k]);
    number[k] = kept++;
  }
  nodes.resize(kept);
  std::ranges::for_each(root, renumber);
}

}  // namespace

template <class Set>
std::pair<std::vector<check::TaxedNode>, check::TaxedList> TaxSearch<Set>::win(const Options& start,
                                                                               int spare,
                                                                               Fixed t) && {
  TaxedCover cover = hold(start, t, t + 1 - spare * one);
  prune(nodes_, cover.nodes, budget_);
  return {std::move(nodes_), std::move(cover.nodes)};
}

/// He is to move. The value leaves out the spare moves.
template <class Set>
auto TaxSearch<Set>::hold(const Options& whole, Fixed t, Fixed x) -> TaxedCover {
  budget_.step(64);
  const Options now = game_.reduced({whole});
  x -= lead_of(whole, now);
  if (now.empty()) return {};
  if (auto cover = known(now, t, x)) return std::move(*cover);
  if (auto line = by_stars(now, t, x, false)) return std::move(line->then);
  const Split parts = split(now, t);
  if (parts.main != now) return hold_apart(parts, t, x);
  const auto [height, move] = height_for(now, t, x);
  return hold_by_replies(now, height, x, move);
}

/// Each part may spend the slack that those before it leave.
template <class Set>
auto TaxSearch<Set>::hold_apart(const Split& split, Fixed t, Fixed x) -> TaxedCover {
  Fixed slack = -x + split.mean;
  TaxedCover cover;
  const auto take = [&](const Options& part, const TaxedCover& some) {
    slack += *value_of(part, {{}, some}, t);
    cover.nodes.insert(cover.nodes.end(), some.nodes.begin(), some.nodes.end());
    cover.options = cover.options | some.options;
    cover.value += some.value;
  };
  const Fixed beside = split.hot.walls.second;
  if (split.hot.options.empty() || is_above(split.main, t, -slack - beside, false)) {
    take(split.main, hold(split.main, t, -slack - beside));
    take(split.hot.options, hold(split.hot.options, t, -slack));
  } else {
    const Options both = split.main | split.hot.options;
    const auto known_before = known(both, t, -slack);
    take(both, known_before ? *known_before : hold_by_replies(both, t, -slack, {}));
  }
  for (const Summand& piece : split.cold) {
    slack -= piece.walls.second;
    take(piece.options, hold(piece.options, t, -slack));
  }
  return cover;
}

/// Without `own_move` the position is hot, so that her best line has one.
template <class Set>
auto TaxSearch<Set>::hold_by_replies(const Options& now, Fixed t, Fixed x,
                                     std::optional<int> own_move) -> TaxedCover {
  std::vector<TaxedResponse> lines;
  std::vector<stars::Scored> moves(Set::capacity);
  survey_.read(-now);
  moves.resize(survey_.list_moves(moves.data(), now.theirs, false));
  std::ranges::sort(moves, std::greater());
  Fixed value = walls::far;
  Set open = now.theirs;
  for (const stars::Scored move : moves) {
    if (!open.contains(stars::vertex_of(move))) continue;
    const TaxedResponse& line = lines.emplace_back(
        strike(now.after_theirs(stars::vertex_of(move), game_.closed), t, x - t));
    for (const int u : open - line.then.options.theirs)
      if (const auto met = value_of(now.after_theirs(u, game_.closed), line, t);
          met && *met + t > x) {
        open.erase(u);
        value = std::min(value, *met + t);
      }
  }
  const auto own_value = [&](const TaxedResponse& line) {
    return line.answer ? value_of(now, line, t).value_or(-walls::far) : -walls::far;
  };
  Fixed own = own_value(std::ranges::max(lines, {}, own_value));
  if (own < x) {
    const int move = own_move ? *own_move : best_move(now, t, x).move;
    own = own_value(lines.emplace_back(
        TaxedResponse{move, hold(now.after_mine(move, game_.closed), t, x + t)}));
  }
  check::TaxedNode::Replies replies;
  replies.reserve(lines.size());
  memory_.add(bytes_for_a_line * lines.size());
  for (TaxedResponse& line : lines) replies.push_back({line.answer, std::move(line.then.nodes)});
  return add(now, t, std::min(value, own), std::move(replies));
}

/// She is to move, and may leave the move open.
template <class Set>
auto TaxSearch<Set>::strike(const Options& whole, Fixed t, Fixed x) -> TaxedResponse {
  const Options now = game_.reduced({whole});
  x -= lead_of(whole, now);
  if (now.empty()) return {};
  if (auto cover = known(now, t, x)) return {{}, std::move(*cover)};
  if (auto line = by_stars(now, t, x, true)) return std::move(*line);
  const auto [main, hot, cold, mean] = split(now, t);
  const Fixed y = x - mean;
  std::optional<int> move;
  if (hot.options.empty())
    move = move_in(main, t, y);
  else if (is_above(main, t, y - hot.walls.second, true))
    move = move_in(main, t, y - hot.walls.second);
  else if (is_above(main, t, y - hot.walls.first, false))
    move = best_move(hot.options, t, hot.walls.first - 1).move;
  else
    move = best_move(main | hot.options, t, y).move;
  return {move, move ? hold(now.after_mine(*move, game_.closed), t, x + t) : hold(now, t, x)};
}

/// Empty if she needs none.
template <class Set>
std::optional<int> TaxSearch<Set>::move_in(const Options& component, Fixed t, Fixed x) {
  if (!looks_hot(component, t) && is_above(component, t, x, false)) return std::nullopt;
  const walls::Answer answer = best_move(component, t, x);
  return answer.bound > x ? std::optional<int>(answer.move) : std::nullopt;
}

/// A tax up to `t` at which both scaffolds are above the threshold, and her move there.
template <class Set>
auto TaxSearch<Set>::height_for(const Options& component, Fixed t, Fixed x)
    -> std::pair<Fixed, int> {
  const Fixed aim = stars_of(component).likely_height(component.count(), false);
  for (Fixed low = 0, high = t; low <= high;) {
    const Fixed s = high == t && aim >= t ? t : walls::simplest(low, high, aim);
    const walls::Answer hers = best_move(component, s, x);
    if (hers.bound < x) {
      high = s - (x + 1 - hers.bound);
      continue;
    }
    const Fixed his =
        s == t ? -walls::far : engine_.scaffold(wide(-component), {s, -x, false}).bound;
    if (his < -x) return {s, hers.move};
    low = s + (his + x + 1);
  }
  throw walls::Undecided();
}

template <class Set>
bool TaxSearch<Set>::is_above(const Options& part, Fixed t, Fixed x, bool moves_first) {
  return moves_first ? engine_.wall(wide(part), {t, x, true}) > x
                     : engine_.wall(wide(-part), {t, -x, false}) < -x;
}

template <class Set>
walls::Answer TaxSearch<Set>::best_move(const Options& part, Fixed t, Fixed x) {
  return engine_.scaffold(wide(part), {t, x, true});
}

/// By as few of them as will do, so that the line meets more of his moves.
template <class Set>
auto TaxSearch<Set>::by_stars(const Options& now, Fixed t, Fixed x, bool moves_first)
    -> std::optional<TaxedResponse> {
  Stars stars = stars_of(now);
  const auto bound = [&] { return moves_first ? stars.walls(t).first : stars.walls(t).second; };
  if (bound() < x) return std::nullopt;
  const std::vector<stars::Scored> all(stars.list().begin(), stars.list().end());
  std::size_t count = all.size();
  for (; count > 0; --count) {
    stars.assign(std::span(all).first(count - 1), now.theirs);
    if (bound() < x) break;
  }
  TaxedResponse line;
  std::span<const stars::Scored> kept = std::span(all).first(count);
  if (moves_first && count > 0 && stars::score_of(kept[0]) * walls::half - one > t) {
    line.answer = stars::vertex_of(kept[0]);
    kept = kept.subspan(1);
  }
  if (kept.empty()) return line;
  Options options;
  check::Node::Centres centres;
  for (const stars::Scored star : kept) {
    options = options | game_.star(now, stars::vertex_of(star));
    centres.push_back(static_cast<check::Place>(stars::vertex_of(star)));
  }
  stars.assign(kept, options.theirs);
  const Fixed value = stars.walls(t).second;
  const auto cover = known(options, t, value - 1);
  line.then = cover ? *cover : add(options, t, value, std::move(centres));
  return line;
}

template <class Set>
auto TaxSearch<Set>::stars_of(const Options& now) -> Stars {
  Stars stars;
  survey_.read(now);
  stars.pick(&survey_, now.theirs);
  return stars;
}

template <class Set>
bool TaxSearch<Set>::looks_hot(const Options& component, Fixed t) {
  return stars_of(component).likely_height(component.count(), true) >= t;
}

template <class Set>
auto TaxSearch<Set>::split(Options now, Fixed t) -> Split {
  Split split{now.take_component(game_.closed)};
  while (!now.empty()) {
    Options part = now.take_component(game_.closed);
    if (part.count() > split.main.count()) std::swap(part, split.main);
    const walls::Walls walls = walls_of(part, t);
    if (walls.first > walls.second) {
      split.hot.options = split.hot.options | part;
    } else {
      split.cold.push_back({part, walls});
      split.mean += walls.second;
    }
  }
  if (!split.hot.options.empty()) split.hot.walls = walls_of(split.hot.options, t);
  return split;
}

template <class Set>
walls::Walls TaxSearch<Set>::walls_of(const Options& part, Fixed t) {
  for (auto [at, end] = walls_.equal_range(part); at != end; ++at)
    if (at->second.first == t) return at->second.second;
  memory_.add(bytes_for_a_node + 2 * sizeof(Options));
  return walls_.emplace(part, std::pair(t, engine_.walls(wide(part), t)))->second.second;
}

/// With her to move, if the line suits the position.
template <class Set>
auto TaxSearch<Set>::value_of(const Options& now, const TaxedResponse& line, Fixed t) const
    -> std::optional<Fixed> {
  if (line.answer && !now.mine.contains(*line.answer)) return std::nullopt;
  const auto cover = game_.cover(line.answer ? now.after_mine(*line.answer, game_.closed) : now,
                                 {line.then.options});
  if (!cover) return std::nullopt;
  return line.then.value - one * cover->least_spare() - (line.answer ? t : 0);
}

template <class Set>
auto TaxSearch<Set>::known(const Options& now, Fixed t, Fixed x) const
    -> std::optional<TaxedCover> {
  for (auto [at, end] = known_.equal_range(now); at != end; ++at)
    if (at->second.tax <= t && at->second.value > x)
      return TaxedCover{{at->second.node}, now, at->second.value};
  return std::nullopt;
}

template <class Set>
auto TaxSearch<Set>::add(const Options& now, Fixed t, Fixed value,
                         decltype(check::TaxedNode::reason) reason) -> TaxedCover {
  static_assert(one == grain * check::one_move);
  require_room_for(nodes_.size() + 1);
  memory_.add(bytes_for_a_node + 2 * sizeof(Options));
  const auto number = static_cast<std::uint32_t>(nodes_.size());
  check::Node sets = FinitePosition<Set>{now}.node();
  nodes_.push_back(
      {std::move(sets.mine), std::move(sets.theirs), -value / grain, t / grain, std::move(reason)});
  known_.emplace(now, Known{number, t, value});
  return {{number}, now, value};
}

template class TaxSearch<game::BitSet<2>>;
template class TaxSearch<WidestSet>;

}  // namespace snortlab::prove
