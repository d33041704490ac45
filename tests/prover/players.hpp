#pragma once
// Opponents for a Pilot, under the naive rules.

#include <algorithm>
#include <functional>

#include "check/checker.hpp"
#include "follow/pilot.hpp"
#include "prover/board_prover.hpp"
#include "prover/family_prover.hpp"
#include "support/boards.hpp"
#include "support/naive.hpp"
#include "window/recipe_reader.hpp"

namespace snortlab::prove {

/// A number of random trials, or of what they must turn up. A sanitizer looks for faults of memory,
/// which the first few trials show as well as the rest, and it runs some 30 times slower.
constexpr int scaled(int count) {
#ifdef SNORTLAB_SANITIZED
  return count / 8;
#else
  return count;
#endif
}

template <class Certificate>
std::string fault_of(const Certificate& certificate) {
  try {
    check::verify(certificate);
    return "";
  } catch (const check::Refuted& fault) {
    return fault.what();
  }
}

/// The win that a case of one strip gives for any of its n, when Left starts. Beyond the base it is
/// the base's, moved as the lengthening lemma says.
inline check::Win win_at(const graph::Family& family, const ProvedCase& proved, int n) {
  const check::FamilyCase& one = proved.certificate;
  if (n <= one.base[0]) return win_of(one.boards[(n - 1) / 2], Player::left);
  const WindowWin base{proved.recipes[0], win_of(one.boards.back(), Player::left), one};
  return moved_to(family, base, {{n, 0}}, base::unlimited()).win;
}

/// The case of one parity, by search or by the recipes.
inline ProvedCase proved_case(const graph::Family& family, int parity, std::string recipes = {},
                              int threads = 1) {
  base::Budget budget(Limits{.threads = threads});
  const FamilyRequest request{.parity = parity, .recipes = std::move(recipes), .methods = {}};
  return prove_cases(family, request, budget).cases.at(0).proved.value();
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
