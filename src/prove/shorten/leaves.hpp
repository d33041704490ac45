#pragma once

#include <memory>
#include <optional>
#include <unordered_map>
#include <vector>

#include "strategy/strategy_search.hpp"

namespace snortlab::prove {

using Reason = decltype(check::Node::reason);

/// A node that rests on no other: a count of stars, or a pairing.
template <class Set>
struct Leaf {
  FinitePosition<Set> position;
  std::shared_ptr<const Reason> reason;
};

/// Looks briefly for any pairing in a finite game. Those of his options that kill no answer may go
/// unpaired, at a spare move each.
template <class Set>
class PairingSearch {
 public:
  PairingSearch(const FiniteGame<Set>& game, const FinitePosition<Set>& now)
      : game_(game), now_(now) {}

  std::optional<Leaf<Set>> run() {
    if (now_.spare < 0 || game_.count_in_window(now_.theirs) > effort.shorten.most_pairing_moves)
      return std::nullopt;
    std::vector<Move> moves;
    for (const int u : now_.theirs - game_.frontier) {
      const Set must_take = game_.threatened(now_.theirs, u);
      const Set must_leave = (now_.theirs & game_.frontier) - must_take;
      moves.push_back({u, must_take.empty(), game_.answers(now_, u) - game_.closed.of(must_leave)});
    }
    if (!extend(moves, now_.spare)) return std::nullopt;
    FinitePosition<Set> paired;
    for (const auto& [move, answer] : pairs_) {
      paired.theirs.insert(move);
      paired.mine.insert(answer);
    }
    paired.theirs |= game_.closed.of(paired.mine) & now_.theirs;
    std::ranges::sort(pairs_);
    return Leaf<Set>{paired, std::make_shared<const Reason>(pairs_)};
  }

 private:
  struct Move {
    int vertex;
    bool may_go_unpaired;
    Set answers;
  };

  bool extend(std::vector<Move>& moves, int spare) {
    if (moves.empty()) return true;
    if (++steps_ > effort.shorten.most_pairing_steps) return false;
    Set answers;
    int unanswered = 0;
    for (const Move& move : moves) {
      answers |= move.answers;
      unanswered += move.answers.empty();
    }
    if (unanswered > spare || answers.size() + spare < std::ssize(moves)) return false;
    const auto choices = [](const Move& move) {
      return move.answers.size() + move.may_go_unpaired;
    };
    std::iter_swap(std::ranges::min_element(moves, {}, choices), moves.end() - 1);
    const Move chosen = moves.back();
    const Set& near = game_.closed[chosen.vertex];

    std::vector<Move> rest;
    for (const int answer : chosen.answers) {
      rest.assign(moves.begin(), moves.end() - 1);
      // Each of two moves kills the other's answer, or neither does.
      for (Move& move : rest) {
        const bool kills = game_.closed[answer].contains(move.vertex);
        move.answers = (kills ? move.answers & near : move.answers - near) - Set::of(answer);
        move.may_go_unpaired &= !kills;
      }
      if (!extend(rest, spare)) continue;
      pairs_.emplace_back(chosen.vertex, answer);
      return true;
    }
    if (!chosen.may_go_unpaired || spare == 0) return false;
    rest.assign(moves.begin(), moves.end() - 1);
    for (Move& move : rest) move.answers -= near;
    return extend(rest, spare - 1);
  }

  const FiniteGame<Set>& game_;
  const FinitePosition<Set>& now_;
  check::Node::Answers pairs_;
  int steps_ = 0;
};

/// Says of reduced positions whether she wins them, and whether one node shows it. It remembers
/// what it has said, until that is much.
template <class Set>
class Judge {
 public:
  using Position = FinitePosition<Set>;

  Judge(const FiniteGame<Set>& game, base::Budget& budget)
      : game_(game), budget_(budget), memory_(budget), star_rule_(game) {}

  bool wins(const Position& now) {
    Opinion& opinion = opinion_of(now);
    if (opinion.wins) return *opinion.wins;
    if (!search_ || search_->nodes() > most_remembered) search_.emplace(game_, budget_);
    return opinion.wins.emplace(search_->holds(now));
  }
  /// False only if she loses. It takes no search.
  bool may_win(const Position& now) { return opinion_of(now).wins != false; }
  bool is_leaf(const Position& now) { return opinion_of(now).leaf != nullptr; }
  std::shared_ptr<const Leaf<Set>> leaf(const Position& now) { return opinion_of(now).leaf; }

 private:
  static constexpr std::size_t most_remembered = (std::size_t{16} << 20) / sizeof(Position);

  struct Opinion {
    std::optional<bool> wins;
    std::shared_ptr<const Leaf<Set>> leaf;
  };

  Opinion& opinion_of(const Position& now) {
    budget_.step(Set::capacity / 4);
    if (const auto known = opinions_.find(now); known != opinions_.end()) return known->second;
    if (opinions_.size() == most_remembered) opinions_.clear();
    if (constexpr std::size_t each = 2 * sizeof(Position) + 128;
        opinions_.size() * each >= memory_.bytes())
      memory_.add(1024 * each);
    if (star_rule_.his_stars(now, true, {})) return opinions_[now] = {false};
    const auto leaf = find_leaf(now);
    return opinions_[now] =
               leaf ? Opinion{true, std::make_shared<const Leaf<Set>>(*leaf)} : Opinion();
  }

  std::optional<Leaf<Set>> find_leaf(const Position& now) {
    if (game_.threats(now.theirs, now.theirs).empty())
      if (const auto count = star_rule_.her_stars(now, false, {}))
        return Leaf<Set>{count->stars, std::make_shared<const Reason>(game_.centres(count->stars))};
    return PairingSearch<Set>(game_, now).run();
  }

  const FiniteGame<Set>& game_;
  base::Budget& budget_;
  base::Reservation memory_;
  StarRule<Set> star_rule_;
  std::optional<StrategySearch<Set>> search_;
  std::unordered_map<Position, Opinion, PositionHash> opinions_;
};

}  // namespace snortlab::prove
