#pragma once
// The finite game of a window (docs/mathematics/proofs.md). A whole board is the case with no
// frontier. The player whose win is being proved is "she"; her opponent is "he".

#include <algorithm>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "finite/wins.hpp"
#include "game/options.hpp"

namespace snortlab::prove {

/// In place of a vertex: a move beside the board.
inline constexpr int spare_move = -1;

/// Holds the vertices of any strategy.
using WidestSet = game::BitSet<check::max_strategy_vertices / 64>;

/// Her options in the window, his in the window and the frontier, and how many more spare moves
/// she has than he.
template <class Set>
struct FinitePosition : game::Options<Set> {
  int spare = 0;

  static FinitePosition of(const check::Node& node) {
    FinitePosition result{{}, node.spare};
    for (int w = 0; w < Set::capacity / 64; ++w) {
      result.mine.set_word(w, node.mine.word(w));
      result.theirs.set_word(w, node.theirs.word(w));
    }
    return result;
  }

  /// The claim that she wins it, as yet with no reason.
  [[nodiscard]] check::Node node() const {
    const auto mask = [](const Set& set) {
      std::array<std::uint64_t, Set::capacity / 64> words{};
      for (int w = 0; w < Set::capacity / 64; ++w) words[w] = set.word(w);
      return check::Mask(words);
    };
    return {mask(this->mine), mask(this->theirs), static_cast<std::int16_t>(spare)};
  }

  bool operator==(const FinitePosition&) const = default;
  friend FinitePosition operator+(const FinitePosition& a, const FinitePosition& b) {
    return {{a.mine | b.mine, a.theirs | b.theirs}, a.spare + b.spare};
  }
};

struct PositionHash {
  template <class Set>
  std::size_t operator()(const FinitePosition<Set>& position) const {
    return static_cast<std::size_t>(position.hash(position.spare));
  }
};

/// What it takes for a position to cover a position that she is known to win.
template <class Set>
struct Cover {
  /// The spare moves needed, if none of `free` is used.
  int cost = 0;
  /// Her further options that he cannot take away.
  Set free;

  [[nodiscard]] int least_spare() const { return cost - free.size(); }
};

/// Her answer to a move, and the position that the result covers.
template <class Set>
struct Response {
  int move = spare_move;
  int answer = spare_move;
  FinitePosition<Set> then = {};
  /// The number of the plan or the claim for that.
  std::uint32_t node = 0;
};

/// The vertices of a finite game, apart from the width of its sets.
struct FiniteBoard {
  game::Numbering numbering;
  /// For each vertex of the board, its copy in the stretches or `no_vertex`.
  std::vector<Vertex> copy;
  /// The same, for a partner to suggest in the window. It may be empty.
  std::vector<Vertex> mirror = {};
};

template <class Set>
struct FiniteGame {
  using Position = FinitePosition<Set>;
  using Cover = prove::Cover<Set>;
  using Response = prove::Response<Set>;

  Set frontier;
  game::Neighbourhoods<Set> closed;
  /// A partial involution. On the frontier it is the copy map; in the window it only suggests
  /// answers and pairings.
  game::Relation<Set> mirror{closed.size()};
  /// For u in the window, the frontier vertices whose copies are next to u; and the converse.
  game::Relation<Set> threat{closed.size()};
  Set threat_ends;
  /// The vertices that cannot stand with u in a pairing by `mirror`.
  game::Relation<Set> clash{closed.size()};

  FiniteGame(const graph::Graph& graph, const FiniteBoard& finite)
      : closed(graph, finite.numbering) {
    for (int k = 0; k < closed.size(); ++k) {
      const Vertex v = finite.numbering[k];
      Vertex image = finite.copy[v];
      if (image != no_vertex)
        frontier.insert(k);
      else if (const Vertex u = finite.mirror.empty() ? no_vertex : finite.mirror[v];
               u != no_vertex && u != v && finite.mirror[u] == v && finite.copy[u] == no_vertex)
        image = u;
      if (const auto number = finite.numbering.find(image)) mirror[k].insert(*number);
    }
    for (int u = 0; u < closed.size(); ++u) {
      const Set hit_by_answer = closed.of(mirror[u]);
      const Set answer_is_hit = mirror.of(closed[u]);
      threat[u] = in_frontier(u) ? hit_by_answer - frontier : mirror.of(closed[u] & frontier);
      if (!threat[u].empty()) threat_ends.insert(u);
      clash[u] = (hit_by_answer - answer_is_hit) | (answer_is_hit - hit_by_answer);
    }
  }

