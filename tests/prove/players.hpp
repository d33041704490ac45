#pragma once
// Opponents for a Pilot, under the naive rules.

#include <algorithm>
#include <functional>

#include "check/checker.hpp"
#include "prove/pilot.hpp"
#include "support/boards.hpp"
#include "support/naive.hpp"

namespace snortlab::prove {

template <class Certificate>
std::string fault_of(const Certificate& certificate) {
  try {
    check::verify(certificate);
    return "";
  } catch (const check::Refuted& fault) {
    return fault.what();
  }
}

/// A game in which the pilot's opponent is to move.
struct Duel {
  Duel(const graph::MarkedGraph& board, Player starter, const check::Win& win)
      : game(board), pilot(board, starter, win) {
    if (pilot.first_move()) pilot_plays(*pilot.first_move());
  }

  [[nodiscard]] std::vector<Vertex> moves() const { return game.moves(opponent(pilot.player())); }

  void play(Vertex move) {
    game.play(opponent(pilot.player()), move);
    pilot_plays(pilot.answer(move));
  }

  void pilot_plays(Vertex v) {
    lost = lost || v == no_vertex || !game.legal(pilot.player(), v);
    if (!lost) game.play(pilot.player(), v);
  }

  testing::NaiveGame game;
  Pilot pilot;
  bool lost = false;
};

inline bool beats_everyone(const Duel& duel) {
  return !duel.lost && std::ranges::all_of(duel.moves(), [&](Vertex move) {
    Duel next = duel;
    next.play(move);
    return beats_everyone(next);
  });
}

/// The opponent takes a move with the highest score, and breaks ties at random.
inline bool beats(Duel duel, const std::function<int(const Duel&, Vertex)>& score,
                  testing::Random& random) {
  for (auto moves = duel.moves(); !moves.empty() && !duel.lost; moves = duel.moves()) {
    std::pair<int, Vertex> best{-1, 0};
    for (const Vertex v : moves)
      best = std::max(best, {1000 * score(duel, v) + testing::below(random, 1000), v});
    duel.play(best.second);
  }
  return !duel.lost;
}

}  // namespace snortlab::prove
