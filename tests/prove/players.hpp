#pragma once
// Opponents for a Pilot, under the naive rules.

#include <algorithm>
#include <functional>

#include "check/checker.hpp"
#include "prove/arena.hpp"
#include "prove/family_prover.hpp"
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

/// The win that a family's case gives on the board of any n of its parity, when Left starts. Beyond
/// n0 it is the win at n0, moved as the lengthening lemma says.
inline check::Win win_at(const check::Strip& strip, const check::FamilyCase& one,
                         const graph::Graph& board, int n) {
  if (n <= one.n0) return win_of(one.boards[(n - 1) / 2], Player::left);
  const int growth = (n - one.n0) / 2;
  const graph::Graph& shorter = one.boards.back().board->graph;
  const pairing::Layout layout(board);
  check::Win win = win_of(one.boards.back(), Player::left);

  // A window's vertex goes with its part, and a frontier vertex with the nearer end of its stretch.
  const auto columns_moved = [&](Point point) {
    const check::Span a = one.stretches.rows[point.j - 1];
    const check::Span b = strip.image_row(one.stretches, point.j);
    return (2 * point.i > a.first + a.last ? growth : 0) +
           (2 * point.i > b.first + b.last ? growth : 0);
  };
  const auto move = [&](Vertex& v) {
    const Point point = check::Strip::point(shorter, v);
    v = layout.at({point.i + columns_moved(point), point.j}).value();
  };
  if (win.first_move) move(*win.first_move);
  if (auto* strategy = std::get_if<check::Strategy>(&win.play)) {
    std::ranges::for_each(strategy->vertices, move);
  } else {
    for (auto& [u, v] : std::get<check::Pairing>(win.play).answers) {
      move(u);
      move(v);
    }
  }

  check::Isometry isometry = one.stretches.isometry;
  isometry.shift += isometry.sign < 0 ? 2 * growth : growth;
  win.stretches.clear();
  for (int j = 1; j <= strip.rows(); ++j)
    for (int i = one.stretches.rows[j - 1].first; i <= one.stretches.rows[j - 1].last + growth; ++i)
      win.stretches.emplace_back(layout.at({i, j}).value(),
                                 layout.at(strip.image(isometry, {i, j})).value());
  return win;
}

/// A game in which the pilot's opponent is to move.
struct Duel {
  Duel(const graph::MarkedGraph& board, Player starter, const check::Win& win)
      : game(board), pilot(board, starter, win), she(win.first_move ? starter : opponent(starter)) {
    if (pilot.first_move()) pilot_plays(*pilot.first_move());
  }

  [[nodiscard]] std::vector<Vertex> moves() const { return game.moves(opponent(she)); }

  void play(Vertex move) {
    game.play(opponent(she), move);
    pilot_plays(pilot.answer(move));
  }

  void pilot_plays(Vertex v) {
    lost = lost || v == no_vertex || !game.legal(she, v);
    if (!lost) game.play(she, v);
  }

  testing::NaiveGame game;
  Pilot pilot;
  Player she;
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