  [[nodiscard]] Position start(const FiniteBoard& finite, const game::Position& position,
                               Player she) const {
    const auto options = game::Options<Set>::of(position, she, finite.numbering);
    return {{options.mine - frontier, options.theirs}};
  }

  [[nodiscard]] bool in_frontier(int v) const { return v >= 0 && frontier.contains(v); }
  [[nodiscard]] int count_in_window(const Set& some) const { return (some - frontier).size(); }

  /// Those of his options that share a threat with one of `some`.
  [[nodiscard]] Set threats(const Set& some, const Set& theirs) const {
    return threat.of(some & threat_ends) & theirs;
  }

  /// An option with no conflict and in no threat is a spare move, or idle if it is in the frontier.
  [[nodiscard]] SNORTLAB_HOT Position reduced(const Position& now) const {
    const Set contested = now.theirs & closed.of(now.mine);
    const game::Options<Set> live{now.mine & closed.of(contested),
                                  contested | threats(now.theirs, now.theirs)};
    return {live,
            now.spare + (now.mine - live.mine).size() - count_in_window(now.theirs - live.theirs)};
  }

  /// The component of his option `seed`, in which threats join options as conflicts do.
  [[nodiscard]] Position part_of(const Position& now, int seed) const {
    Position part{{{}, Set::of(seed)}};
    for (Set fresh = part.theirs; !fresh.empty(); part.theirs |= fresh) {
      const Set reached = closed.of(fresh) & (now.mine - part.mine);
      part.mine |= reached;
      fresh = (closed.of(reached) | threats(fresh, now.theirs)) & (now.theirs - part.theirs);
    }
    return part;
  }

  /// The most of his options that she can answer by their mirror images, whatever else is played.
  [[nodiscard]] Set pairable(const Position& now) const {
    Set answerable;
    for (const int u : now.theirs)
      if (mirror[u].meets((now.mine | frontier) - closed[u])) answerable.insert(u);
    Set paired = answerable;
    for (const int u : answerable)
      if (clash[u].meets(answerable)) paired.erase(u);
    // An option outside the pairing spoils those whose answers it kills, and those that it
    // threatens.
    for (Set outside = now.theirs - paired; !outside.empty() && !paired.empty(); paired -= outside)
      outside = (mirror.of(closed.of(outside)) | threat.of(outside)) & paired;
    return paired;
  }

  /// The star of `centre`, with no spare moves.
  [[nodiscard]] SNORTLAB_INLINE Position star(const game::Options<Set>& now, int centre) const {
    Position result{{{}, now.kills(centre, closed)}};
    for (const int v : closed.of(result.theirs) & now.mine)
      if (now.kills(v, closed).is_subset_of(result.theirs)) result.mine.insert(v);
    return result;
  }

  /// For a position that is made of whole stars alone.
  [[nodiscard]] check::Node::Centres centres(game::Options<Set> stars) const {
    check::Node::Centres found;
    while (!stars.mine.empty()) {
      const game::Options<Set> one = stars.take_component(closed);
      Set centres = one.mine;
      for (const int u : one.theirs) centres &= closed[u];
      found.push_back(static_cast<check::Place>(centres.first()));
    }
    return found;
  }

  [[nodiscard]] std::optional<Cover> cover(const game::Options<Set>& now,
                                           const Position& won) const {
    if (!won.mine.is_subset_of(now.mine) || !won.theirs.is_subset_of(now.theirs))
      return std::nullopt;
    const Set extra = now.theirs - won.theirs;
    const Set hit = closed.of(extra);
    if (hit.meets(won.mine) || !threats(extra, now.theirs).empty()) return std::nullopt;
    Cover result{won.spare + count_in_window(extra), now.mine - won.mine - hit};
    for (const int v : Set(result.free))
      if (closed[v].meets(won.theirs)) result.free.erase(v);
    return result;
  }

  [[nodiscard]] Position after_his(const Position& now, int move) const {
    if (move == spare_move) return {{now.mine, now.theirs}, now.spare + 1};
    return {now.after_theirs(move, closed), now.spare};
  }

  [[nodiscard]] Position after_hers(const Position& now, int move) const {
    if (move == spare_move) return {{now.mine, now.theirs}, now.spare - 1};
    return {now.after_mine(move, closed), now.spare};
  }

  /// The frontier vertices that her answer to `move` must take from him.
  [[nodiscard]] Set threatened(const Set& theirs, int move) const {
    return move < 0 || in_frontier(move) ? Set() : threat[move] & theirs;
  }

  /// The vertices with which she may answer `move`.
  [[nodiscard]] Set answers(const Position& now, int move) const {
    if (in_frontier(move)) return mirror[move];
    Set allowed = after_his(now, move).mine;
    for (const int f : threatened(now.theirs, move)) allowed &= closed[f];
    return allowed;
  }

  /// Set if the answer is allowed, and then covers what it says. The cost is reckoned at `now`.
  [[nodiscard]] std::optional<Cover> reply(const Position& now, const Response& response) const {
    const bool allowed =
        response.answer == spare_move
            ? !in_frontier(response.move) && threatened(now.theirs, response.move).empty()
            : answers(now, response.move).contains(response.answer);
    if (!allowed) return std::nullopt;
    const Position next = after_hers(after_his(now, response.move), response.answer);
    auto result = cover(next, response.then);
    if (!result) return std::nullopt;
    // To answer with a spare move she must have one.
    if (response.answer == spare_move) result->cost = std::max(result->cost, result->free.size());
    result->cost += now.spare - next.spare;
    return result->least_spare() <= now.spare ? result : std::nullopt;
  }

  /// The zone of a response that meets a move in the window. It meets every other move in the
  /// window outside that, and a spare move, at the same cost: to her plan they are all spare moves.
  [[nodiscard]] Set zone(const Response& response) const {
    return response.answer == spare_move ? response.then.theirs
                                         : response.then.theirs | closed[response.answer];
  }

  /// Given responses that meet all his moves, drops those that are not needed, the earliest first.
  /// Returns the position with as few spare moves, and then as few options, as the rest need.
  [[nodiscard]] Position trim(const Position& now, std::vector<Response>& responses) const {
    const auto in_window = [&](const Response& response) { return !in_frontier(response.move); };
    auto kept = std::ranges::stable_partition(responses, in_window).begin();
    for (auto response = responses.begin(); response != kept && kept - responses.begin() > 1;) {
      Set unmet = now.theirs - frontier;
      for (auto other = responses.begin(); other != kept; ++other)
        if (other != response) unmet &= zone(*other);
      if (unmet.empty())
        std::rotate(response, response + 1, kept--);
      else
        ++response;
    }
    // A move in the frontier needs its response only if the others leave it something to do.
    while (true) {
      const Position won = needs(now, {responses.begin(), kept});
      const auto is_live = [&](const Response& response) {
        return in_frontier(response.move) && won.theirs.contains(response.move);
      };
      const auto more = std::partition(kept, responses.end(), is_live);
      if (std::exchange(kept, more) != more) continue;
      responses.erase(kept, responses.end());
      return won;
    }
  }

 private:
  [[nodiscard]] Position needs(const Position& now, std::span<const Response> responses) const {
    // With no response in the window she cannot allow him a spare move.
    Position won{{{}, threats(now.theirs, now.theirs)},
                 responses.empty() || in_frontier(responses.front().move) ? 0 : INT16_MIN};
    std::vector<Cover> covers;
    covers.reserve(responses.size());
    for (const Response& response : responses) {
      won.spare =
          std::max(won.spare, covers.emplace_back(reply(now, response).value()).least_spare());
      won.mine |= response.then.mine;
      won.theirs |= response.then.theirs;
      if (response.answer != spare_move) won.mine |= Set::of(response.answer) - frontier;
    }
    // Where the spare moves fall short of a cover's cost, she keeps some of its free options too.
    for (const Cover& cover : covers)
      while (cover.cost - (cover.free & won.mine).size() > won.spare)
        won.mine.insert((cover.free - won.mine).first());
    // His options that meet none of these are spare moves of his.
    won.theirs |= closed.of(won.mine) & now.theirs;
    won.spare -= count_in_window(now.theirs - won.theirs);
    return won;
  }
};

}  // namespace snortlab::prove
